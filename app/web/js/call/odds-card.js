// A call's odds, kept up with its form.

import { ask } from "../api.js";
import { button, card, fill, h } from "../dom.js";
import { latest } from "../latest.js";
import { namesOf } from "../result/names.js";
import { headline, oddsView } from "../result/odds.js";
import { problemView } from "../result/problem.js";

/** `question` gives the request, and `rolled` the outcome to mark, if the form is as it was rolled. */
export function oddsCard({ path, form, ruleset, question, rolled }) {
  const [body, figure] = [h("div.odds"), h("p.headline")];
  const element = Object.assign(card("Odds", body), { tabIndex: -1 });
  let odds;

  function draw() {
    const names = namesOf(form.actors());
    fill(figure, headline(odds, names));
    fill(body, oddsView(odds, rolled(), names));
  }

  function again() {
    element.focus({ preventScroll: true }); // the button is about to go
    refresh();
  }

  const refresh = latest(element, {
    ask: () => ask(`${path}/odds`, question()),
    answered(answer) {
      odds = answer;
      form.showFaults([]);
      draw();
    },
    refused(problem) {
      odds = undefined;
      fill(figure);
      const retry = !problem.isRefusal && button("plain", "Try again", again);
      fill(body, problemView(problem, form.showFaults(problem.errors), ruleset), retry);
    },
  });

  return { element, headline: figure, refresh, redraw: () => (odds ? draw() : refresh()) };
}
