// One operation: its form beside its result, its odds and its curl command.

import { ask, write } from "../api.js";
import { about, exampleNote } from "../call/about.js";
import { carried, changedFields, fallenIn, hasLooseChanges, targetsIn } from "../call/carry.js";
import { draftOf } from "../call/draft.js";
import { oddsCard } from "../call/odds-card.js";
import { pinning } from "../call/pinning.js";
import { ResultCard } from "../call/result-card.js";
import { button, h } from "../dom.js";
import { diceChoice } from "../form/dice-choice.js";
import { clearFaults, mark } from "../form/faults.js";
import { Form, hintLine } from "../form/form.js";
import { without } from "../json.js";
import { latest } from "../latest.js";
import { loadRuleset } from "../library.js";
import { curlPanel } from "../result/curl.js";
import { namesOf } from "../result/names.js";
import { token } from "../token.js";

// These have controls of their own, or are for other clients.
const NOT_IN_FORM = ["ruleset", "dice", "commit", "include"];

/** `samples` are further bodies to offer, each with its name. */
export async function callView(settings) {
  const call = new Call(settings);
  await call.resume();
  return call.element;
}

class Call {
  #curl = curlPanel();
  #commit;
  #dice;
  #draft;
  #odds;
  #pinning;
  #result;
  /** The result on show: `{resolution, names, asked, picked, note?}`. `asked` is the question that it answers. */
  #last;
  /** Whether a question or a refusal is on show, which any edit makes stale. */
  #isPending = false;
  /** Once sheets have been carried: the names of the fields that calls have changed. */
  #changedFields;

  constructor({ name, operation, ruleset, characters, samples = [] }) {
    Object.assign(this, { operation, ruleset });
    const { schema, example, path, hasOdds } = operation;
    const hidden = [...NOT_IN_FORM, !(hasOdds && ruleset?.spends.length) && "spends", !token.get() && "visibility"];
    const changed = () => this.#changed();
    const form = new Form(
      { ...schema, properties: without(schema.properties, hidden) },
      { ruleset, characters, changed },
    );
    this.form = form;
    this.#draft = draftOf(path);
    const kept = this.#draft.form() ?? {};
    this.#changedFields = kept.changedFields;
    this.#dice = diceChoice(() => this.#settingsChanged(), kept.dice);
    this.#commit = h("input", { type: "checkbox", checked: kept.commit, oninput: () => this.#settingsChanged() });
    this.#pinning = pinning(form, ruleset, { isOverruled: kept.overruledBy === (ruleset?.ref ?? null), changed });
    this.#result = new ResultCard(hasOdds ? "The dice will land here." : "The answer will show here.");
    const rolled = () =>
      this.#isAsRolled() && !this.#last.resolution.event ? this.#last.resolution.outcome : undefined;
    this.#odds = hasOdds ? oddsCard({ path, form, ruleset, question: () => this.#question(), rolled }) : undefined;
    this.play = latest(this.#result.element, {
      ask: () => this.#send(),
      answered: (answer) => this.#answered(answer),
      refused: (problem) => this.#refuse(problem),
    });

    const loader = (kind, [text, body]) => button(kind, text, () => this.#loadExample(body));
    const offers = samples.map((sample) => loader("sample", sample));
    this.element = h(
      "div.call",
      h(
        "form.card.request",
        { novalidate: true, "aria-label": name, onsubmit: (event) => this.#submit(event) },
        h("header", h("h1", name), loader("link", ["Reset to the example", example])),
        about(operation.description),
        exampleNote(operation, ruleset),
        offers.length > 0 && h("div.row.samples", offers),
        form.element,
        this.#pinning.element,
        this.#footer(),
      ),
      h("div.answers", this.#result.element, this.#odds?.element),
      this.#curl.element,
    );
    this.#loadDraft(kept.request);
  }

  /** Show the last result again, if it was under this ruleset. */
  async resume() {
    const last = this.#draft.result();
    const ref = this.ruleset?.ref;
    if (last && [last.picked, last.resolution.ruleset].includes(ref)) {
      this.#showResolution(last, await this.#rulesetOf(last.resolution));
    }
    this.#refresh({ afterPause: false });
  }

  #footer() {
    const { hasOdds } = this.operation;
    return h(
      "div.launch",
      h("div.glance", hintLine(this.form.element), this.#odds?.headline),
      h(
        "div.launch-controls",
        hasOdds && this.#dice.element,
        token.get() && h("label.check", this.#commit, "Commit to the campaign"),
        h("button.primary", hasOdds ? "Roll" : "Resolve"),
      ),
    );
  }

  #question() {
    return { ruleset: this.#pinning.read(), ...this.form.read() };
  }

  #request() {
    // Carrying has to know which of several targets are down.
    const include = targetsIn(this.form).length > 1 ? ["status"] : undefined;
    return { ...this.#question(), dice: this.#dice.read(), commit: this.#commit.checked || undefined, include };
  }

  #isAsRolled() {
    return this.#last?.asked === JSON.stringify(this.#question());
  }

  /** A returned sheet spells out every field. Its zeros and empty lists are of interest only once they have changed. */
  #load(request) {
    this.form.load(request, (path) => this.#changedFields?.includes(path.at(-1)) === false);
  }

  #loadDraft(request) {
    try {
      if (request) return this.#load(request);
    } catch {
      // It was written for another version of the game, whose fields had other shapes.
    }
    this.form.loadExample(this.operation.example);
  }

  #loadExample(body) {
    this.#changedFields = undefined;
    this.form.loadExample(body);
    this.#changed();
  }

