// One rule in full, and the links that open it.

import { button, dialog, h } from "../dom.js";
import { isEmpty } from "../json.js";
import { title } from "../words.js";
import { dataView } from "./data.js";

const ORIGINS = {
  published: "From the game's published text.",
  assumed: "No source settles this, so the default is Referee's own.",
  house: "A table's own rule.",
};
const AUTOMATION = {
  full: "The service applies it.",
  assisted: "The service applies it once the caller states a fact.",
  reminder: "There is nothing to compute. It is for the table to keep in mind.",
};

export function ruleLink(ruleset, id) {
  const rule = ruleset?.rule(id);
  return rule ? button("rule-link", rule.name, () => showRule(ruleset, id), { title: id }) : h("code", id);
}

/** What a rule has to say, and the link to it. */
export const cited = (ruleset, id, ...text) => h("li", h("span", text), ruleLink(ruleset, id));

/** A badge for the kind, and one for each way in which the rule is not the usual published, applied one. */
export const badges = ({ kind, origin, automation }) =>
  h(
    "p.badges",
    h("span.badge", title(kind)),
    origin !== "published" && h("span.badge.notable", title(origin)),
    automation !== "full" && h("span.badge", title(automation)),
  );

export const credit = (ruleset) => ruleset.credit !== "" && h("p.credit", h("b", "Credit. "), ruleset.credit);

export function showRule(ruleset, id) {
  const rule = ruleset.rule(id);
  const word = (text) => (ruleset.rule(text) ? ruleLink(ruleset, text) : text);
  dialog(
    rule.name,
    badges(rule),
    h("h2", rule.name),
    rule.text !== "" && h("p.rule-text", rule.text),
    rule.assumed.length > 0 &&
      h(
        "section.assumed",
        h("h3.eyebrow", "Assumed"),
        h(
          "ul",
          rule.assumed.map((line) => h("li", line)),
        ),
      ),
    !isEmpty(rule.data) && dataView(rule.data, word),
    h("p.muted", `${ORIGINS[rule.origin]} ${AUTOMATION[rule.automation]}`),
    h("p", h("a", { href: `#/rules/${ruleset.ref}/${id}` }, h("code", id))),
    credit(ruleset),
  );
}
