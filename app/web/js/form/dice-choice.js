// Where a call's dice come from: the service's randomness, a seed, or faces rolled on a real table.

import { button, fill, h, segments } from "../dom.js";

const SOURCES = [
  ["random", "Random"],
  ["seed", "Seeded"],
  ["faces", "My own"],
];

/** `kept` is what `state` gave when the page was last open. */
export function diceChoice(changed, kept = {}) {
  let { source = "random", wereAsked = false } = kept;
  const seed = h("input", {
    "aria-label": "Seed",
    value: kept.seed ?? "tavern",
    placeholder: "Any text",
    oninput: changed,
  });
  const faces = h("input", {
    "aria-label": "Faces",
    value: kept.faces,
    placeholder: "Ask me",
    title: "Such as 6 2. Leave it blank to be asked for each die.",
    oninput: () => write(faces.value, false),
  });
  const inputs = { seed, faces: [faces, button("link", "Clear", () => write("", false))] };
  const detail = h("div.row", inputs[source]);

  function choose(chosen) {
    source = chosen;
    fill(detail, inputs[source]);
    changed();
  }

  function write(text, asked) {
    if (faces.value !== text) faces.value = text;
    wereAsked = asked;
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
    state: () => ({ source, seed: seed.value, faces: faces.value, wereAsked }),
    addFace: (face) => write(`${faces.value} ${face}`.trim(), true),
    clearFaces: () => write("", false),
    /** Faces that answered one call's questions are no answer to another's. */
    dropAnswers: () => wereAsked && write("", false),
  };
}
