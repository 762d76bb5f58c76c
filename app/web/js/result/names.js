// The people in a call, by name. The API knows them by role, such as `participants.1`.

import { roleTitle } from "../words.js";

// These fields of an outcome give a place in one of the request's lists, in every game that has them.
const PLACES = new Map([["first", "combatants"]]);

/** From role to name, for a form's `actors()`. Namesakes are numbered, and whoever has no name goes by their role. */
export function namesOf(actors) {
  const people = [];
  const personOf = new Map();
  for (const { role, control } of actors.filter(({ control }) => !control.namesRole())) {
    const stored = control.stored();
    const person = (stored && people.find((one) => one.stored === stored)) || { stored };
    person.name ??= control.name() ?? roleTitle(role);
    if (!people.includes(person)) people.push(person);
    personOf.set(role, person);
  }

  function told(person) {
    const namesakes = people.filter(({ name }) => name === person.name);
    return namesakes.length > 1 ? `${person.name} ${namesakes.indexOf(person) + 1}` : person.name;
  }

  const named = actors.map(({ role, control }) => [role, personOf.get(control.namesRole() ?? role)]);
  return Object.fromEntries(named.filter(([, person]) => person).map(([role, person]) => [role, told(person)]));
}

export const namer = (names) => (role) => (Object.hasOwn(names, role) ? names[role] : roleTitle(role));

/** Whoever the value of an outcome's field stands for, if anyone. */
export function personMeant(names, field, value) {
  const role = PLACES.has(field) && typeof value === "number" ? `${PLACES.get(field)}.${value}` : value;
  return typeof role === "string" && Object.hasOwn(names, role) ? names[role] : undefined;
}
