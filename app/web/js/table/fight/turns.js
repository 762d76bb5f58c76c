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
    // Once the page has caught up, another press is another step.
    else if (!problem.isRefusal) problem.message = "No answer came. See how the fight stands before you press again.";
    throw problem;
  }
}

export const mayEndTurn = (table, fight) =>
  fight.status === "running" && (table.isGm || table.controls(table.character(fight.turn)));

/** Fallen monsters are passed over. A player's fallen character still has a turn, which may be for a death save. */
export async function endTurn(table, fight) {
  const { combatants, turn } = fight;
  const after = combatants.findIndex(({ character }) => character === turn) + 1;
  const coming = [...combatants.slice(after), ...combatants.slice(0, after)];
  const passed = coming.findIndex(({ character, status }) => !status?.down || table.character(character)?.owner);
  const skip = !coming[passed]?.status?.down;
  await step(table, fight, "next", { skip_down: skip });
  // The service skips all of the fallen or none, so on the way to a fallen player the GM steps over each monster.
  const now = table.fights.find(({ id }) => id === fight.id);
  if (!skip && passed > 0 && table.isGm && now?.turn === coming[0].character) await endTurn(table, now);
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

/** Only a GM knows that no unseen monster is left. */
export function victoryText(table, side) {
  if (side === "party" && !table.isGm) return "No foe in sight is standing";
  return `${sideName(side)} ${side === "foes" ? "win" : "wins"}`;
}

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
    h(
      "p",
      h("b", turnText(table, fight)),
      " ",
      h("span", `Round ${fight.round}`),
      won && h("strong.verdict", victoryText(table, won)),
    ),
    isUp && button("link", "Delay", () => attempt(() => step(table, fight, "delay"))),
    isUp && button("plain", "End turn", pass),
  );
}
