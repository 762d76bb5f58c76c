// Redrawing a list under someone's finger.

const known = new WeakMap();

/**
 * Give `parent` an element for each of `items`. One that is there stays, so that no press or typing is cut short.
 * `make` gives `{element, show}`, and `show` gets the item every time.
 */
export function keepInStep(parent, items, keyOf, make) {
  const before = known.get(parent) ?? new Map();
  const now = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? make(item)]));
  known.set(parent, now);
  for (const [key, { element }] of before) if (!now.has(key)) element.remove();
  for (const [index, { element }] of [...now.values()].entries()) {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  }
  for (const item of items) now.get(keyOf(item)).show(item);
}

/** Gives a function that runs `redraw`, and scrolls so that what was last used in `root` stays where it is. */
export function anchoredIn(root) {
  let used = [];
  function note({ target }) {
    used = [target, target.closest("[data-anchor]")];
  }
  for (const kind of ["click", "input"]) root.addEventListener(kind, note, { capture: true });

  return (redraw) => {
    const places = used.filter(Boolean).map((one) => [one, one.getBoundingClientRect()]);
    redraw();
    const [anchor, was] = places.find(([one]) => one.isConnected) ?? [];
    if (anchor && was.bottom > 0 && was.top < innerHeight) scrollBy(0, anchor.getBoundingClientRect().top - was.top);
  };
}
