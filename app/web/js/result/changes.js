// What changed on the sheets.

import { h } from "../dom.js";
import { steps } from "../json.js";
import { dataView } from "../rules/data.js";
import { title } from "../words.js";

/** Each change is `{actor, field, before, after}`, and its field is a pointer into the sheet. */
export function changesView(changes, _ruleset, nameOf) {
  const row = ({ actor, field, before, after }) =>
    h(
      "li",
      h("span", h("b", nameOf(actor)), " ", steps(field).map(title).join(" › ")),
      h("div.shift", h("del", dataView(before)), h("span.muted", " → "), h("ins", dataView(after))),
    );
  return h("ul.changes", changes.map(row));
}
