// The quick ways to a character: take a ready-made one, or roll one as the game says.

import { attempt } from "../attempt.js";
import { button, fill, h } from "../dom.js";
import { title } from "../words.js";

export function startsPanel({ ruleset, build }) {
  const lines = ruleset.ofKind("npc").filter(({ data }) => data.playable);
  const buttons = lines.map((line) => button("chip", line.name, () => build.recruit(line), { title: line.text }));
  const [about, how, result] = [h("p.muted"), h("p.muted"), h("p.rolled", { role: "status" })];
  const roll = button("plain", "", () => attempt(rollOne));
  const rolling = h("div.start", { hidden: true }, h("div.row", roll), how, result);
  const element = h(
    "div.contents",
    lines.length > 0 &&
      h(
        "section.start",
        { "aria-label": "Ready-made characters" },
        h("h2.eyebrow", "Take a ready-made character, or make your own below"),
        h("div.chips", buttons),
        about,
      ),
    rolling,
  );

  async function rollOne() {
    if (await build.settled()) fill(result, await build.roll());
    else throw build.problem;
  }

  function show() {
    for (const [index, line] of lines.entries()) buttons[index].ariaPressed = String(line === build.line);
    fill(about, build.line?.text ?? "");
    const action = ruleset.actions.find(({ name }) => name === build.choices?.roll?.action);
    rolling.hidden = !action;
    fill(result);
    if (action && !roll.textContent) {
      fill(roll, title(action.name));
      fill(how, action.text);
    }
  }

  return { element, show };
}
