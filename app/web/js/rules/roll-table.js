// A rule's roll table: what is rolled, and then a line for each result.

import { h } from "../dom.js";
import { isEmpty, without } from "../json.js";
import { title } from "../words.js";
import { dataView, table } from "./data.js";
import { provisos } from "./effects.js";

const IN_HEADING = ["rows", "dice", "test", "plus", "plus_target", "difficulty", "beat", "when", "unless"];

export const isRollTable = (value) => Array.isArray(value?.rows) && value.rows.every((row) => row?.text);

export function rollTableView(chart, word) {
  const isRolled = Boolean(chart.dice || chart.test);
  const rest = without(chart, chart.targets === "none" ? [...IN_HEADING, "targets"] : IN_HEADING);
  const result = (row) => [row.text, aftermath(row, word).map((line) => h("p.muted", line))];
  const line = (row, place) => [rollFor(row, chart, place), result(row)];
  return h(
    "section.roll-table",
    h("h3", isRolled ? whatIsRolled(chart) : "With no roll"),
    provisos(chart) && h("p.muted", `Only ${provisos(chart)}.`),
    !isEmpty(rest) && dataView(rest, word),
    isRolled ? table(["Roll", "Result"], chart.rows.map(line)) : h("div", chart.rows.map(result)),
  );
}

function whatIsRolled({ dice, test, plus = [], plus_target: theirs }) {
  const own = plus.length > 1 ? `the best of ${plus.map(title).join(", ")}` : plus.map(title)[0];
  const parts = [dice ? `Roll ${dice}` : `Test ${title(test)}`, own, theirs && `the target's ${title(theirs)}`];
  return parts.filter(Boolean).join(" + ");
}

/** The first row that fits is used, and the last takes whatever is left. A success must also reach the difficulty. */
function rollFor({ range, natural, at_least, success }, { rows, difficulty, beat, test }, place) {
  if (range !== undefined) return String(range).replace(/(?<=\d)-/, "–");
  if (place === rows.length - 1) return place > 0 ? "Otherwise" : "Any";
  const least = [at_least, success && !beat && difficulty].filter(Number.isFinite);
  const needs = [
    natural && `Natural ${natural}`,
    least.length > 0 && `${Math.max(...least)}+`,
    success && beat && `Above the target's ${title(beat)}`,
  ].filter(Boolean);
  return needs.join(", ") || (success && test ? "Passed" : "Any");
}

function aftermath({ then = [], table: next }, word) {
  const changes = then.map((change) => [change.to === "targets" && "Targets: ", consequence(change, word)]);
  return next ? [...changes, ["Then roll on ", word(next, ["table"])]] : changes;
}

function consequence({ gain, lose, impose, lift, consume, amount, plus }, word) {
  const size = [amount, plus && title(plus)].filter(Boolean).join(" + ");
  if (gain || lose) return `${gain ? "Gain" : "Lose"} ${size} ${title(gain ?? lose)}`;
  if (impose) return [word(impose, ["condition"]), size && ` for ${size} ${size === "1" ? "turn" : "turns"}`];
  if (lift) return ["No longer ", word(lift, ["condition"])];
  return consume ? ["Use up ", word(consume, ["supply"])] : "Thrown out";
}
