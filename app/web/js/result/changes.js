// What changed on the sheets.

import { h } from "../dom.js";
import { isEmpty, isRecord, isScalar, steps } from "../json.js";
import { wording } from "../rules/rule.js";
import { spoken, title } from "../words.js";

/** Each change is `{actor, field, before, after}`, and its field is a pointer into the sheet. */
export function changesView(changes, ruleset, nameOf) {
  const word = wording(ruleset);

  function row({ actor, field, before, after }) {
    const path = steps(field);
    const view = (value) => phrase(value, word, path);
    const what = path.map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : title(step))).join(" › ");
    return h("li", h("span", h("b", nameOf(actor)), " ", what), h("div.shift", shift(before, after, view)));
  }

  return h("ul.changes", changes.map(row));
}

/** A list changes as a whole, but the news is what it has gained and lost. */
function shift(before, after, view) {
  const areLists = Array.isArray(before) && Array.isArray(after);
  const [lost, gained] = areLists ? [beyond(before, after), beyond(after, before)] : [];
  if (lost?.length === 0 && gained.length > 0) return [h("span.muted", "gains "), h("ins", view(gained))];
  if (gained?.length === 0 && lost.length > 0) return [h("span.muted", "loses "), h("del", view(lost))];
  const [old, now] = lost?.length ? [lost, gained] : [before, after];
  return [h("del", view(old)), h("span.muted", " → "), h("ins", view(now))];
}

/** The items of `list` that are left once each of `others` has taken its like. */
function beyond(list, others) {
  const spare = others.map((one) => JSON.stringify(one));
  return list.filter((one) => {
    const place = spare.indexOf(JSON.stringify(one));
    if (place >= 0) spare.splice(place, 1);
    return place < 0;
  });
}

/** A value on one line. A record goes by its first word, and leaves out the fields that are blank. */
function phrase(value, word, path) {
  if (isEmpty(value)) return h("span.none", "none");
  if (isScalar(value)) return typeof value === "string" ? word(value, path) : spoken(value);
  if (!isRecord(value)) return joined(value.map((item) => phrase(item, word, path)));
  const facts = Object.entries(value).filter(([name, one]) => one && !isEmpty(one) && !(name === "count" && one === 1));
  const view = ([name, one]) => phrase(one, word, [...path, name]);
  const label = ([name]) => title(name).toLowerCase();
  const head = facts.find(([name]) => name === "name") ?? facts.find(([, one]) => typeof one === "string");
  const rest = facts.filter((fact) => fact !== head);
  const details = joined(rest.map((fact) => (fact[1] === true ? label(fact) : [label(fact), " ", view(fact)])));
  if (!head) return rest.length ? details : "blank";
  return [view(head), rest.length > 0 && [" (", details, ")"]];
}

const joined = (parts) => parts.map((part, index) => [index > 0 && ", ", part]);
