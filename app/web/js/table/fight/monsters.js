// The ruleset's stat lines, each with how many of it are wanted.

import { button, card, h } from "../../dom.js";
import { showRule } from "../../rules/rule.js";
import { matches } from "../../words.js";

const MOST = 50;

/** `counts` has a number for each key, and is changed in place. */
export function monsterList(ruleset, counts, changed) {
  const lines = ruleset
    .ofKind("npc")
    .toSorted((one, other) => Boolean(one.data.playable) - Boolean(other.data.playable));
  const rows = lines.map((rule) => ({ rule, ...row(rule) }));
  const none = h("p.waiting", { hidden: rows.length > 0 }, "Nothing matches.");

  function row({ id, key, name, text }) {
    const count = h("output", { "aria-label": `How many: ${name}` });
    const stepper = (sign, word, by) =>
      button("stepper", sign, () => changed(key, Math.min(Math.max((counts[key] ?? 0) + by, 0), MOST)), {
        "aria-label": `${word} ${name}`,
        "data-repeats": true,
      });
    const element = h(
      "li",
      h(
        "div",
        button("name", name, () => showRule(ruleset, id)),
        h("p.muted", text),
      ),
      h("div.steppers", stepper("−", "One fewer", -1), count, stepper("+", "One more", 1)),
    );

    function update() {
      count.value = counts[key] ?? 0;
      element.classList.toggle("picked", counts[key] > 0);
    }

    return { element, update };
  }

  function search({ target }) {
    for (const { rule, element } of rows) element.hidden = !matches(`${rule.name} ${rule.text}`, target.value);
    none.hidden = rows.some(({ element }) => !element.hidden);
  }

  const element = card(
    "Monsters",
    h("input", { type: "search", "aria-label": "Search the monsters", placeholder: "Search", oninput: search }),
    h(
      "ul.monsters",
      rows.map((one) => one.element),
    ),
    none,
  );
  return { element, update: () => rows.map((one) => one.update()) };
}
