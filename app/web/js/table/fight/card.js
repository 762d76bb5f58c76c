// Each fight: its order, whose turn it is, and how everyone fares.

import { askThen, attempt } from "../../attempt.js";
import { button, card, dialog, h } from "../../dom.js";
import { checkbox, selectField } from "../../fields.js";
import { title } from "../../words.js";
import { goTo } from "../going.js";
import { glanceView, sheetLink } from "../status.js";
import { chanceMeter } from "./chance.js";
import { endFight, endTurn, mayEndTurn, sideName, step, turnText, victoryText, winner } from "./turns.js";

export function fightCards(table) {
  const setUp = (text) => h("a.plain", { href: "#/table/fight" }, text);
  const draw = () =>
    table.fights.length
      ? table.fights.map((fight) => fightCard(table, fight))
      : table.isGm && card("Fight", h("div.row", setUp("Set up a fight")));
  const owners = () => table.characters.map(({ id, owner, visibility }) => [id, owner, visibility]);
  return table.watch(h("div.contents"), () => [table.fights, owners()], draw);
}

function fightCard(table, fight) {
  const { name, status, round, party, visibility, combatants } = fight;
  const won = winner(fight);
  return h(
    "section.card.fight",
    { "aria-label": "Fight" },
    h(
      "header",
      h("h2", name),
      visibility === "gm" && h("span.badge.notable", "Secret"),
      status === "running" && h("span.badge", `Round ${round}`),
      Object.entries(party).map(([what, value]) => h("span.badge", `${title(what)} ${value}`)),
    ),
    won && h("p.verdict", victoryText(table, won)),
    h("p.muted", turnText(table, fight)),
    h(
      "ol.people",
      { "aria-label": "Order" },
      combatants.map((one, place) => combatantRow(table, fight, one, place)),
    ),
    h("div.row", mainButton(table, fight, won)),
    table.isGm && gmLinks(table, fight, won),
  );
}

function combatantRow(table, fight, combatant, place) {
  const { character: id, name, side, status, unseen } = combatant;
  const isHidden = !status || table.character(id)?.visibility === "gm";
  const badges = [unseen && h("span.badge.notable", "Unseen"), isHidden && h("span.badge", "Hidden")];
  return h(
    side === "party" ? "li" : "li.foe",
    { "aria-label": `${name}, ${side}`, "aria-current": fight.turn === id && "true", "data-down": status?.down },
    glanceView(status ? sheetLink(id, name) : h("span.name", name), status, badges),
    table.isGm &&
      h(
        "div.handles",
        orderButtons(table, fight, place),
        button("icon", "⋯", () => combatantMenu(table, fight, combatant), { "aria-label": `More for ${name}` }),
      ),
  );
}

function orderButtons(table, fight, place) {
  const ids = fight.combatants.map(({ character }) => character);
  const mover = (text, word, to) => {
    const isPossible = fight.status === "running" && to in ids;
    const order = isPossible && ids.with(place, ids[to]).with(to, ids[place]);
    return button("icon", text, () => isPossible && attempt(() => step(table, fight, "", { order })), {
      "aria-label": `Move ${fight.combatants[place].name} ${word}`,
      "aria-disabled": !isPossible && "true",
    });
  };
  return [mover("↑", "earlier", place - 1), mover("↓", "later", place + 1)];
}

function combatantMenu(table, fight, { character: id, name, unseen }) {
  const isHidden = table.character(id)?.visibility === "gm";
  const show = () => table.write("PATCH", `/v1/characters/${id}`, { visibility: isHidden ? "all" : "gm" });

  function choice(text, action) {
    return button("plain", text, () => {
      menu.close();
      attempt(action);
    });
  }

  const menu = dialog(
    name,
    h("h2", name),
    unseen && choice("Reveal it to the players", () => step(table, fight, "", { reveal: [id] })),
    choice(isHidden ? "Show players its sheet" : "Hide its sheet from players", show),
    fight.status === "running" &&
      fight.turn !== id &&
      choice("Give it the turn", () => step(table, fight, "", { turn: id })),
    choice("Take it out of the fight", () => step(table, fight, "leave", { character: id })),
  );
}

function mainButton(table, fight, won) {
  const key = { "data-key": fight.id }; // one button in three guises, so that it keeps the focus
  if (table.isGm && won) return button("primary", "End the fight", () => endFight(table, fight), key);
  if (table.isGm && fight.status === "gathering")
    return button("primary", "Roll initiative", () => rollInitiative(table, fight), key);
  const pass = async () =>
    (await attempt(() => endTurn(table, fight))) && location.hash.includes("/character/") && goTo();
  return mayEndTurn(table, fight) && button("primary", "Next turn", pass, key);
}

function gmLinks(table, fight, won) {
  const open = () => attempt(() => step(table, fight, "", { visibility: "all" }));
  return h(
    "div.row.links",
    fight.visibility === "gm" && fight.status === "running" && button("link", "Show the players", open),
    h("a.link", { href: `#/table/fight/${fight.id}` }, "Add more"),
    !won && button("link", "Odds from here", () => showOdds(fight)),
    !won && button("link", "End the fight", () => endFight(table, fight)),
    h("a.link", { href: "#/table/fight" }, "Another fight"),
  );
}

export const surpriseField = (sides) =>
  selectField("Caught by surprise", "surprised", [["", "Nobody"], ...sides.map((side) => [side, sideName(side)])]);

function rollInitiative(table, fight) {
  const sides = [...new Set(fight.combatants.map(({ side }) => side))];
  const contents = [
    surpriseField(sides),
    fight.visibility === "gm" && checkbox("Show it to the players", { name: "open", checked: true }),
  ];
  askThen("Roll initiative", contents, "Roll", async ({ surprised, open }) => {
    const now = () => table.fights.find(({ id }) => id === fight.id) ?? fight;
    if (open && now().visibility === "gm") await step(table, now(), "", { visibility: "all" });
    await step(table, now(), "initiative", { surprised: surprised || undefined });
  });
}

function showOdds({ id }) {
  const meter = chanceMeter();
  dialog("Odds from here", h("h2", "Odds from here"), meter.element);
  meter.show(`/v1/encounters/${id}/odds`, {});
}
