// Making a move: what it still needs, its odds, and the roll.

import { ask } from "../../api.js";
import { actionForm, attempt } from "../../attempt.js";
import { dialog, fill, focusFirst, h } from "../../dom.js";
import { checkbox, labelled, select } from "../../fields.js";
import { latest } from "../../latest.js";
import { memory } from "../../memory.js";
import { askForDie } from "../../result/dice.js";
import { headline, oddsView } from "../../result/odds.js";
import { percent } from "../../words.js";
import { showIfOutOfSight } from "../log/roll-dialog.js";
import { moveOptions } from "./move-options.js";
import { aimedBody, fieldOf, isForActors, targetsOf } from "./targets.js";

const OWN_DICE = "rolls own dice";

export const hasOdds = (ruleset, { path }) => ruleset.actions.some((action) => action.path === path && action.odds);

/** These three fields mean the same in every game that has them. */
export function briefOdds(odds) {
  const { hit, success, damage } = odds.fields;
  const parts = [
    hit?.mean != null && `${percent(hit.mean)} to hit`,
    !hit && success?.mean != null && `${percent(success.mean)} to succeed`,
    damage?.mean > 0 && `${damage.mean.toFixed(1)} damage on average`,
  ].filter(Boolean);
  const inDoubt = Object.entries(odds.fields).filter(([, { distribution }]) => distribution.length > 1);
  return parts.length ? parts.join(" · ") : headline({ fields: Object.fromEntries(inDoubt) });
}

export function playMove(sheet, move, target) {
  const { table, ruleset, now } = sheet;
  const targets = targetsOf(table, now());
  const start = aimedBody(move, target);
  // A move that is for oneself names the actor's role as its target.
  const whoIs = (actor) => (actor.startsWith("role:") ? now().id : actor);
  const given = (need) => (isForActors(need) ? [start[fieldOf(need)] ?? []].flat().map(whoIs) : start[fieldOf(need)]);
  const asked = move.needs.map((need) => ({ need, ...needControl(need, given(need), targets) }));
  const answers = () =>
    asked.map(({ need, read }) => [fieldOf(need), read()]).filter(([, value]) => value !== undefined);
  const edited = () => rolls && askOdds({ afterPause: true });
  const options = moveOptions(sheet, move, edited);
  const body = () => ({ ...options.read(), ...move.body, ...Object.fromEntries(answers()) });
  const missing = () => asked.find(({ need, read }) => need.required && read() === undefined)?.need;
  const rolls = hasOdds(ruleset, move);
  const [brief, odds] = [h("p.brief", { role: "status" }), h("div.odds")];

  const askOdds = latest(odds, {
    ask: async () => !missing() && ask(`${move.path}/odds`, body()),
    answered(answer) {
      fill(brief, answer ? briefOdds(answer) : `The odds wait for: ${missing().label}.`);
      fill(odds, answer && oddsView(answer));
    },
    refused({ message }) {
      const isHidden = targets.some(({ id, status }) => !status && answers().flat(2).includes(id));
      fill(brief, isHidden ? "No odds: the target's sheet is hidden." : message);
      fill(odds);
    },
  });

  async function commit(request) {
    const { event: id } = await table.commit(move.path, request);
    element.close();
    showIfOutOfSight(table, id);
  }

  /** The service says which die it wants next, until it has them all. */
  async function commitWithFaces(request, faces) {
    try {
      await commit({ ...request, dice: { faces } });
    } catch (problem) {
      if (!problem.nextDie) throw problem;
      const fault = h("p.fault", { role: "alert" });
      const answer = (face) => attempt(() => commitWithFaces(request, [...faces, face]), fault);
      form.hidden = true;
      focusFirst(fill(tray, askForDie(problem.nextDie, answer, { nameOf: namesIn(table, request) }), fault));
    }
  }

  function submit({ secret, own }) {
    const request = { ...body(), visibility: secret ? "gm" : undefined };
    if (mayUseOwnDice) memory.set(OWN_DICE, Boolean(own));
    return own ? commitWithFaces(request, []) : commit(request);
  }

  const mayUseOwnDice = rolls && (table.isGm || table.campaign.players_may_supply_dice);
  const mayState = table.isGm || table.campaign.players_may_state_numbers;
  const launch = h("button.primary", rolls ? "Roll" : "Do it");
  const buttons = [
    launch,
    mayUseOwnDice && checkbox("With my own dice", { name: "own", checked: memory.get(OWN_DICE) }),
    table.isGm && checkbox("In secret", { name: "secret" }),
  ];
  const fields = h(
    "div.needs",
    { oninput: edited },
    asked.map((one) => one.element),
  );
  const form = actionForm([asked.length > 0 && fields, mayState && options.element, rolls && brief], buttons, submit);
  const tray = h("div.contents");
  const element = dialog(move.label, h("p.eyebrow", now().name), h("h2", move.label), form, tray, rolls && odds);
  if (missing()) focusFirst(asked.find(({ need }) => need === missing()).element);
  else launch.focus();
  if (rolls) askOdds();
}

/** A role such as `targets.0` is a path into the request, to a character's id. */
const namesIn = (table, request) => (role) =>
  table.nameOf(role.split(".").reduce((part, step) => part?.[step], request));

/** `read` gives undefined until it is answered. */
function needControl({ label, type, required, choices }, given, targets) {
  if (type === "actors") {
    const boxes = targets.map((one) => checkbox(one.label, { value: one.id, checked: given.includes(one.id) }));
    const element = h("fieldset.targets", h("legend.label", label), boxes);
    const ticked = () => [...element.querySelectorAll(":checked")].map(({ value }) => value);
    return { element, read: () => (ticked().length ? ticked() : undefined) };
  }
  const offered = type === "actor" ? targets.map((one) => ({ value: one.id, label: one.label })) : choices;
  if (offered) {
    const options = [["", required ? "Choose…" : "—"], ...offered.map((one, place) => [String(place), one.label])];
    const chosen = type === "actor" ? given[0] : given;
    const list = select(options, String(offered.findIndex(({ value }) => value === chosen)), { required });
    return { element: labelled(label, list), read: () => offered[list.value]?.value };
  }
  const input = h("input", { type: "number", required, value: given });
  return { element: labelled(label, input), read: () => (input.value === "" ? undefined : Number(input.value)) };
}
