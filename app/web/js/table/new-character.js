// Making a character for the campaign.

import { characterBuilder } from "../builder/builder.js";
import { h } from "../dom.js";
import { labelled, select } from "../fields.js";
import { goTo } from "./going.js";
import { ownerChoices } from "./roster.js";
import { noRulesetPage, rulesetInPlay } from "./rulesets.js";

export async function newCharacterPage(table) {
  const { ruleset, picker } = await rulesetInPlay(table);
  if (!ruleset) return noRulesetPage(table);
  const owner = select(ownerChoices(table), "");

  async function save({ name, sheet }) {
    const character = { name, sheet, game: ruleset.game, ruleset: ruleset.ref, owner: owner.value || undefined };
    const { id } = await table.write("POST", "/v1/characters", character);
    goTo("character", id);
  }

  const extras = table.isGm ? labelled("Played by", owner) : undefined;
  return h(
    "div.stack",
    h("header.page-head", h("h1", "New character"), picker),
    characterBuilder({
      ruleset,
      draftName: `new character ${ruleset.ref}`,
      saveText: "Bring to the table",
      save,
      extras,
    }),
  );
}
