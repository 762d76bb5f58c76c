// Any JSON value, laid out for reading: a rule's numbers, an outcome's blows, a sheet's lists.

import { h } from "../dom.js";
import { isEmpty, isRecord, isScalar, without } from "../json.js";
import { spoken, title } from "../words.js";

// More than this do not fit on a phone, or beside a form. A table that is indented has room for one fewer.
const MOST_COLUMNS = 4;

/** `word(text, path)` shows each string, and may make a link of it. `path` is the fields that it is under. */
export function dataView(value, word = spoken, path = []) {
  if (isEmpty(value)) return h("span.muted.none", "none");
  if (isScalar(value)) return typeof value === "string" ? word(value, path) : spoken(value);
  const view = (inner, ...field) => dataView(inner, word, [...path, ...field]);
  if (isRecord(value)) return h("dl.data", pairs(value, view));
  if (value.every(isScalar)) return value.map((item, index) => [index > 0 && ", ", view(item)]);
  if (value.every(isRecord)) return records(value.map(byName), view, MOST_COLUMNS - (path.length > 1));
  if (value.every((row) => Array.isArray(row) && row.every(Number.isFinite))) return table(null, value);
  return h(
    "ul",
    value.map((item) => h("li", view(item))),
  );
}

/** An id says nothing that the name beside it does not. */
const byName = (record) => (record.name || record.label ? without(record, ["id"]) : record);

const pairs = (record, view) =>
  Object.entries(record)
    .filter(([, inner]) => !isEmpty(inner))
    .map(([name, inner]) => h("div", h("dt", title(name)), h("dd", view(inner, name))));

function records(rows, view, most) {
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) => rows.some((row) => !isEmpty(row[name])));
  if (names.length > most || !rows.flatMap(Object.values).every((one) => isScalar(one) || isEmpty(one))) {
    return h(
      "ol.records",
      rows.map((row) => h("li", h("dl.pairs", pairs(row, view)))),
    );
  }
  return table(
    names.map(title),
    rows.map((row) => names.map((name) => (isEmpty(row[name]) ? "" : view(row[name], name)))),
  );
}

export function table(headings, rows) {
  const line = (cells, cell) => h("tr", cells.map(cell));
  const head = headings && line(headings, (heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((cells) => line(cells, (cell) => h("td", cell)));
  return h("div.scroller", h("table", head && h("thead", head), h("tbody", body)));
}
