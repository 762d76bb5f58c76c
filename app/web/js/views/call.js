// One operation: its form beside its result, its odds and its curl command.

import { ask, write } from "../api.js";
import { button, card, fill, focusFirst, h } from "../dom.js";
import { diceChoice } from "../form/dice-choice.js";
import { clearFaults, mark } from "../form/faults.js";
import { Form, hintLine } from "../form/form.js";
import { without } from "../json.js";
import { latest } from "../latest.js";
import { curlPanel } from "../result/curl.js";
import { askForDie } from "../result/dice.js";
import { headline, oddsView } from "../result/odds.js";
import { problemView } from "../result/problem.js";
import { resolutionView } from "../result/resolution.js";
import { token } from "../token.js";
import { prose } from "../words.js";
import { carrier, hasLooseChanges } from "./carry.js";

// These have controls of their own, or are for other clients.
const NOT_IN_FORM = ["ruleset", "dice", "commit", "include"];

// What each form held when it was last edited, so that a look at the rules loses nothing.
const drafts = new Map();

/** `samples` are further bodies to offer, each with its name. */
export const callView = (settings) => new Call(settings).element;

class Call {
  #result = h("section.card.result", { "aria-label": "Result", "aria-live": "polite", tabindex: -1 });
  #oddsBody = h("div.odds");
  #headline = h("p.headline");
  #curl = curlPanel();
  #dice = diceChoice(() => this.#showCurl());
  #commit = h("input", { type: "checkbox", oninput: () => this.#showCurl() });
  #odds;
  #outcome;

  constructor({ name, operation, ruleset, characters, samples = [] }) {
    Object.assign(this, { operation, ruleset });
    const { schema, example, path, hasOdds } = operation;
    const hidden = hasOdds && ruleset?.spends.length ? NOT_IN_FORM : [...NOT_IN_FORM, "spends"];
    const changed = () => this.#changed();
    this.form = new Form(
      { ...schema, properties: without(schema.properties, hidden) },
      { ruleset, characters, changed },
    );
    this.carry = carrier(this.form, ruleset?.game);

    const oddsCard = card("Odds", this.#oddsBody);
    this.askOdds = latest(oddsCard, {
      ask: () => ask(`${path}/odds`, this.#question()),
      answered: (odds) => this.#showOdds(odds),
      refused: (problem) => this.#refuseOdds(problem),
    });
    this.play = latest(this.#result, {
      ask: () => (this.#commit.checked ? write("POST", path, this.#request()) : ask(path, this.#request())),
      answered: (resolution) => this.#showResolution(resolution),
      refused: (problem) => this.#refuse(problem),
    });

    const loader = (kind, [text, body]) => button(kind, text, () => this.#load(body));
    this.element = h(
      "div.call",
      h(
        "form.card.request",
        { novalidate: true, "aria-label": name, onsubmit: (event) => this.#submit(event) },
        h("header", h("h1", name), loader("link", ["Reset to the example", example])),
        about(operation.description),
        exampleNote(operation, ruleset),
        samples.length > 0 &&
          h(
            "div.row.samples",
            samples.map((sample) => loader("sample", sample)),
          ),
        this.form.element,
        this.#footer(),
      ),
      h("div.answers", this.#result, hasOdds && oddsCard),
      this.#curl.element,
    );
    fill(this.#result, h("p.waiting", hasOdds ? "The dice will land here." : "The answer will show here."));
    if (drafts.has(path)) this.form.load(drafts.get(path));
    else this.form.loadExample(example);
    this.#refresh({ afterPause: false });
  }

  #footer() {
    const { hasOdds } = this.operation;
    return h(
      "div.launch",
      h("div.glance", hintLine(this.form.element), this.#headline),
      hasOdds && this.#dice.element,
      token.get() && h("label.check", this.#commit, "Commit to the campaign"),
      h("button.primary", hasOdds ? "Roll" : "Resolve"),
    );
  }

  #question() {
    return { ruleset: this.ruleset?.ref, ...this.form.read() };
  }

  #request() {
    return { ...this.#question(), dice: this.#dice.read(), commit: this.#commit.checked || undefined };
  }

  #load(body) {
    this.form.loadExample(body);
    this.#changed();
  }

  #changed() {
    drafts.set(this.operation.path, this.form.read());
    this.#outcome = undefined;
    this.#refresh({ afterPause: true });
  }

  #refresh(when) {
    this.#showCurl();
    if (this.operation.hasOdds) this.askOdds(when);
  }

  #showCurl() {
    this.#curl.show(this.operation.path, this.#request());
  }

  #showOdds(odds) {
    this.#odds = odds;
    this.form.showFaults([]);
    fill(this.#headline, headline(odds));
    fill(this.#oddsBody, oddsView(odds, this.#outcome));
  }

  #refuseOdds(problem) {
    this.#odds = undefined;
    fill(this.#headline);
    fill(this.#oddsBody, problemView(problem, this.form.showFaults(problem.errors), this.ruleset));
  }

  #submit(event) {
    event.preventDefault();
    // A second press while a commit is on its way would commit twice.
    if (!(this.#commit.checked && this.#result.ariaBusy === "true")) this.play();
  }

  #showResolution(resolution) {
    const carry = () => {
      this.carry(resolution);
      this.#dice.clearFaces();
      this.#changed();
    };
    this.#outcome = resolution.outcome;
    this.form.showFaults([]);
    if (this.#odds) this.#showOdds(this.#odds);
    this.#showResult(resolutionView(resolution, this.ruleset, hasLooseChanges(resolution) && carry));
  }

  #refuse(problem) {
    if (problem.nextDie) return this.#askForDie(problem.nextDie);
    const unplaced = this.form.showFaults(problem.errors);
    const ofDice = unplaced.filter(({ pointer }) => pointer.startsWith("/dice"));
    const elsewhere = unplaced.filter((fault) => !ofDice.includes(fault));
    this.#showResult(problemView(problem, elsewhere, this.ruleset));
    for (const { detail } of ofDice) mark(this.#dice.detail, detail);
    this.element.querySelector("[aria-invalid]")?.focus();
  }

  #askForDie(die) {
    const answer = (face) => {
      if (this.#result.ariaBusy === "true") return;
      this.#dice.addFace(face);
      this.play();
    };
    this.#showResult(askForDie(die, answer));
    focusFirst(this.#result);
  }

  #showResult(contents) {
    const hadFocus = this.#result.contains(document.activeElement);
    clearFaults(this.#dice.element);
    fill(this.#result, contents);
    if (hadFocus) this.#result.focus({ preventScroll: true });
    this.#result.firstElementChild.scrollIntoView({ block: "nearest" });
  }
}

/** The first paragraph of a description, with the rest folded. */
function about(description) {
  const [first, ...rest] = description.split(/\n\n|\s(?=Dice:)/);
  const more = rest.map((paragraph) => h("p", prose(paragraph)));
  return h("div.about-call", h("p", prose(first)), rest.length > 0 && h("details", h("summary", "Details"), more));
}

/** An example is for the ruleset that it names, or else for the game's own and those that extend it. */
function exampleNote({ example, path }, ruleset) {
  const meant = example.ruleset ?? ruleset?.game;
  const isMeant = (ref) => ref?.split("@")[0] === meant.split("@")[0];
  if (!ruleset || isMeant(ruleset.ref) || (!example.ruleset && isMeant(ruleset.parent))) return null;
  const link = h("a", { href: `#/play/${meant}/${path.split("/").at(-1)}` }, meant);
  return h("p.assumed", "The example is written for the ruleset ", link, ". Here it may need changes.");
}
