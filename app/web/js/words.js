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

const piecesOf = (text) =>
  text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(fold)
    .filter(Boolean);

// "sword" should find a broadsword, but "orc" no torch. Other scripts may put no spaces between words.
const mayBeInside = (word) => word.length > 3 || !/^[\p{sc=Latin}\p{sc=Cyrillic}\p{N}]/u.test(word);

/** Gives a test of whether `text` has every word of a search. No match runs on from one word into the next. */
export function searchable(text) {
  const pieces = piecesOf(text);
  const words = [...pieces, ...text.split(/\s+/).map(fold)];
  const has = (wanted) =>
    words.some((word) => word.startsWith(wanted)) ||
    (mayBeInside(wanted) && pieces.some((one) => one.includes(wanted)));
  return (search) => piecesOf(search).every(has);
}

export const matches = (text, search) => searchable(text)(search);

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
