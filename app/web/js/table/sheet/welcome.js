// What to do next, for someone who has no sheet to look at.

import { h } from "../../dom.js";

export function welcome(table) {
  const steps = () => (table.isGm ? gmSteps(table) : playerSteps);
  const row = ([text, page, about, isDone]) =>
    h("li", h(isDone ? "a.plain" : "a.primary", { href: `#/table/${page}` }, text), h("p.muted", about));
  return h(
    "section.card.welcome",
    h("h1", `Welcome, ${table.me.name}`),
    table.watch(h("ol.steps"), steps, () => steps().map(row)),
  );
}

const playerSteps = [["Make your character", "new", "Take a ready-made one, or build your own."]];

const gmSteps = ({ members, characters }) => [
  ["Invite your players", "campaign", "Each gets a link of their own, and needs no account.", members.length > 1],
  [
    "Make a character",
    "new",
    "Players make their own. Make one for them, or for yourself.",
    characters.length > 0 || members.length < 2,
  ],
  ["Pick some monsters", "fight", "See the party's chance of winning before you start.", characters.length === 0],
];
