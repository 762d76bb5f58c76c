// What a character carries, and finding, giving, wielding and looting it.

import { Problem } from "../../api.js";
import { askThen } from "../../attempt.js";
import { button, card, h } from "../../dom.js";
import { numberField, selectField, textField } from "../../fields.js";

export function belongingsCard(sheet) {
  const { now, isMine } = sheet;
  const { items, money, down } = now().status;
  const chip = (contents, open) => h("li", isMine ? button("chip", contents, open) : h("span.chip", contents));
  const itemChip = (item) =>
    chip(
      [item.count > 1 ? `${item.count} × ${item.name}` : item.name, item.equipped && h("span.badge.good", "Equipped")],
      () => handle(sheet, item),
    );
  const isLoot = down && !now().owner && (items.length > 0 || money > 0) && looters(sheet).length > 0;
  return card(
    "Belongings",
    h(
      "ul.row",
      chip(`Money: ${money}`, () => pay(sheet)),
      items.map(itemChip),
      isMine &&
        h(
          "li",
          button("add", "Find something", () => find(sheet), { "aria-label": "Find something" }),
        ),
      isLoot &&
        h(
          "li",
          button("plain", "Loot", () => loot(sheet)),
        ),
    ),
  );
}

const others = ({ table, now }) => table.characters.filter(({ id, game }) => game === now().game && id !== now().id);

const looters = (sheet) => others(sheet).filter((one) => sheet.table.controls(one) && !one.status?.down);

const choices = (characters) => characters.map(({ id, name }) => [id, name]);

const receiverField = (sheet, nobody) => selectField("To", "receiver", [["", nobody], ...choices(others(sheet))]);

function handle(sheet, { name, count, equipped }) {
  const { now, play } = sheet;
  const contents = [
    receiverField(sheet, "Choose…"),
    count > 1 && numberField("How many", "many", { min: 1, max: count, value: 1, required: true }),
  ];
  const choice = (kind, value, text) => h(`button.${kind}`, { name: "deed", value }, text);
  const buttons = [
    choice("primary", "equip", equipped ? "Put it away" : "Equip it"),
    choice("plain", "give", "Hand it over"),
    choice("plain", "drop", "Drop it"),
  ];
  askThen(name, contents, buttons, ({ deed, receiver, many = 1 }) => {
    if (deed === "equip") return play("equip", { actor: now().id, item: name, equipped: !equipped });
    if (deed === "give" && !receiver) throw new Problem({ detail: "Choose who gets it." });
    const items = [{ name, count: Number(many) }];
    return play("give", { giver: now().id, receiver: deed === "give" ? receiver : undefined, items });
  });
}

function pay(sheet) {
  const contents = [
    numberField("Amount", "money", { min: 1, required: true }),
    receiverField(sheet, "Nobody here: spend it"),
  ];
  const buttons = [h("button.primary", "Pay"), h("button.plain", { name: "found", value: "yes" }, "Gain it")];
  askThen(`${sheet.now().name}: money`, contents, buttons, ({ money, receiver, found }) => {
    const { id } = sheet.now();
    return sheet.play("give", {
      money: Number(money),
      ...(found ? { receiver: id } : { giver: id, receiver: receiver || undefined }),
    });
  });
}

function find({ now, play }) {
  const contents = [
    textField(
      "Item",
      "name",
      { required: true, maxlength: 100 },
      "One of the game's own, by its name, or anything else.",
    ),
    numberField("How many", "count", { min: 1, value: 1, required: true }),
  ];
  askThen(`${now().name} finds`, contents, "Take it", ({ name, count }) =>
    play("give", { receiver: now().id, items: [{ name, count: Number(count) }] }),
  );
}

function loot(sheet) {
  askThen(
    `Loot ${sheet.now().name}`,
    selectField("Who takes it all", "receiver", choices(looters(sheet))),
    "Take it",
    ({ receiver }) => sheet.play("give", { giver: sheet.now().id, receiver, everything: true }),
  );
}
