// Choosing a ruleset: among all that there are, or among those in play.

import { h, option, optionGroup } from "../dom.js";
import { labelled, select } from "../fields.js";
import { isStarter, loadRuleset, newestRef, summaryOf } from "../library.js";
import { memory } from "../memory.js";
import { reopen } from "./going.js";

const LAST_USED = "table ruleset";

/** Its value is a newest version's `id@version`. */
export function rulesetField(rulesets) {
  const options = (some) => some.map((one) => option(newestRef(one), one.name));
  const starters = rulesets.filter((one) => isStarter(one, rulesets));
  const about = h("p.footnote");
  const element = h(
    "select",
    { name: "ruleset", required: true, oninput: describe },
    option("", "Choose…"),
    optionGroup("Ready to play", options(starters)),
    optionGroup("Other rulesets", options(rulesets.filter((one) => !starters.includes(one)))),
  );

  async function describe() {
    const ref = element.value;
    const ruleset = ref && (await loadRuleset(ref).catch(() => undefined)); // it is only a hint
    if (ref === element.value) about.textContent = ruleset?.description ?? "";
  }

  const field = labelled("Ruleset", element);
  field.append(about);
  return field;
}

/** What makes `ref` the campaign's default for its game. */
export const asDefault = (rulesets, ref) => ({
  rulesets: { [summaryOf(rulesets, ref).game]: ref },
});

/** The ruleset for something new. A table that plays several games also gets a picker. */
export async function rulesetInPlay(table) {
  const rulesets = await Promise.all(table.refs.map(loadRuleset));
  const ruleset = rulesets.find(({ ref }) => ref === memory.get(LAST_USED)) ?? rulesets[0];

  function onchange({ target }) {
    memory.set(LAST_USED, target.value);
    reopen();
  }

  const choices = rulesets.map(({ ref, name }) => [ref, name]);
  const picker = rulesets.length > 1 && labelled("Game", select(choices, ruleset.ref, { id: "game", onchange }));
  return { ruleset, picker };
}

export function noRulesetPage(table) {
  const element = h(
    "div.dead-end",
    h("h1", "No game yet"),
    table.isGm ? h("a", { href: "#/table/campaign" }, "Choose a ruleset") : h("p", "The GM has not chosen a ruleset."),
  );
  return table.onChange(
    element,
    () => table.refs,
    () => table.refs.length > 0 && reopen(),
  );
}
