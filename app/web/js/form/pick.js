// A pick-list of the ruleset's rules, with a second control for a rule that takes a choice: `champion:undead`.

import { button, fill, h, option, optionGroup } from "../dom.js";
import { showRule } from "../rules/rule.js";
import { title } from "../words.js";
import { blank, labelled, number, oneOf, text } from "./scalars.js";

export function pick(spec, context) {
  const { ruleset } = context;
  const kinds = spec.schema["x-rule-kinds"];
  const [name, chosen] = split(spec.value ?? "");
  const given = name ? ruleset.find(kinds, name) : undefined;

  // The given name keeps its spelling, and stays on offer if this ruleset lacks it, so that the API can say so.
  const options = (kind) => ruleset.ofKind(kind).map((rule) => option(rule === given ? name : rule.key, rule.name));
  const select = h(
    "select",
    { ...labelled(spec), oninput: () => follow() },
    blank(spec),
    name !== "" && !given && !context.dropsUnknown && option(name, title(name)),
    kinds.length === 1 ? options(kinds[0]) : kinds.map((kind) => optionGroup(title(kind), options(kind))),
  );
  select.value = given || !context.dropsUnknown ? name : "";

  const element = h("div.pick");
  const extras = h("span.contents");
  let choice;

  function follow(value) {
    const rule = select.value ? ruleset.find(kinds, select.value) : undefined;
    const offered = rule?.data.choice ?? (value && select.value && { of: "choice" });
    choice = offered ? choiceControl(offered, `${rule?.name ?? name}: ${offered.of}`, value, context) : undefined;
    fill(extras, choice?.element, rule && aboutButton(ruleset, rule));
  }

  function read() {
    const after = choice?.read();
    return after === undefined ? select.value || undefined : `${select.value}:${after}`;
  }

  follow(chosen);
  return { element: fill(element, select, extras), read };
}

export const aboutButton = (ruleset, rule) =>
  button("icon.about", "?", () => showRule(ruleset, rule.id), { "aria-label": `About ${rule.name}` });

/** The control for what follows the colon. */
export function choiceControl(choice, label, value, context) {
  const spec = (schema) => ({ schema, label, value, required: true });
  if (choice.kind) return pick(spec({ "x-rule-kinds": [choice.kind] }), context);
  if (choice.among?.length) return oneOf(spec({ enum: choice.among }));
  return choice.number ? number(spec({ type: "integer", minimum: 0 })) : text(spec({ examples: [choice.of] }));
}

function split(written) {
  const [name, ...rest] = written.split(":");
  return [name, rest.join(":") || undefined];
}
