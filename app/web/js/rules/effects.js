// A rule's effects, and the tags that they hang on, in words.

import { h } from "../dom.js";
import { signed, title } from "../words.js";

const plain = (key) => String(key).replace("$choice", "the choice").replaceAll("_", " ").replaceAll(":", ": ");

const added = (amount) => (typeof amount === "number" ? signed(amount) : `+ ${plain(amount)}`);

const VERBS = {
  set: ({ amount }) => `becomes ${plain(amount)}`,
  add: ({ amount }) => added(amount),
  multiply: ({ amount }) => `× ${plain(amount)}`,
  divide: ({ amount }) => `÷ ${plain(amount)}`,
  at_least: ({ amount }) => `is at least ${plain(amount)}`,
  at_most: ({ amount }) => `is at most ${plain(amount)}`,
  step: ({ amount }) => `${added(amount)} die steps`,
  add_dice: ({ amount }) => `${added(amount)} dice`,
  roll: ({ dice }) => `rolls ${dice}`,
  keep_highest: () => "keeps the highest die",
  keep_lowest: () => "keeps the lowest die",
  forbid: () => "is forbidden",
  allow: () => "is allowed",
};

/** Of an inner list of tags, any one is enough. */
export function provisos({ when = [], unless = [] }) {
  const either = (tags) => [tags].flat().map(plain).join(" or ");
  return [when.length > 0 && `when ${when.map(either).join(" and ")}`, unless.length > 0 && `unless ${either(unless)}`]
    .filter(Boolean)
    .join(", ");
}

function effectView(effect) {
  const [does, only] = [VERBS[effect.do]?.(effect) ?? plain(effect.do), provisos(effect)];
  return h("li", h("b", title(effect.target)), ` ${does}`, only && h("span.muted", `, ${only}`));
}

export const effectsView = (effects) =>
  h("section.effects", h("h3.eyebrow", "Effects"), h("ul", effects.map(effectView)));
