// Where a call's dice come from: the service's randomness, a seed, or faces rolled on a real table.

import { button, fill, h, segments } from "../dom.js";

const SOURCES = [
  ["random", "Random"],
  ["seed", "Seeded"],
  ["faces", "My own"],
];

export function diceChoice(changed) {
  const seed = h("input", { "aria-label": "Seed", value: "tavern", placeholder: "Any text", oninput: changed });
  const faces = h("input", { "aria-label": "Faces", placeholder: "6 2, or blank to be asked", oninput: changed });
  const inputs = { seed, faces: [faces, button("link", "Clear", () => write(""))] };
  const detail = h("div.row");
  let source = "random";

  function choose(chosen) {
    source = chosen;
    fill(detail, inputs[source]);
    changed();
  }

  function write(text) {
    faces.value = text;
    changed();
  }

  function read() {
    if (source === "random") return undefined;
    if (source === "seed") return { seed: seed.value };
    // A word that is no number goes as it is, for the API to refuse.
    const words = faces.value.match(/[^\s,]+/g) ?? [];
    return { faces: words.map((word) => (/^\d+$/.test(word) ? Number(word) : word)) };
  }

  return {
    element: h("div.field.dice-choice", segments("Dice", SOURCES, source, choose), detail),
    detail,
    read,
    addFace: (face) => write(`${faces.value} ${face}`.trim()),
    clearFaces: () => write(""),
  };
}
