// Takes a call's changed sheets into its form, so that the next call goes on from there.

import { bench } from "../bench.js";
import { isRecord, put, steps } from "../json.js";

/** A commit has saved the stored characters' changes already, so they stay in the form as ids. */
export const hasLooseChanges = ({ changes, event }) => changes.some(({ character }) => !(event && character));

/** A call's own targets: not those who stand for another role. */
export const targetsIn = (form) => form.actors().filter(({ control }) => control.isTarget && !control.namesRole());

/** The targets that the call brought down, if they can make way for one who still stands. */
export function fallenIn(form, { statuses }) {
  const targets = targetsIn(form);
  const fallen = targets.filter(({ role }) => statuses?.[role]?.down);
  const isListed = ({ path }) => typeof path.at(-1) === "number";
  const heirs = targets.filter((one) => isListed(one) && !fallen.includes(one));
  // Closing up a list would change whom a role names.
  const { spends = [] } = form.read();
  if (fallen.length === targets.length || spends.length || form.actors().some(({ control }) => control.namesRole())) {
    return [];
  }
  return fallen
    .map((one) => (isListed(one) ? one : { ...one, heir: heirs.shift() }))
    .filter((one) => isListed(one) || one.heir);
}

/** The request that goes on from `resolution`. Each sheet is kept on the bench as well, for any other call. */
export function carried(form, game, resolution, names) {
  const { sheets, event } = resolution;
  const request = form.read();
  const firstRoles = new Map();
  for (const { role, path, control } of form.actors()) {
    const stored = control.stored();
    if (control.namesRole() || (event && stored)) continue;
    if (sheets[role] && firstRoles.has(stored)) {
      put(request, path, `role:${firstRoles.get(stored)}`); // one character must not become two
      continue;
    }
    if (stored) firstRoles.set(stored, role);
    const sheet = sheets[role] ? { ...sheets[role], name: stored?.name ?? sheets[role].name } : control.read();
    if (isRecord(sheet)) bench(game).set(`${names[role]} (carried)`, sheet);
    put(request, path, sheet);
  }
  makeWay(request, fallenIn(form, resolution));
  return request;
}

function makeWay(request, fallen) {
  const at = (path) => path.reduce((parent, step) => parent[step], request);
  for (const { path, heir } of fallen) if (heir) put(request, path, at(heir.path));
  const leaving = fallen.map((one) => (one.heir ?? one).path).toSorted((one, other) => other.at(-1) - one.at(-1));
  for (const path of leaving) at(path.slice(0, -1)).splice(path.at(-1), 1);
}

/** The names of the fields that a call has changed, and of those that they are in. */
export const changedFields = ({ changes }) => changes.flatMap(({ field }) => steps(field));
