// All else that a move's call can say, such as a modifier or a distance.

import { attempt } from "../../attempt.js";
import { loadContract, operation } from "../../contract.js";
import { fill, h } from "../../dom.js";
import { Form, hintLine } from "../../form/form.js";
import { without } from "../../json.js";
import { fieldOf } from "./targets.js";

// The dialog or the log has controls for these, or they are for other clients.
const ELSEWHERE = ["ruleset", "dice", "commit", "visibility", "include", "spends"];

/** The contract is large, so it is fetched only when the fold is first opened. */
export function moveOptions({ table, ruleset }, move, changed) {
  const body = h("div.stack");
  let form;

  async function draw() {
    await loadContract(ruleset);
    const { schema } = operation(move.path);
    const properties = without(schema.properties, [
      ...ELSEWHERE,
      ...Object.keys(move.body),
      ...move.needs.map(fieldOf),
    ]);
    const characters = table.characters.filter(({ game }) => game === ruleset.game);
    form = new Form({ ...schema, properties }, { ruleset, characters, changed });
    form.load({});
    // This fold is enough, so the form's own gives up its fields.
    const fold = form.element.querySelector(":scope > .record > details");
    fold?.replaceWith(fold.lastElementChild);
    fill(body, Object.keys(properties).length ? [form.element, hintLine(form.element)] : h("p.muted", "It has none."));
  }

  const ontoggle = ({ target }) => target.open && !form && attempt(draw, body);
  const element = h("details.more", { ontoggle }, h("summary", h("b", "Options")), body);
  return { element, read: () => form?.read() };
}
