// What a draft adds, changes and removes.

import { h } from "../../dom.js";
import { isEmpty, steps } from "../../json.js";
import { dataView } from "../../rules/data.js";
import { counted, title } from "../../words.js";

const MOST_SHOWN = 200;

/** Each is `{field, before, after}`, and its field is a pointer. */
export const differencesView = (differences) =>
  h(
    "ul.changes",
    differences.map(({ field, before, after }) =>
      h(
        "li",
        h("span", steps(field).map(title).join(" › ")),
        h("div.shift", h("del", valueView(before)), h("span.muted", " → "), h("ins", valueView(after))),
      ),
    ),
  );

/** `dataView` would show an empty text as a gap. */
const valueView = (value) => dataView(value === "" ? null : value);

/** Against the previous version and against what it extends, where it has both. The first is open. */
export function diffsView({ ruleset, diffs }) {
  const fold = (diff, index) =>
    h(
      "details.more",
      { open: index === 0 },
      h("summary", { "data-key": `${index} ${diff.before}` }, h("b", `Compared with ${diff.before}`)),
      diffView(diff),
    );
  const actions = ruleset.actions.map(({ name }) => name).join(", ");
  return diffs.length > 0 ? diffs.map(fold) : h("p", `A new game, ${ruleset.name}. Its actions are ${actions}.`);
}

function diffView({ options, define, added, changed, removed }) {
  const item = (badge, verb, name, ...contents) =>
    h("li", { "aria-label": name }, h("p", h(`span.badge.${badge}`, verb), " ", h("b", name)), contents);
  const items = [
    define.length > 0 && item("notable", "Changed", "The game's definition", differencesView(define)),
    options.length > 0 && item("notable", "Changed", "Options", differencesView(options)),
    ...changed.slice(0, MOST_SHOWN).map(({ name, fields }) => item("notable", "Changed", name, fieldsView(fields))),
    ...added.slice(0, MOST_SHOWN).map((rule) => item("good", "Added", rule.name, addedView(rule))),
    ...removed.slice(0, MOST_SHOWN).map(({ name }) => item("bad", "Removed", name)),
  ].filter(Boolean);
  const more = [changed, added, removed].reduce((sum, { length }) => sum + Math.max(0, length - MOST_SHOWN), 0);
  if (items.length === 0) return h("p.muted", "No rule differs.");
  return [h("ul.differences", items), more > 0 && h("p.muted", `And ${counted(more, "more rule")}.`)];
}

/** Any rule that is touched becomes a house rule, which is no news. */
function fieldsView(fields) {
  const news = fields.filter(({ field }) => field !== "/origin");
  return news.length > 0
    ? differencesView(news)
    : h("p.muted", "It is marked as a house rule, but is the same so far.");
}

const addedView = ({ kind, text, data }) => [h("p.muted", `${title(kind)}. ${text}`), !isEmpty(data) && dataView(data)];
