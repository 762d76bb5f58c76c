// Whose turn it is, who has won, and the steps that move a fight on.

import { askThen, attempt } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { checkbox } from "../../fields.js";
import { title } from "../../words.js";

/** Each step names the revision that it was taken on, so two people who end one turn skip nobody. */
export async function step(table, fight, name, body = {}) {
  const [method, path] = name
    ? ["POST", `/v1/encounters/${fight.id}/${name}`]
    : ["PATCH", `/v1/encounters/${fight.id}`];
  try {
    return await table.write(method, path, body, { revision: fight.revision });
  } catch (problem) {
    if (problem.code === "stale_revision")
      problem.message = "The fight had moved on already. This is how it stands now.";
    throw problem;
  }
}

export const mayEndTurn = (table, fight) =>
  fight.status === "running" && (table.isGm || table.controls(table.character(fight.turn)));

/** Fallen monsters are passed over. A player's fallen character still has a turn, which may be for a death save. */
export function endTurn(table, fight) {
  const { combatants, turn } = fight;
  const after = combatants.findIndex(({ character }) => character === turn) + 1;
  const coming = [...combatants.slice(after), ...combatants.slice(0, after)];
  const next = coming.find(({ character, status }) => !status?.down || table.character(character)?.owner);
  return step(table, fight, "next", { skip_down: !next?.status?.down });
}

export function turnText(table, { status, turn }) {
  if (status !== "running") return "Waiting for initiative";
  if (!turn) return "Something else is moving";
  return table.character(turn)?.owner === table.me.id
    ? `Your turn, ${table.nameOf(turn)}`
    : `${table.nameOf(turn)}'s turn`;
}

export const sideName = (side) => ({ party: "The party", foes: "The foes" })[side] ?? title(side);

/** The one side with anyone standing, as far as this member can see. */
export function winner({ combatants, status }) {
  const sides = (some) => [...new Set(some.map(({ side }) => side))];
  const standing = sides(combatants.filter((one) => !one.status?.down));
  return status === "running" && standing.length === 1 && sides(combatants).length > 1 ? standing[0] : undefined;
}

export const victoryText = (side) => `${sideName(side)} ${side === "foes" ? "win" : "wins"}`;

export function endFight(table, { id }) {
  const contents = [
    h("p", "Whatever lasts for a fight ends with it."),
    checkbox("Clear away its monsters, and any loot still on them", { name: "clear", checked: true }),
  ];
  askThen("End the fight", contents, "End it", ({ clear }) =>
    table.write("POST", `/v1/encounters/${id}/end`, { remove_npcs: Boolean(clear) }),
  );
}

/** Above a sheet, so that a phone need not leave it to take a turn. */
export function turnBanner(table, fight, id, afterTurn) {
  if (fight?.status !== "running") return null;
  const won = winner(fight);
  const isUp = fight.turn === id && mayEndTurn(table, fight);
  const pass = async () => (await attempt(() => endTurn(table, fight))) && afterTurn();
  return h(
    isUp || won ? "div.turn.up" : "div.turn",
    h("p", h("b", won ? victoryText(won) : turnText(table, fight)), " ", h("span", `Round ${fight.round}`)),
    isUp && !won && button("link", "Delay", () => attempt(() => step(table, fight, "delay"))),
    isUp && button("plain", "End turn", pass),
  );
}
