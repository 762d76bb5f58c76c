// What a call came to: the summary and dice, the outcome, the trace and the changes.

import { h, part } from "../dom.js";
import { isEmpty, isRecord, isScalar, without } from "../json.js";
import { dataView } from "../rules/data.js";
import { wording } from "../rules/rule.js";
import { title } from "../words.js";
import { changesView } from "./changes.js";
import { rollsView } from "./dice.js";
import { namer, personMeant } from "./names.js";
import { traceView } from "./trace.js";

const SHORT_LIST = 8;

/** `names` has each role's name. `next` goes under the changes. */
export function resolutionView(resolution, ruleset, names, next) {
  const { summary, rolls, outcome, trace, changes, unspent, event } = resolution;
  const nameOf = namer(names);
  const ruleWord = wording(ruleset);
  const word = (text, path) => (path.at(-1) !== "name" && personMeant(names, "", text)) || ruleWord(text, path);
  const log = h("a", { href: "#/table" }, "the campaign's log");
  return [
    h("div.tray", h("p.summary", summary), rollsView(rolls, nameOf)),
    outcomeView(outcome, names, word, rolls.length === 0),
    unspent.length > 0 &&
      part("Not spent", h("p", `No roll could take ${unspent.map(({ spend }) => title(spend)).join(", ")}.`)),
    changes.length > 0 && part("Changes", changesView(changes, ruleset, nameOf), next),
    trace.length > 0 && part("Why", traceView(trace, ruleset, nameOf)),
    event && part("Committed", h("p", "Saved in ", log, " as ", h("code", event), ".")),
  ];
}

/** With no dice to show, the outcome's short lists are the news, and start open. */
function outcomeView(outcome, names, word, isNews) {
  const repeatsTotal = (name, value) => name === "totals" && value.length === 1 && value[0] === outcome.total;
  const entries = Object.entries(outcome).filter(([name, value]) => !isEmpty(value) && !repeatsTotal(name, value));
  const figure = ([name, value]) =>
    h("div", h("dt", title(name)), h("dd", personMeant(names, name, value) ?? dataView(value, word, [name])));
  const namedOnce = (row) => (isRecord(row) && personMeant(names, "", row.actor) ? without(row, ["name"]) : row);
  const table = ([name, value]) =>
    h(
      "details.more",
      { open: isNews && value.length <= SHORT_LIST },
      h("summary", h("b", title(name))),
      dataView(Array.isArray(value) ? value.map(namedOnce) : value, word, [name]),
    );
  return h(
    "section.part",
    { "aria-label": "Outcome" },
    h("dl.figures", entries.filter(([, value]) => isScalar(value)).map(figure)),
    entries.filter(([, value]) => !isScalar(value)).map(table),
  );
}
