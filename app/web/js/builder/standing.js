// What a build comes to: its points, its ledger, what is wrong with it, and its final statistics.

import { button, h, part } from "../dom.js";
import { cited, ruleLink } from "../rules/rule.js";
import { signed, title } from "../words.js";

export function scoreView({ legal, points_left, picks_left }) {
  const figure = (number, text) => h(number < 0 ? "p.over" : "p", h("b", String(number).replace("-", "−")), ` ${text}`);
  return [
    figure(points_left, "points left"),
    figure(picks_left, "picks left"),
    h(legal ? "span.badge.good" : "span.badge.bad", legal ? "Legal" : "Not legal"),
  ];
}

export function standingView(verdict, ruleset, drop) {
  const { points, ledger, grants, extras, violations, warnings, stats, bans } = verdict;
  const findings = (name, found) =>
    found.length > 0 &&
    part(
      name,
      h(
        "ul.cited",
        found.map(({ rule, detail }) => cited(ruleset, rule, detail)),
      ),
    );
  const bought = ({ kind, pick, name, points }) =>
    h(
      "li",
      h("span", name),
      h("b", signed(points)),
      button("icon.remove", "×", () => drop(kind, pick), { "aria-label": `Remove ${name}` }),
    );
  const stat = ([name, value]) => value !== null && h("div", h("dt", title(name)), h("dd", value));
  return [
    findings("Violations", violations),
    findings("Warnings", warnings),
    part("Ledger", h("ul.ledger", h("li", h("span.muted", "To spend"), h("b", points)), ledger.map(bought))),
    grants.length + extras.length > 0 &&
      part(
        "With the career",
        h(
          "div.row",
          grants.map(({ rule }) => ruleLink(ruleset, rule)),
        ),
        extras.map((text) => h("p.muted", text)),
      ),
    bans.length > 0 &&
      part(
        "Equipment is limited by",
        h(
          "div.row",
          bans.map(({ rule }) => ruleLink(ruleset, rule)),
        ),
      ),
    part("Final statistics", h("dl.figures", Object.entries(stats).map(stat))),
  ];
}
