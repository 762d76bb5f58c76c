// Any JSON value, laid out for reading: a rule's tables, an outcome's blows, a sheet's lists.

import { h } from "../dom.js";
import { isEmpty, isRecord, isScalar } from "../json.js";
import { spoken, title } from "../words.js";

/** `word` shows each string, and may make a link of it. */
export function dataView(value, word = spoken) {
  if (isEmpty(value)) return h("span.muted", "none");
  if (isScalar(value)) return typeof value === "string" ? word(value) : spoken(value);
  const view = (inner) => dataView(inner, word);
  if (isRecord(value)) {
    const entries = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
    return h(
      "dl.data",
      entries.map(([name, inner]) => h("div", h("dt", title(name)), h("dd", view(inner)))),
    );
  }
  if (value.every(isScalar)) return value.map((item, index) => [index > 0 && ", ", view(item)]);
  if (value.every(Array.isArray))
    return table(
      null,
      value.map((row) => row.map(view)),
    );
  if (!value.every(isRecord))
    return h(
      "ul",
      value.map((item) => h("li", view(item))),
    );
  const names = [...new Set(value.flatMap(Object.keys))].filter((name) => value.some((row) => !isEmpty(row[name])));
  return table(
    names,
    value.map((row) => names.map((name) => (isEmpty(row[name]) ? "" : view(row[name])))),
  );
}

function table(names, rows) {
  const head =
    names &&
    h(
      "thead",
      h(
        "tr",
        names.map((name) => h("th", { scope: "col" }, title(name))),
      ),
    );
  const body = h(
    "tbody",
    rows.map((cells) =>
      h(
        "tr",
        cells.map((cell) => h("td", cell)),
      ),
    ),
  );
  return h("div.scroller", h("table", head, body));
}
