// One rule in full, and the links that open it.

import { copyButton } from "../copy.js";
import { button, dialog, h } from "../dom.js";
import { isEmpty, isRecord, without } from "../json.js";
import { title } from "../words.js";
import { noteOpenRules, ruleAddress } from "./address.js";
import { dataView } from "./data.js";
import { effectsView } from "./effects.js";
import { isKey, ruleMeant } from "./naming.js";
import { isRollTable, rollTableView } from "./roll-table.js";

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

/** The `word` for `dataView` that shows a rule's key as a link to it, and any other key as words. */
export const wording =
  (ruleset) =>
  (text, path = []) => {
    const meant = ruleMeant(ruleset, text, path);
    if (meant) return [ruleLink(ruleset, meant.rule.id), meant.choice && ` (${title(meant.choice)})`];
    return isKey(text, path) ? title(text.replaceAll(":", ": ")) : text;
  };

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
  const address = ruleAddress(ruleset, id);
  const link = h("a", { href: address }, new URL(address, document.baseURI).href);
  const element = dialog(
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
    workings(withoutNoes(rule.data), wording(ruleset)),
    h("p.muted", `${ORIGINS[rule.origin]} ${AUTOMATION[rule.automation]}`),
    h("p.rule-address", copyButton("plain", "Copy link", link), link),
    credit(ruleset),
  );
  element.dataset.address = address;
  element.addEventListener("close", noteOpenRules);
  noteOpenRules();
}

function workings(data, word) {
  if (isRollTable(data)) return rollTableView(data, word);
  const tables = Array.isArray(data.tables) && data.tables.every(isRollTable) ? data.tables : undefined;
  const rest = without(data, tables ? ["effects", "tables"] : ["effects"]);
  return [
    !isEmpty(rest) && dataView(rest, word),
    !isEmpty(data.effects) && effectsView(data.effects),
    tables?.map((table) => rollTableView(table, word)),
  ];
}

/** A rule spells out every flag of its kind, and most are off. */
function withoutNoes(value) {
  if (Array.isArray(value)) return value.map(withoutNoes);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== false && inner !== null);
  return Object.fromEntries(entries.map(([name, inner]) => [name, withoutNoes(inner)]));
}
