// A character's sheet. With none named, it is that of whoever is up, and follows the turn.

import { attempt } from "../../attempt.js";
import { button, fill, h } from "../../dom.js";
import { loadRuleset } from "../../library.js";
import { credit } from "../../rules/rule.js";
import { turnBanner } from "../fight/turns.js";
import { goTo, reopen } from "../going.js";
import { playerOf } from "../roster.js";
import { standingBadge } from "../status.js";
import { belongingsCard } from "./belongings.js";
import { conditionsView } from "./conditions.js";
import { detailsCard, statsCard } from "./details.js";
import { sheetTools } from "./editing.js";
import { movesCard } from "./moves.js";
import { poolsView } from "./pools.js";
import { welcome } from "./welcome.js";

export async function sheetPage(table, id) {
  table.favour(id);
  const element = h("div.contents");
  const shown = () => (id ? table.character(id) : whoseUp(table));
  // These decide which parts a sheet has. The parts follow all else for themselves.
  const makeUp = () => [shown()?.id, shown()?.ruleset, table.controls(shown())];
  let drawing;

  async function draw() {
    const [character, wanted] = [shown(), JSON.stringify(makeUp())];
    const ruleset = character?.status && (await loadRuleset(character.ruleset));
    if (wanted !== JSON.stringify(makeUp())) return;
    const hadFocus = element.contains(document.activeElement);
    fill(
      element,
      ruleset ? sheetView(table, character, ruleset) : id || character ? goneView(character) : welcome(table),
    );
    if (hadFocus) element.closest("[tabindex]").focus({ preventScroll: true });
  }

  async function redraw() {
    const trouble = h("p");
    if (!(await attempt(draw, trouble)))
      fill(element, h("div.dead-end", trouble, button("plain", "Try again", reopen)));
  }

  table.onChange(element, makeUp, () => {
    drawing = redraw();
  });
  await drawing;
  return element;
}

function whoseUp(table) {
  const running = table.fights.filter(({ status }) => status === "running");
  return running.map(({ turn }) => table.character(turn)).find((one) => table.controls(one)) ?? table.favourite;
}

const goneView = (character) =>
  h(
    "div.dead-end",
    h("h1", character?.name ?? "Not at the table"),
    h(
      "p",
      character
        ? `Its ruleset, ${character.ruleset}, is no longer on this server.`
        : "This character is gone, or hidden.",
    ),
    h("a", { href: "#/table" }, "Back to the table"),
  );

function sheetView(table, first, ruleset) {
  const { id } = first;
  const now = () => table.character(id) ?? first; // it may be deleted a moment before its sheet is taken down
  const sheet = {
    table,
    ruleset,
    now,
    isMine: table.controls(first),
    play: (action, body) => table.commit(`/v1/${ruleset.game}/${action}`, body),
  };
  const live = (selector, draw) =>
    table.watch(h(selector), () => [now().revision, table.campaign.players_may_edit_sheets], draw);

  function heading() {
    const { name, status, visibility, unseen } = now();
    const labels = [playerOf(table, now()), ruleset.name, visibility === "gm" && "Hidden", unseen && "Unseen"];
    return [
      h("h1", name),
      h(
        "p.badges",
        standingBadge(status),
        labels.filter(Boolean).map((text) => h("span.badge", text)),
      ),
    ];
  }

  return h(
    "article.sheet",
    table.watch(
      h("div.contents"),
      () => table.fightOf(id),
      () => turnBanner(table, table.fightOf(id), id, goTo),
    ),
    h(
      "section.card.stack",
      { "aria-label": "Status" },
      h("header.sheet-head", live("div", heading), sheetTools(sheet)),
      live("div.stack", () => [poolsView(sheet), conditionsView(sheet)]),
    ),
    sheet.isMine && movesCard(sheet),
    live("div.contents", () => [statsCard(sheet), belongingsCard(sheet), detailsCard(sheet)]),
    credit(ruleset),
  );
}
