// The log, newest first, under a box to roll any dice in.

import { attempt } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { entryView } from "./entry.js";
import { rollBox } from "./roll-box.js";

export function logPanel(table) {
  const list = h("ol.entries", { "aria-label": "Events" });
  const drawn = new Set();

  // Entries are added at either end and never drawn again, so one that is being read stays as it is.
  function extend() {
    const first = table.events.findIndex(({ id }) => drawn.has(id));
    const fresh = (events) =>
      events
        .filter(({ id }) => !drawn.has(id))
        .map((event) => entryView(table, event))
        .toReversed();
    list.append(...fresh(table.events.slice(0, Math.max(first, 0))));
    list.prepend(...fresh(table.events.slice(Math.max(first, 0))));
    for (const { id } of table.events) drawn.add(id);
  }

  return h(
    "section.log",
    { "aria-label": "Log", tabindex: -1 },
    rollBox(table),
    table.onChange(list, () => table.events.length, extend),
    table.watch(
      h("div"),
      () => table.hasEarlierEvents,
      () => table.hasEarlierEvents && button("plain", "Earlier events", () => attempt(() => table.readEarlierEvents())),
    ),
  );
}

/** The last thing that happened, for a screen reader, and for a phone that is on another pane. */
export function latestLine(table) {
  const last = () => table.events.at(-1);
  return table.watch(
    h("div.latest", { role: "status" }),
    () => last()?.id,
    () => last() && h("a", { href: "#/table/log", tabindex: -1 }, last().summary),
  );
}
