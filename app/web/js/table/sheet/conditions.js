// What ails or aids a character, and adding or ending it by hand.

import { askThen, attempt } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { numberField, suggestingField, textField } from "../../fields.js";
import { showRule } from "../../rules/rule.js";
import { conditionText } from "../status.js";

export function conditionsView(sheet) {
  const { ruleset, now, isMine, play } = sheet;

  function chip(condition) {
    const { name, note } = condition;
    const rule = ruleset.find(["condition"], name);
    const end = () => attempt(() => play("condition", { targets: [now().id], remove: name }));
    return h(
      "li.chip",
      rule
        ? button("name", conditionText(condition), () => showRule(ruleset, rule.id))
        : h("b", conditionText(condition)),
      note && h("span.muted", note),
      isMine && button("icon", "×", end, { "aria-label": `End ${name}` }),
    );
  }

  const { conditions } = now().status;
  const adder =
    isMine &&
    h(
      "li",
      button("add", "Condition", () => addCondition(sheet), { "aria-label": "Add a condition" }),
    );
  return (adder || conditions.length > 0) && h("ul.row", { "aria-label": "Conditions" }, conditions.map(chip), adder);
}

function addCondition({ ruleset, now, play }) {
  const known = ruleset.ofKind("condition").map(({ name }) => name);
  const contents = [
    suggestingField("Condition", "add", known, { required: true, maxlength: 100 }),
    numberField("Rounds", "rounds", { min: 1, placeholder: "Until it is ended" }),
    textField("Note", "note", { placeholder: "Optional" }),
  ];
  askThen(`${now().name}: a condition`, contents, "Add it", ({ add, rounds, note }) =>
    play("condition", { targets: [now().id], add, rounds: Number(rounds) || undefined, note: note || undefined }),
  );
}
