// The dice as they fell, and the question put to someone who rolls their own.

import { button, h, svg } from "../dom.js";
import { roleTitle, signed, title } from "../words.js";

const OUTLINES = {
  4: "24,3 46,43 2,43",
  8: "24,1 47,24 24,47 1,24",
  10: "24,2 46,23 43,33 24,46 5,33 2,23",
  12: "24,2 46,18 38,45 10,45 2,18",
  20: "24,1 44,12.5 44,35.5 24,47 4,35.5 4,12.5",
};
// Places on a grid of three by three, for each face of a d6.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const FATE = ["−", "0", "+"];
const MOST_DICE_DRAWN = 60;
const MOST_FACE_BUTTONS = 20;
const LABEL = /\[[^\]]*\]/g;
const DICE_TERM = /\d+d(?:\d+|F)[\w!<>=.]*/;

/** `nameOf` gives the name of whoever has a role. */
export function rollsView(rolls, nameOf = roleTitle) {
  return (
    rolls.length > 0 &&
    h(
      "ol.rolls",
      { "aria-label": "Rolls" },
      rolls.map((roll) => rollView(roll, nameOf)),
    )
  );
}

function rollView(roll, nameOf) {
  const { actor, purpose, notation, total } = roll;
  return h(
    "li",
    h("div.roll-name", h("b", title(purpose)), h("span", actor && `${nameOf(actor)} · `, h("code", notation))),
    h("div.roll-dice", sumView(roll)),
    h("span.total", String(total)),
  );
}

/** The notation with its dice in their places, so that all which makes up the total is in sight. */
function sumView({ notation, modifier, dice }) {
  const text = (words) => words && h("span.modifier", words.replaceAll("-", "−").replaceAll("*", "×"));
  const between = notation.replace(LABEL, "").split(DICE_TERM);
  const terms = [...Map.groupBy(dice, ({ term }) => term).values()];
  if (terms.length === between.length - 1 && dice.length <= MOST_DICE_DRAWN) {
    return between.map((words, place) => [text(words), terms[place]?.map(dieView)]);
  }
  const hidden = dice.length - MOST_DICE_DRAWN;
  const constants = /([+-]\d+)+$/.exec(notation.replace(LABEL, ""))?.[0];
  return [
    dice.slice(0, MOST_DICE_DRAWN).map(dieView),
    hidden > 0 && h("span", `and ${hidden} more`),
    text(constants ?? (modifier ? signed(modifier) : "")),
  ];
}

function dieView({ sides, face, fate, kept = true, exploded, rerolled }) {
  const state = rerolled ? "rerolled" : !kept ? "dropped" : exploded ? "exploded" : null;
  const shown = fate ? FATE[face - 1] : String(face);
  const label = `d${fate ? "F" : sides}: ${shown}${state ? `, ${state}` : ""}`;
  const pip = (place) => svg("circle.ink", { cx: 14 + (place % 3) * 10, cy: 14 + Math.floor(place / 3) * 10, r: 3.6 });
  return svg(
    state ? `svg.die.${state}` : "svg.die",
    { viewBox: "0 0 48 48", role: "img", "aria-label": label },
    svg("title", label),
    outline(fate ? 6 : sides),
    sides === 6
      ? PIPS[face - 1].map(pip)
      : svg("text.ink", { x: 24, y: sides === 4 ? 31 : 25, "font-size": shown.length > 2 ? 13 : 19 }, shown),
  );
}

function outline(sides) {
  if (sides === 6) return svg("rect.body", { x: 4, y: 4, width: 40, height: 40, rx: 8 });
  if (sides in OUTLINES) return svg("polygon.body", { points: OUTLINES[sides] });
  return svg("circle.body", { cx: 24, cy: 24, r: 21 });
}

/** `nameOf` gives the name of whoever has a role. */
export function askForDie({ sides, purpose, actor, fate, because }, answer, { nameOf = roleTitle } = {}) {
  const faceButton = (face) =>
    button("face", dieView({ sides, face, fate }), () => answer(face), { "aria-label": fate ? FATE[face - 1] : face });
  const request = `${actor ? `${nameOf(actor)}: roll` : "Roll"} ${because ? "another" : "a"} ${fate ? "Fate die" : `d${sides}`}`;
  return h(
    "div.tray",
    h("p.summary", because && `${because} `, `${request} for ${purpose}. What does it show?`),
    sides <= MOST_FACE_BUTTONS
      ? h(
          "div.roll-dice",
          Array.from({ length: sides }, (_, index) => faceButton(index + 1)),
        )
      : faceForm(sides, answer),
  );
}

function faceForm(sides, answer) {
  const input = h("input", { type: "number", min: 1, max: sides, required: true, "aria-label": "Face" });

  function onsubmit(event) {
    event.preventDefault();
    answer(input.valueAsNumber);
  }

  return h("form.row", { onsubmit }, input, h("button.primary", "Use it"));
}
