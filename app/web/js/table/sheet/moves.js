// A character's moves as buttons, with the odds of each attack, or the reason that a move is closed.

import { ask, get, Problem } from "../../api.js";
import { button, card, fill, h, refill } from "../../dom.js";
import { labelled, select } from "../../fields.js";
import { latest } from "../../latest.js";
import { plainly } from "../state.js";
import { briefOdds, hasOdds, playMove } from "./move-dialog.js";
import { aimedBody, aimOf, fieldOf, isThreat, targetsOf } from "./targets.js";

const KINDS = {
  attack: "Attacks",
  cast: "Spells",
  heal: "Healing",
  check: "Checks",
  other: "Other moves",
  rest: "Rest",
  buy: "Buying",
  advance: "Advancement",
};
const AIMED_KINDS = ["attack", "cast"];
const FEW = 6;

// By character, for as long as the page lives: a GM comes back to each monster with its victim still chosen.
const lastTargets = new Map();

export function movesCard(sheet) {
  const { table, now } = sheet;
  const groups = h("div.move-groups");
  const targets = () => targetsOf(table, now()).filter(({ id }) => id !== now().id);

  function target() {
    const chosen = targets().find(({ id }) => id === lastTargets.get(now().id));
    const foe = targets().find(isThreat);
    return chosen && !(chosen.isFoe && chosen.isDown && foe) ? chosen : foe;
  }

  function aim({ target: { value } }) {
    lastTargets.set(now().id, value);
    table.announce();
  }

  const picker = () => {
    const choices = [...(target() ? [] : [["", "Choose…"]]), ...targets().map(({ id, label }) => [id, label])];
    return (
      targets().length > 0 && labelled("Target", select(choices, target()?.id, { onchange: aim, "data-key": "target" }))
    );
  };
  let shown;

  function show(moves) {
    // An event elsewhere seldom changes them, and buttons that are made afresh would lose a press that is under way.
    const state = JSON.stringify([moves, target(), now().revision]);
    if (state === shown) return;
    shown = state;
    const ofKind = (kind) => moves.filter((move) => (move.kind in KINDS ? move.kind : "other") === kind);
    refill(
      groups,
      Object.keys(KINDS).map((kind) => groupView(sheet, kind, ofKind(kind), target)),
    );
    showOdds(sheet, groups, moves, target());
  }

  function refuse({ message }) {
    shown = undefined;
    fill(
      groups,
      h("p.notice", message),
      button("plain", "Try again", () => list()),
    );
  }

  const list = latest(groups, {
    ask: () => judgedMoves(now().id, target()),
    answered: show,
    refused: refuse,
  });
  // A miss changes no sheet, but it may use up a strict table's turn. So any event may change the moves.
  table.onChange(groups, () => [table.events.at(-1)?.id, now().revision, target(), table.isConnected], list);
  const element = card(
    "Moves",
    table.watch(h("div.aim"), () => [targets(), target()?.id], picker),
    groups,
  );
  element.classList.add("moves-card");
  return element;
}

/** Moves that still ask for their target, but are open or closed as they are against the chosen one. */
async function judgedMoves(id, target) {
  const path = `/v1/characters/${id}/moves`;
  const [{ items }, aimed] = await Promise.all([get(path), target?.status && get(`${path}?target=${target.id}`)]);
  return items.map((move) => {
    const aim = aimOf(move, target);
    const verdict = aim && aimed?.items.find((one) => one.id === move.id);
    if (!verdict || (move.available && !aim.required)) return move;
    return { ...move, available: verdict.available, reason: verdict.reason };
  });
}

function groupView(sheet, kind, moves, target) {
  if (moves.length === 0) return null;
  const reasons = new Set(moves.map(({ reason }) => reason));
  const [shared] = reasons.size === 1 && moves.length > 1 ? reasons : [];
  const isAnyOpen = moves.some(({ available }) => available);
  const isFighting = sheet.table.fightOf(sheet.now().id)?.status === "running";
  const isHandy =
    isAnyOpen &&
    (isFighting ? moves.length <= FEW && ["heal", "other"].includes(kind) : kind === "check" || moves.length <= FEW);

  const moveButton = (move) =>
    button(
      "move",
      [h("b", move.label), h("span.move-note", !shared && plainly(move.reason))],
      () => move.available && playMove(sheet, move, target()),
      { "data-key": move.id, "aria-disabled": !move.available && "true" },
    );
  return h(
    "details.more",
    { open: AIMED_KINDS.includes(kind) || isHandy },
    h("summary", { "data-key": `${kind} ${isHandy}` }, h("b", KINDS[kind]), " ", h("span.count", moves.length)),
    shared && h("p.move-note", plainly(shared)),
    h("div.moves", { "data-kind": kind, role: "group", "aria-label": KINDS[kind] }, moves.map(moveButton)),
  );
}

/** One at a time, as the service works on only a few odds at once. */
async function showOdds(sheet, groups, moves, target) {
  const isReady = (move) => move.needs.every((need) => !need.required || fieldOf(need) in aimedBody(move, target));
  const wanted = moves.filter(
    (move) => move.available && AIMED_KINDS.includes(move.kind) && hasOdds(sheet.ruleset, move) && isReady(move),
  );
  const notes = wanted.map((move) => [move, groups.querySelector(`[data-key="${CSS.escape(move.id)}"] .move-note`)]);
  for (const [move, note] of notes) {
    if (!groups.contains(note)) return;
    if (aimOf(move, target) && !target.status) continue;
    try {
      fill(note, briefOdds(await ask(`${move.path}/odds`, aimedBody(move, target))));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.isRefusal) fill(note, error.message);
    }
  }
}
