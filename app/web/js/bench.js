// Sheets that earlier calls changed or the builder made. Any actor of the same game can be one of them.

const benches = new Map();

/** A game's sheets, by what to call them. */
export function bench(game) {
  if (!benches.has(game)) benches.set(game, new Map());
  return benches.get(game);
}
