// Whom a character's moves can be aimed at.

/** Those in its fight, standing foes first, and then the rest of its game. Each is `{id, label, isFoe, status}`. */
export function targetsOf(table, actor) {
  const combatants = table.fightOf(actor.id)?.combatants ?? [];
  const side = combatants.find(({ character }) => character === actor.id)?.side;
  const fighting = combatants.map((one) => target(one.character, one, one.side !== side && !one.status?.down));
  const apart = table.characters.filter(
    ({ id, game }) => game === actor.game && !fighting.some((one) => one.id === id),
  );
  return [
    ...fighting.toSorted((one, other) => other.isFoe - one.isFoe),
    ...apart.map((one) => target(one.id, one, false)),
  ];
}

function target(id, { name, status }, isFoe) {
  const health = status?.pools[0];
  const state = status?.down ? " (down)" : health ? ` (${health.current}/${health.max})` : "";
  return { id, label: name + state, isFoe, status };
}

export const isForActors = ({ type }) => type === "actor" || type === "actors";

export const fieldOf = ({ pointer }) => pointer.slice(1);

/** The need that the chosen target answers. Healing is not for foes, so it is left to ask. */
export const aimOf = ({ kind, needs }) =>
  kind === "heal" ? undefined : needs.find((need) => need.required && isForActors(need));

export function aimedBody(move, targetId) {
  const aim = targetId && aimOf(move);
  return aim ? { ...move.body, [fieldOf(aim)]: aim.type === "actors" ? [targetId] : targetId } : move.body;
}
