// What a call came to: the summary and dice, the outcome, the trace and the changes.

import { button, h, part } from "../dom.js";
import { isEmpty, isScalar } from "../json.js";
import { dataView } from "../rules/data.js";
import { ruleLink } from "../rules/rule.js";
import { roleTitle, spoken, title } from "../words.js";
import { changesView } from "./changes.js";
import { rollsView } from "./dice.js";
import { traceView } from "./trace.js";

const SHORT_LIST = 8;

/** `carry`, if given, takes the changed sheets into the form. */
export function resolutionView(resolution, ruleset, carry) {
  const { summary, rolls, outcome, trace, changes, sheets, unspent, event } = resolution;
  const word = (text) => (ruleset?.rule(text) ? ruleLink(ruleset, text) : text);
  return [
    h("div.tray", h("p.summary", summary), rollsView(rolls)),
    outcomeView(outcome, word, rolls.length === 0),
    unspent.length > 0 &&
      part("Not spent", h("p", `No roll could take ${unspent.map(({ spend }) => title(spend)).join(", ")}.`)),

    changes.length > 0 &&
      part(
        "Changes",
        changesView(changes, ruleset, (role) => sheets[role]?.name ?? roleTitle(role)),
        carry && carryButton(carry),
      ),
    trace.length > 0 && part("Why", traceView(trace, ruleset, roleTitle)),
    event && part("Committed", h("p", "Saved to the campaign as ", h("code", event), ".")),
  ];
}

/** With no dice to show, the outcome's short lists are the news, and start open. */
function outcomeView(outcome, word, isNews) {
  const repeatsTotal = (name, value) => name === "totals" && value.length === 1 && value[0] === outcome.total;
  const entries = Object.entries(outcome).filter(([name, value]) => !isEmpty(value) && !repeatsTotal(name, value));
  const figure = ([name, value]) => h("div", h("dt", title(name)), h("dd", word(spoken(value))));
  const table = ([name, value]) =>
    h(
      "details.more",
      { open: isNews && value.length <= SHORT_LIST },
      h("summary", h("b", title(name))),
      dataView(value, word),
    );
  return h(
    "section.part",
    { "aria-label": "Outcome" },
    h("dl.figures", entries.filter(([, value]) => isScalar(value)).map(figure)),
    entries.filter(([, value]) => !isScalar(value)).map(table),
  );
}

function carryButton(carry) {
  const element = button("plain", "Carry into the next call", () => {
    if (element.ariaDisabled) return;
    carry();
    element.ariaDisabled = "true"; // not `disabled`, which would drop the keyboard's focus
    element.textContent = "Carried into the form";
  });
  return element;
}
