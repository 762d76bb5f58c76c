// The builder, with no campaign: what it makes is kept in this browser, for the playground.

import { Problem } from "../api.js";
import { askThen } from "../attempt.js";
import { bench } from "../bench.js";
import { characterBuilder } from "../builder/builder.js";
import { button, h, refill } from "../dom.js";
import { tell } from "../notices.js";
import { credit } from "../rules/rule.js";
import { chosenRuleset, rulesetPicker } from "./rail.js";

export async function builderView({ rulesets, ruleset: named }) {
  const ruleset = await chosenRuleset(rulesets, named);
  const sheets = bench(ruleset.game);
  const kept = h("div", { tabindex: -1 });
  const builder = characterBuilder({ ruleset, draftName: ruleset.ref, saveText: "Keep for play", save });

  async function save({ name, sheet }) {
    if (sheets.has(name) && !(await agrees(`Replace ${name}?`, "A kept character has this name.", "Replace"))) {
      throw new Problem({ detail: "Not kept. Give it another name to keep both." });
    }
    if (!sheets.set(name, sheet)) throw new Problem({ detail: "This browser has no room. Remove a kept character." });
    showKept();
    kept.scrollIntoView({ block: "center" });
    tell(`${name} is kept.`);
  }

  async function remove(name) {
    if (!(await agrees(`Remove ${name}?`, "It is kept nowhere else.", "Remove"))) return;
    sheets.delete(name);
    showKept();
  }

  function showKept() {
    const row = (name) =>
      h(
        "li",
        button("link", name, () => builder.open(name, sheets.get(name)), { "aria-label": `Reopen ${name}` }),
        button("icon", "×", () => remove(name), { "aria-label": `Remove ${name}` }),
      );
    const play = h("a", { href: `#/play/${ruleset.ref}` }, "the Playground");
    refill(
      kept,
      sheets.names().length > 0 &&
        h(
          "section.kept",
          { "aria-label": "Kept characters" },
          h("ul.chips", sheets.names().map(row)),
          h("p.footnote", "Kept in this browser. Press one to reopen it, or choose it as any actor in ", play, "."),
        ),
    );
  }

  showKept();
  const picker = rulesetPicker(rulesets, ruleset, (ref) => `#/builder/${ref}`);
  const element = h(
    "div.stage.alone",
    h("div.builder-head", h("h1", "Builder"), picker),
    kept,
    builder,
    credit(ruleset),
  );
  return { title: `Builder · ${ruleset.name}`, element };
}

function agrees(question, why, verb) {
  return new Promise((settle) => {
    askThen(question, h("p", why), verb, () => settle(true)).addEventListener("close", () => settle(false));
  });
}