  #changed() {
    if (!this.#odds) this.form.showFaults([]);
    this.#dice.dropAnswers();
    this.#refresh({ afterPause: true });
    this.#settingsChanged();
  }

  #settingsChanged() {
    if (this.#isPending) this.#result.clear();
    this.#isPending = false;
    clearFaults(this.#dice.element);
    this.#showCurl();
    this.#draft.keepForm({
      request: this.form.read(),
      changedFields: this.#changedFields,
      dice: this.#dice.state(),
      commit: this.#commit.checked,
      overruledBy: this.#pinning.isOverruled() && this.ruleset.ref,
    });
  }

  #refresh(when) {
    this.#pinning.show();
    this.#showCurl();
    this.#showCarry();
    this.#odds?.refresh(when);
  }

  #showCurl() {
    this.#curl.show(this.operation.path, this.#request());
  }

  #submit(event) {
    event.preventDefault();
    // A second press while a commit is on its way would commit twice.
    if (!(this.#commit.checked && this.#result.isBusy)) this.play();
  }

  async #send() {
    const [{ path }, request] = [this.operation, this.#request()];
    const about = {
      asked: JSON.stringify(this.#question()),
      names: namesOf(this.form.actors()),
      picked: this.ruleset?.ref,
    };
    const resolution = await (request.commit ? write("POST", path, request) : ask(path, request));
    return { last: { ...about, resolution }, ruleset: await this.#rulesetOf(resolution) };
  }

  /** A result must show even if its rules cannot be fetched. */
  async #rulesetOf({ ruleset: ref }) {
    return ref ? loadRuleset(ref).catch(() => this.ruleset) : undefined;
  }

  #answered({ last, ruleset }) {
    this.#isPending = false;
    this.#draft.keepResult(last);
    this.#dice.clearFaces();
    this.form.showFaults([]);
    this.#showResolution(last, ruleset);
    this.#result.reveal();
    if (last.resolution.event) this.#odds?.refresh();
    else this.#odds?.redraw();
  }

  #showResolution(last, ruleset) {
    this.#last = last;
    this.#result.showResolution(last, ruleset);
    this.#showCarry();
  }

  #showCarry() {
    if (!this.#last) return;
    const { resolution, note } = this.#last;
    const isLoose = hasLooseChanges(resolution);
    if (note) this.#result.note(note);
    else if (!this.#isAsRolled())
      this.#result.note(isLoose ? "The form has changed since, so this cannot be carried." : "");
    else if (isLoose || fallenIn(this.form, resolution).length > 0) this.#result.offerCarry(() => this.#carry());
  }

  #carry() {
    const { resolution, names } = this.#last;
    const fallen = fallenIn(this.form, resolution).map(
      ({ role }) => ` ${names[role]} is down, and is a target no more.`,
    );
    this.#last.note = `Carried into the form.${fallen.join("")}`;
    this.#draft.keepResult(this.#last);
    this.#changedFields = [...new Set([...(this.#changedFields ?? []), ...changedFields(resolution)])];
    this.#load(carried(this.form, this.ruleset.game, resolution, names));
    this.#changed();
    // A sheet that has come from a stored character is pinned to nothing, and must go on under the same rules.
    if (this.#question().ruleset === this.ruleset.ref && resolution.ruleset !== this.ruleset.ref) {
      location.hash = `#/play/${resolution.ruleset}/${this.operation.path.split("/").at(-1)}`;
    }
  }

  #refuse(problem) {
    this.#last = undefined;
    this.#draft.keepResult(undefined);
    this.#isPending = true;
    if (problem.nextDie) this.#askForDie(problem.nextDie);
    else this.#showProblem(problem);
  }

  #askForDie(die) {
    this.#result.showQuestion(die, namesOf(this.form.actors()), (face) => {
      this.#isPending = false;
      this.#dice.addFace(face);
      this.play();
    });
    this.#result.reveal();
  }

  #showProblem(problem) {
    const unplaced = this.form.showFaults(problem.errors);
    const ofDice = unplaced.filter(({ pointer }) => pointer.startsWith("/dice"));
    const elsewhere = unplaced.filter((fault) => !ofDice.includes(fault));
    this.#result.showProblem(problem, elsewhere, this.ruleset);
    this.#result.reveal();
    clearFaults(this.#dice.element);
    for (const { detail } of ofDice) mark(this.#dice.detail, detail);
    this.element.querySelector("[aria-invalid]")?.focus();
  }
}
