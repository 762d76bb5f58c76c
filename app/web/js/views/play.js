// Pick a ruleset and an action, and play it.

import { operation } from "../contract.js";
import { h } from "../dom.js";
import { listCharacters } from "../library.js";
import { credit } from "../rules/rule.js";
import { title } from "../words.js";
import { callView } from "./call.js";
import { chosenRuleset, framed, rulesetPicker } from "./rail.js";

export async function playView({ rulesets, ruleset: named, item }) {
  const ruleset = await chosenRuleset(rulesets, named);
  const characters = await listCharacters(ruleset.game);
  const { actions } = ruleset;
  const offered = (wanted) => actions.find(({ name }) => name === wanted);
  const action = offered(item) ?? offered("attack") ?? actions[0];

  const link = ({ name }) =>
    h(
      "a",
      { id: `action-${name}`, href: `#/play/${ruleset.ref}/${name}`, "aria-current": name === action.name && "page" },
      title(name),
    );
  const menu = h("nav.menu", { "aria-label": "Actions" }, actions.map(link));
  const rail = [rulesetPicker(rulesets, ruleset, (ref) => `#/play/${ref}/${action.name}`), menu];
  const call = await callView({ name: title(action.name), operation: operation(action.path), ruleset, characters });

  function shown() {
    // On a phone the menu is one scrolling line.
    const { offsetLeft, offsetWidth } = menu.querySelector("[aria-current]");
    menu.scrollLeft = offsetLeft - (menu.offsetWidth - offsetWidth) / 2;
  }

  return { title: `${title(action.name)} · ${ruleset.name}`, element: framed(rail, call, credit(ruleset)), shown };
}
