// The frame that the views of a ruleset share, with its picker at the side.

import { h, option, optionGroup } from "../dom.js";
import { openRuleset } from "../library.js";
import { memory } from "../memory.js";

// Moving between views keeps to one ruleset.
const LAST_USED = "ruleset";

/** The ruleset that the address names, or else the one last used, or else the first starter on offer. */
export async function chosenRuleset(rulesets, named) {
  const current = memory.get(LAST_USED);
  const isOffered = rulesets.some(({ id, versions }) =>
    versions.some((version) => [id, `${id}@${version}`].includes(current)),
  );
  const usual = rulesets.find(({ id, game }) => id === `${game}-starter`) ?? rulesets[0];
  const ruleset = await openRuleset(rulesets, named ?? (isOffered ? current : usual.id));
  memory.set(LAST_USED, ruleset.ref);
  return ruleset;
}

/** `link` gives the address of this view under another ruleset. */
export function rulesetPicker(rulesets, ruleset, link) {
  const options = ({ id, name, versions }) =>
    versions
      .toReversed()
      .map((version) => option(`${id}@${version}`, versions.length > 1 ? `${name} ${version}` : name));
  const select = h(
    "select",
    { id: "ruleset", onchange: () => (location.hash = link(select.value)) },
    optionGroup("House rulesets", rulesets.filter(({ house }) => house).flatMap(options)),
    rulesets.filter(({ house }) => !house).map(options),
  );
  select.value = ruleset.ref;
  return h("div.field", h("label", { for: "ruleset" }, "Ruleset"), select, h("code.ref", ruleset.ref));
}

export const framed = (rail, ...contents) => h("div.framed", h("div.rail", rail), h("div.stage", contents));
