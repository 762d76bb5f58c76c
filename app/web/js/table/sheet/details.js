// The stats, the notes, and the rest of the sheet as its game writes it.

import { card, h } from "../../dom.js";
import { isEmpty, isRecord, without } from "../../json.js";
import { dataView } from "../../rules/data.js";
import { wording } from "../../rules/rule.js";

// The status has these already.
const SHOWN_ABOVE = ["game", "name", "derived", "conditions", "custom_conditions", "items", "custom_items", "money"];

export function statsCard({ now }) {
  const figures = now().status.stats.map(({ name, value }) => h("div", h("dt", name), h("dd", value)));
  return figures.length > 0 && card("Stats", h("dl.figures", figures));
}

export function detailsCard({ ruleset, now }) {
  const { sheet, notes } = now();
  return [
    notes !== "" && card("Notes", h("p.notes", notes)),
    card("The sheet", h("div.sheet-data", dataView(written(without(sheet, SHOWN_ABOVE)), wording(ruleset)))),
  ];
}

/** A sheet spells out every field, and most are blank. */
function written(value) {
  if (Array.isArray(value)) return value.map(written);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([name, inner]) => [name, written(inner)]);
  return Object.fromEntries(entries.filter(([, inner]) => inner && !isEmpty(inner)));
}
