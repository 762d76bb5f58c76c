// A phone has the log on another pane, and whoever rolled wants to see the dice, and perhaps spend on them.

import { button, dialog, h } from "../../dom.js";
import { entryView } from "./entry.js";

export function showIfOutOfSight(table, id) {
  const event = table.events.find((one) => one.id === id);
  if (!event?.rolls.length || document.querySelector(".log").checkVisibility()) return;
  const amended = () => table.events.reduce((last, one) => (one.amends === last.id ? one : last), event);
  const entry = table.watch(
    h("ol.entries"),
    () => amended().id,
    () => entryView(table, amended()),
  );
  const done = button("primary", "Done", () => element.close());
  const element = dialog("The roll", h("h2", "The roll"), entry, done);
  done.focus();
}
