// Sheets that earlier calls changed or the builder made. Any actor of the same game can be one of them.

import { memory } from "./memory.js";

/** A game's sheets, by what to call them. They are read afresh each time, as another tab may have kept one. */
export function bench(game) {
  const place = `bench ${game}`;
  const sheets = () => new Map(memory.get(place));
  const others = (name) => [...sheets()].filter(([other]) => other !== name);
  return {
    names: () => [...sheets().keys()],
    has: (name) => sheets().has(name),
    get: (name) => sheets().get(name),
    /** Gives false if the browser has no room. */
    set: (name, sheet) => memory.set(place, [...sheets().set(name, sheet)]),
    delete: (name) => memory.set(place, others(name)),
  };
}
