// What a build comes to: what is wrong with it, what is left to spend, its pools and stats, and its picks.

import { button, h, part } from "../dom.js";
import { cited } from "../rules/rule.js";
import { amount } from "./market.js";

/** What stands between a build and play. `go`, if given, leads to a group. */
export function faultList(build, ruleset, go) {
  const missing = [...Map.groupBy(build.unanswered, ({ group }) => group)].map(([group, needs]) =>
    h(
      "li",
      h("span", `Still to fill in: ${needs.map(({ label }) => label).join(", ")}.`),
      go && button("link", "Fill in", () => go(group, true)),
    ),
  );
  const faults = [...findings(build.verdict.violations, ruleset), ...missing];
  return faults.length > 0 && h("ul.cited", faults);
}

export const warningList = ({ verdict: { warnings } }, ruleset) =>
  warnings.length > 0 && h("ul.cited", findings(warnings, ruleset));

const findings = (found, ruleset) => found.map(({ rule, detail }) => cited(ruleset, rule, detail));

export function standingView(build, ruleset, go) {
  const { groups, status } = build.choices;
  const [faults, warnings] = [faultList(build, ruleset, go), warningList(build, ruleset)];
  const budgets = new Map(groups.filter(({ budget }) => budget).map(({ budget, left }) => [budget, amount(left)]));
  const picks = groups.map((group) => picksOf(group, build)).filter(Boolean);
  const stats = status.stats.filter(({ id }) => !status.pools.some((pool) => pool.id === id));
  return [
    faults && part("Still to do", faults),
    warnings && part("Worth a look", warnings),
    budgets.size > 0 && part("Left to spend", figures([...budgets])),
    part(
      "Pools and stats",
      figures(status.pools.map(({ name, current, max }) => [name, current === max ? max : `${current} / ${max}`])),
      figures(stats.map(({ name, value }) => [name, amount(value)])),
    ),
    picks.length > 0 && part("Taken", h("dl.picks", picks)),
  ];
}

const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );

function picksOf({ id, name: groupName, options }, build) {
  function chip({ pick, name, count, drop }) {
    const giveBack = () => build.pick(id, pick, (one) => one.drop);
    return h(
      "dd",
      h("span", name, count > 1 && ` × ${count}`),
      drop && button("icon", "×", giveBack, { "aria-label": `Take back ${name}` }),
    );
  }
  const taken = options.filter((one) => one.taken);
  return taken.length > 0 && h("div", h("dt", groupName), taken.map(chip));
}
