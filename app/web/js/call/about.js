// What a call's card says above its form.

import { h } from "../dom.js";
import { prose } from "../words.js";

/** The first paragraph of a description, with the rest folded. */
export function about(description) {
  const [first, ...rest] = description.split(/\n\n|\s(?=Dice:)/);
  const more = rest.map((paragraph) => h("p", prose(paragraph)));
  return h("div.about-call", h("p", prose(first)), rest.length > 0 && h("details", h("summary", "Details"), more));
}

/** An example is for the ruleset that it names, or else for the game's own and those that extend it. */
export function exampleNote({ example, path }, ruleset) {
  const meant = example.ruleset ?? ruleset?.game;
  const isMeant = (ref) => ref?.split("@")[0] === meant.split("@")[0];
  if (!ruleset || isMeant(ruleset.ref) || (!example.ruleset && isMeant(ruleset.parent))) return null;
  const link = h("a", { href: `#/play/${meant}/${path.split("/").at(-1)}` }, meant);
  return h("p.assumed", "The example is written for the ruleset ", link, ". Here it may need changes.");
}
