// A character in a call: a sheet written here, a stat line, another role, or a stored character.

import { bench } from "../bench.js";
import { button, fill, focusFirst, h, option, optionGroup } from "../dom.js";
import { select as pickList } from "../fields.js";
import { isRecord } from "../json.js";
import { roleTitle } from "../words.js";
import { control } from "./control.js";
import { aboutButton } from "./pick.js";

const [WRITTEN, BENCHED, STAT_LINE, SAME_AS] = ["sheet", "bench:", "npc:", "role:"];

export function actor(spec, context) {
  const { ruleset, characters } = context;
  const schema = spec.schema.anyOf.find((branch) => branch.properties);
  const sheetOf = (value) => control({ ...spec, schema, value, required: true }, context);
  const sheets = new Map(isRecord(spec.value) ? [[WRITTEN, sheetOf(spec.value)]] : []);
  const body = h("div.actor-body");
  const select = h("select", {
    id: spec.id,
    "aria-label": `${spec.label}: who`,
    oninput: show,
    onfocus: () => offer(),
  });

  const swapper = button("link.swap", "Swap", () => context.swap(made), { "aria-label": `Swap ${spec.label}` });

  /** The other roles change as the form does, so the list is made again whenever it is about to be used. */
  function offer(chosen = select.value) {
    const others = context.roles({ independentOf: made });
    fill(
      select,
      !spec.required && option("", "Nobody"),
      option(WRITTEN, "A sheet written here"),
      optionGroup(
        "Kept sheets",
        bench(ruleset.game)
          .names()
          .map((name) => option(BENCHED + name, name)),
      ),
      optionGroup(
        "Stored characters",
        characters.map(({ id, name }) => option(id, name)),
      ),
      optionGroup(
        "In this call",
        others.map((role) => option(SAME_AS + role, `Same as ${roleTitle(role)}`)),
      ),
      optionGroup(
        "Stat lines",
        ruleset.ofKind("npc").map(({ key, name }) => option(STAT_LINE + key, name)),
      ),
    );
    if (![...select.options].some(({ value }) => value === chosen)) {
      const isRole = chosen.startsWith(SAME_AS);
      select.append(option(chosen, isRole ? `Same as ${roleTitle(chosen.slice(SAME_AS.length))}` : chosen));
    }
    select.value = chosen;
  }

  function show() {
    const who = select.value;
    if (!sheets.has(who) && who === WRITTEN) sheets.set(who, sheetOf({}));
    if (!sheets.has(who) && who.startsWith(BENCHED)) {
      sheets.set(who, sheetOf(bench(ruleset.game).get(who.slice(BENCHED.length))));
    }
    const line = chosenLine();
    fill(body, line ? statLine(line) : sheets.get(who)?.element);
  }

  const after = (prefix) => (select.value.startsWith(prefix) ? select.value.slice(prefix.length) : undefined);
  const chosenLine = () => after(STAT_LINE) && ruleset.find(["npc"], after(STAT_LINE));

  function statLine(rule) {
    function copy() {
      sheets.set(WRITTEN, sheetOf({ name: rule.name, ...rule.data.sheet }));
      select.value = WRITTEN;
      show();
      focusFirst(body);
      context.changed();
    }
    return h("div.stat-line", h("p", rule.text), button("link", "Edit a copy", copy), aboutButton(ruleset, rule));
  }

  const made = {
    element: h("div.actor", h("div.who-row", select, swapper), body),
    size: "group",
    isActor: true,
    stored: () => characters.find(({ id }) => id === select.value),
    isTarget: spec.schema["x-part"] === "target",
    swapper,
    name: () => made.stored()?.name ?? chosenLine()?.name ?? sheets.get(select.value)?.read().name,
    /** The other role that it is the same as, if any. */
    namesRole: () => after(SAME_AS),
    read: () => sheets.get(select.value)?.read() ?? (select.value || undefined),
    children: () => sheets.get(select.value)?.children() ?? [],
  };
  offer(typeof spec.value === "string" ? spec.value : spec.value || spec.required ? WRITTEN : "");
  show();
  return made;
}

/** For a roll with no game behind it, whose actor can only be a stored character. */
export function storedActor({ id, label, value }, { characters }) {
  const choices = [["", "Nobody"], ...characters.map((one) => [one.id, one.name])];
  const element = pickList(choices, value, { id, "aria-label": label });
  const stored = () => characters.find((one) => one.id === element.value);
  return { element, isActor: true, stored, name: () => stored()?.name, namesRole() {}, read: () => stored()?.id };
}

/** The API's name for the actor at a path: `/participants/1/actor` is `participants.1`. */
export const roleAt = (path) => (path.length > 1 && path.at(-1) === "actor" ? path.slice(0, -1) : path).join(".");
