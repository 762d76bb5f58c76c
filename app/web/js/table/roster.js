// The characters who are in no fight, and the ways to add one.

import { attempt } from "../attempt.js";
import { card, h } from "../dom.js";
import { fileButton } from "../files.js";
import { goTo } from "./going.js";
import { glanceView, sheetLink } from "./status.js";

export function roster(table) {
  const resting = () =>
    table.characters
      .filter(({ id }) => !table.fightOf(id))
      .toSorted((one, other) => Boolean(other.owner) - Boolean(one.owner));

  function row(character) {
    const { id, name, status, visibility } = character;
    const player = playerOf(table, character);
    const badges = [player && h("span.badge", player), visibility === "gm" && h("span.badge", "Hidden")];
    return h("li", glanceView(sheetLink(id, name), status, badges));
  }

  async function bringIn(file) {
    const { id } = await table.write("POST", "/v1/characters/import", file);
    goTo("character", id);
  }

  return card(
    "Characters",
    table.watch(
      h("ul.people"),
      () => [resting(), table.members],
      () => resting().map(row),
    ),
    h(
      "div.row",
      h("a.plain", { href: "#/table/new" }, "New character"),
      fileButton("link", "Import a character", ".json", (file) => attempt(() => bringIn(file))),
    ),
  );
}

/** Who plays it, as far as this member may know. */
export function playerOf(table, { owner }) {
  return owner === table.me.id ? "Yours" : table.members.find(({ id }) => id === owner)?.name;
}

export const ownerChoices = (table) => [
  ["", "Nobody: the GM runs it"],
  ...table.members.map(({ id, name }) => [id, name]),
];
