// The log, newest first, under a box to roll any dice in.

import { attempt } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { entryView } from "./entry.js";
import { rollBox } from "./roll-box.js";

export function logPanel(table) {
  const list = h("ol.entries", { "aria-label": "Events" });
  const drawn = new Map();

  // An entry is never drawn again, so one that is being read stays as it is.
  function extend() {
    for (const [event, entry] of drawn) if (!table.events.includes(event) && drawn.delete(event)) entry.remove();
    let older = null;
    for (const event of table.events) {
      if (!drawn.has(event)) drawn.set(event, list.insertBefore(entryView(table, event), older));
      older = drawn.get(event);
    }
  }

  return h(
    "section.log",
    { "aria-label": "Log", tabindex: -1 },
    rollBox(table),
    table.onChange(list, () => table.events.map(({ id, redacted }) => [id, redacted]), extend),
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
    () => [last()?.id, last()?.summary],
    () => last() && h("a", { href: "#/table/log", tabindex: -1 }, last().summary),
  );
}
