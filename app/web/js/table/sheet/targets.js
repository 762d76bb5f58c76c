// Whom a character's moves can be aimed at.

/** Those in its fight, standing foes first, and then the rest of its game. Each is `{id, label, isFoe, isDown, status}`. */
export function targetsOf(table, actor) {
  const combatants = table.fightOf(actor.id)?.combatants ?? [];
  const side = combatants.find(({ character }) => character === actor.id)?.side;
  const fighting = combatants.map((one) => target(one.character, one, one.side !== side));
  const apart = table.characters.filter(
    ({ id, game }) => game === actor.game && !fighting.some((one) => one.id === id),
  );
  return [
    ...fighting.toSorted((one, other) => isThreat(other) - isThreat(one)),
    ...apart.map((one) => target(one.id, one, false)),
  ];
}

function target(id, { name, status }, isFoe) {
  const health = status?.pools[0];
  const state = status?.down ? " (down)" : health ? ` (${health.current}/${health.max})` : "";
  return { id, label: name + state, isFoe, isDown: Boolean(status?.down), status };
}

export const isThreat = ({ isFoe, isDown }) => isFoe && !isDown;

export const isForActors = ({ type }) => type === "actor" || type === "actors";

export const fieldOf = ({ pointer }) => pointer.slice(1);

/** The need that the chosen target answers. Help is not aimed at a foe: it is left to ask, or is for oneself. */
export function aimOf({ kind, needs }, target) {
  const need = target && (needs.find((one) => isForActors(one) && one.required) ?? needs.find(isForActors));
  if (!need) return undefined;
  const isHelp = kind === "heal" || (kind === "cast" && !need.required);
  return (isHelp ? !target.isFoe : need.required) ? need : undefined;
}

export function aimedBody(move, target) {
  const aim = aimOf(move, target);
  return aim ? { ...move.body, [fieldOf(aim)]: aim.type === "actors" ? [target.id] : target.id } : move.body;
}
