// Takes a call's changed sheets into its form, so that the next call goes on from there.

import { bench } from "../bench.js";
import { put, steps } from "../json.js";
import { roleTitle } from "../words.js";

/** A commit has saved the stored characters' changes already, so they stay in the form as ids. */
export const hasLooseChanges = ({ changes, event }) => changes.some(({ character }) => !(event && character));

/** Gives the function that carries one resolution into `form`. */
export function carrier(form, game) {
  const [carried, changed] = [new Set(), new Set()];

  // A returned sheet spells out every field. Its zeros and empty lists are of interest only once they have changed.
  function isRoutine(path) {
    const name = path.join("/");
    const isInside = (outer) => name.startsWith(`${outer}/`);
    return [...carried].some(isInside) && ![...changed].some((field) => `${field}/`.startsWith(`${name}/`));
  }

  return ({ sheets, changes, event }) => {
    const request = form.read();
    const firstRoles = new Map();
    for (const { role, path, control } of form.actors()) {
      const stored = control.stored();
      if (!sheets[role] || control.namesRole() || (event && stored)) continue;
      if (firstRoles.has(stored)) {
        put(request, path, `role:${firstRoles.get(stored)}`); // one character must not become two
        continue;
      }
      if (stored) firstRoles.set(stored, role);
      const sheet = { ...sheets[role], name: stored?.name ?? sheets[role].name };
      put(request, path, sheet);
      bench(game).set(sheet.name ? `${sheet.name} (${roleTitle(role)})` : roleTitle(role), sheet);
      carried.add(path.join("/"));
      for (const { actor, field } of changes) if (actor === role) changed.add([...path, ...steps(field)].join("/"));
    }
    form.load(request, isRoutine);
  };
}
