// The character builder, for any game. The API judges everything: `choices` says what is open, `validate` what is wrong.

import { Problem } from "../api.js";
import { askThen, attempt } from "../attempt.js";
import { button, fill, h, refill } from "../dom.js";
import { labelled } from "../fields.js";
import { Build } from "./build.js";
import { byHandFold } from "./by-hand.js";
import { marketPanel } from "./market.js";
import { faultList, standingView, warningList } from "./standing.js";
import { startsPanel } from "./starts.js";
import { anchoredIn } from "./steady.js";

/**
 * `save({name, sheet})` may throw a `Problem`. `extras` goes beside its button.
 * The element has `open(name, sheet)`, to go on with a character that was made before.
 */
export function characterBuilder({ ruleset, draftName, saveText, save, extras }) {
  const element = h("div.builder");
  const steadily = anchoredIn(element);
  const build = new Build(ruleset, draftName, element, () => steadily(show));
  const panels = [startsPanel, marketPanel, byHandFold].map((panel) => panel({ ruleset, build }));
  const [starts, market, byHand] = panels;

  const name = h("input", { value: build.name, maxlength: 100, autocomplete: "off", oninput: rename });
  const standing = h("section.card.standing", { "aria-label": "The character", tabindex: -1 });
  const verdict = button("judgement", "", showStanding, { hidden: true });
  const undo = button("plain", "Undo", () => build.canUndo && build.undo(), { "data-repeats": true });
  const [trouble, refusal] = [h("div.trouble", { role: "alert" }), h("p.fault", { role: "alert" })];
  let isSaving = false;

  function rename() {
    build.name = name.value;
    fill(refusal);
  }

  function showStanding() {
    standing.scrollIntoView({ block: "start" });
    standing.focus({ preventScroll: true });
  }

  function show() {
    const { choices, problem } = build;
    if (name.value !== build.name) name.value = build.name;
    for (const panel of panels) panel.show();
    refill(standing, choices ? standingView(build, ruleset, market.go) : h("p.waiting", "Not checked yet."));
    refill(trouble, problem && troubleView(problem, build));
    fill(refusal);
    undo.ariaDisabled = build.canUndo ? null : "true";
    const [text, mood] = problem ? ["Not checked", "bad"] : verdictOn(build);
    verdict.hidden = false;
    fill(verdict, h(`span.badge.${mood}`, text));
  }

  async function store() {
    const given = build.name.trim();
    await save({ name: given, sheet: { ...build.draft, name: given } });
    build.forget();
  }

  async function saveIfReady() {
    if (!(await build.settled())) throw new Problem({ detail: "It is not saved, as it could not be checked." });
    if (build.name.trim() === "") {
      name.focus();
      throw new Problem({ detail: "Give the character a name." });
    }
    const faults = faultList(build, ruleset);
    // What a ready-made character is warned of is its author's choice.
    const warnings = !build.line && warningList(build, ruleset);
    const heading = faults ? "This character is not ready" : "Is this character finished?";
    if (faults || warnings) askThen(heading, [faults, warnings], `${saveText} anyway`, store);
    else await store();
  }

  async function pressSave() {
    if (isSaving) return;
    isSaving = true;
    await attempt(saveIfReady, refusal).finally(() => (isSaving = false));
  }

  const again = button("plain", "New character", () => build.startAgain());
  fill(
    element,
    h(
      "div.builder-body",
      h("div.card.outset", h("div.naming", labelled("Name", name), again), starts.element),
      h("div.making", market.element, byHand.element),
      standing,
    ),
    h(
      "div.save-bar",
      trouble,
      refusal,
      h("div.row", verdict, undo, extras && h("div.extras", extras), button("primary", saveText, pressSave)),
    ),
  );
  fill(standing, h("p.waiting", "Loading…"));
  build.judge();
  return Object.assign(element, { open: (given, sheet) => build.open(given, sheet) });
}

function verdictOn({ verdict: { violations, warnings }, unanswered }) {
  const wrong = violations.length + unanswered.length;
  if (wrong) return [`${wrong} to do`, "bad"];
  return warnings.length ? [`${warnings.length} to check`, "notable"] : ["Legal", "good"];
}

const troubleView = (problem, build) =>
  problem.isRefusal
    ? h("p", build.complaint, !build.choices && " Undo goes back, and New character starts afresh.")
    : [h("p", problem.message), button("plain", "Try again", () => build.judge())];
