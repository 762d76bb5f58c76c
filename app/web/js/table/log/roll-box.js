// Any dice, or one of the ruleset's tables, rolled for the whole table to see.

import { actionForm, askThen, attempt } from "../../attempt.js";
import { button, h } from "../../dom.js";
import { checkbox, selectField } from "../../fields.js";
import { loadRuleset } from "../../library.js";
import { tell } from "../../notices.js";

const visibility = (secret) => (secret ? "gm" : undefined);

export function rollBox(table) {
  const input = h("input", {
    name: "notation",
    "aria-label": "Dice to roll",
    placeholder: "2d6+1, or any dice",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
  });

  function roll({ notation, secret }) {
    const actor = notation.includes("@") ? table.favourite?.id : undefined; // for a stat, as in 1d20+@dexterity
    return table.commit("/v1/roll", { notation, actor, dialect: "chat", visibility: visibility(secret) });
  }

  const more = [
    checkbox(table.isGm ? "In secret" : "For the GM alone", { name: "secret" }),
    table.isGm && button("link", "Roll on a table", () => attempt(() => rollOnTable(table))),
  ];
  const form = actionForm(h("div.pair", input, h("button.plain", "Roll dice")), more, roll);
  form.classList.add("roll-box");
  return form;
}

async function rollOnTable(table) {
  const rulesets = await Promise.all(table.refs.map(loadRuleset));
  const found = rulesets.flatMap((ruleset) => ruleset.ofKind("table").map((rule) => ({ ruleset, rule })));
  if (found.length === 0) return tell("These rules have no random tables. House rules can add some.");
  const choices = found.map(({ rule }, place) => [place, rule.name]);
  askThen(
    "Roll on a table",
    [selectField("Table", "place", choices), checkbox("In secret", { name: "secret" })],
    "Roll",
    ({ place, secret }) => {
      const { ruleset, rule } = found[place];
      return table.commit(`/v1/${ruleset.game}/table`, {
        ruleset: ruleset.ref,
        table: rule.key,
        visibility: visibility(secret),
      });
    },
  );
}
