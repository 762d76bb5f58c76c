// Names and numbers, as people read them.

import { h } from "./dom.js";

const ABBREVIATIONS = /\b(hp|xp|npc|gm|dl)\b/gi;

/** `battle_level` is "Battle level". */
export function title(name) {
  const text = String(name)
    .replace(/[_.]/g, " ")
    .replace(ABBREVIATIONS, (word) => word.toUpperCase());
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The API counts from 0 and people from 1: `targets.0` is "Target 1". */
export const roleTitle = (role) => title(role.replace(/s?\.(\d+)/g, (_, index) => ` ${Number(index) + 1}`));

/** Text without the case, spaces, punctuation and Latin or Cyrillic accents that names are matched ignoring. */
export const fold = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Cyrillic}])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** Whether some text has every word of a search. */
export function matches(text, search) {
  const folded = fold(text);
  return search.split(/\s+/).every((word) => folded.includes(fold(word)));
}

export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

export const rounded = (number) => String(Number(number.toFixed(2)));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Never rounds a chance to certainty, or a risk to nothing. */
export function percent(probability) {
  if (probability > 0 && probability < 0.0005) return "<0.1%";
  if (probability < 1 - 1e-8 && probability >= 0.9995) return ">99.9%";
  return `${Number((probability * 100).toFixed(1))}%`;
}

export function spoken(value) {
  if (value === null || value === undefined) return "none";
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}

/** The contract's descriptions put names in backticks. */
export const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? h("code", part) : part));
