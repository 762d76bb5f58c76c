// Where a call's answer shows: its result, the die that it wants next, or why it was refused.

import { button, fill, h } from "../dom.js";
import { askForDie } from "../result/dice.js";
import { namer } from "../result/names.js";
import { problemView } from "../result/problem.js";
import { resolutionView } from "../result/resolution.js";

export class ResultCard {
  element = h("section.card.result", { "aria-label": "Result", "aria-live": "polite", tabindex: -1 });
  #next = h("div.carrying");
  #waiting;

  /** `waiting` is what it says while there is no answer. */
  constructor(waiting) {
    this.#waiting = waiting;
    this.clear();
  }

  get isBusy() {
    return this.element.ariaBusy === "true";
  }

  clear() {
    this.#show(h("p.waiting", this.#waiting));
  }

  showResolution({ resolution, names }, ruleset) {
    this.#show(resolutionView(resolution, ruleset, names, fill(this.#next)));
  }

  /** The question has the focus, and no face, so that a key that is held down answers nothing. */
  showQuestion(die, names, answer) {
    this.#show(askForDie(die, (face) => this.isBusy || answer(face), { nameOf: namer(names) }));
    (this.element.querySelector("input") ?? this.element).focus({ preventScroll: true });
  }

  showProblem(problem, unplaced, ruleset) {
    this.#show(problemView(problem, unplaced, ruleset));
  }

  offerCarry(carry) {
    fill(this.#next, button("plain", "Carry into the next call", carry));
  }

  /** In place of the offer to carry. */
  note(text) {
    if (this.#next.textContent === text) return;
    if (this.#next.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    fill(this.#next, h("p.muted", text));
  }

  reveal() {
    this.element.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  #show(contents) {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element, contents);
    if (hadFocus) this.element.focus({ preventScroll: true });
  }
}
