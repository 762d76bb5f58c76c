// What is played, what players may do, and saving or ending the campaign.

import { get, Problem, write } from "../../api.js";
import { actionForm, askThen, attempt } from "../../attempt.js";
import { button, card, h, refill } from "../../dom.js";
import { checkbox, textField } from "../../fields.js";
import { saveFile } from "../../files.js";
import { summaryOf } from "../../library.js";
import { token } from "../../token.js";
import { asDefault, rulesetField } from "../rulesets.js";

const POLICIES = {
  players_may_undo: "Undo their own moves",
  players_may_supply_dice: "Roll real dice, and say what they show",
  players_may_act_freely: "Act out of turn in a fight, and more often than a turn allows",
  players_may_state_numbers: "State modifiers, and use gear that they do not carry",
  players_may_edit_sheets: "Edit their sheets, and heal or enrich themselves",
};

export function gamesCard(table, rulesets) {
  const row = (ref) =>
    h("li", h("a", { href: `#/rules/${ref}` }, summaryOf(rulesets, ref)?.name ?? ref), " ", h("code.ref", ref));

  function draw() {
    const played = Object.keys(table.campaign.rulesets);
    const others = rulesets.filter(({ game }) => !played.includes(game));
    const add = ({ ruleset }) => table.write("PATCH", "/v1/campaign", asDefault(rulesets, ruleset));
    const adder = actionForm(rulesetField(others), h("button.plain", "Play it here"), add);
    return [
      h("ul.games", table.refs.map(row)),
      table.isGm &&
        table.refs.length > 0 &&
        h(
          "p.muted",
          "To change its rules, or move to another ruleset, go to ",
          h("a", { href: "#/table/house-rules" }, "the house rules"),
          ".",
        ),
      table.isGm && h("details.more", { open: table.refs.length === 0 }, h("summary", h("b", "Add a game")), adder),
    ];
  }

  return card(
    "Rules",
    table.watch(h("div.stack"), () => table.refs, draw),
  );
}

export function policiesCard(table) {
  async function set(name, isAllowed) {
    if (!(await attempt(() => table.write("PATCH", "/v1/campaign", { [name]: isAllowed })))) refill(boxes, draw());
  }

  const draw = () =>
    Object.entries(POLICIES).map(([name, text]) =>
      checkbox(text, {
        checked: table.campaign[name],
        disabled: !table.isGm,
        "data-key": name,
        onchange: ({ target }) => set(name, target.checked),
      }),
    );
  const boxes = table.watch(h("div.policies"), () => Object.keys(POLICIES).map((name) => table.campaign[name]), draw);
  return card("Players may", boxes);
}

export function keepingCard(table) {
  const named = () => table.campaign.name;
  const save = async () => saveFile(`${named()}.campaign.json`, JSON.stringify(await get("/v1/campaign/export")));
  const rename = () =>
    askThen(
      "Rename the campaign",
      textField("Campaign name", "name", { value: named(), required: true }),
      "Rename",
      (name) => table.write("PATCH", "/v1/campaign", name),
    );

  async function destroy({ name }) {
    if (name.trim() !== named()) throw new Problem({ detail: "That is not the campaign's name." });
    await write("DELETE", "/v1/campaign");
    token.forget(token.get());
    token.change(null, "#/table");
  }

  const warning = () => [
    h("p", `This deletes all of ${named()}, for everyone and for good.`),
    textField("Type its name", "name"),
  ];
  return card(
    "Keeping",
    h(
      "div.row",
      button("plain", "Export the campaign", () => attempt(save)),
      button("plain", "Rename", rename),
      button("link", "Delete the campaign", () => askThen("Delete the campaign", warning(), "Delete it", destroy)),
    ),
  );
}
