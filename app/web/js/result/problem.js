// Why a call was refused.

import { h } from "../dom.js";
import { ruleLink } from "../rules/rule.js";

/** `unplaced` are the faults that are not shown on a field of the form. */
export function problemView(problem, unplaced, ruleset) {
  const placed = problem.errors.length - unplaced.length;
  return h(
    "div.notice",
    problem.errors.length === 0 && h("p", problem.message),
    placed > 0 && h("p", `Mend the marked ${placed === 1 ? "field" : "fields"} first.`),
    unplaced.map(({ detail }) => h("p", detail)),
    problem.rule && h("p", "See ", ruleLink(ruleset, problem.rule)),
  );
}
