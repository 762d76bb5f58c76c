// JSON values as YAML that a person can edit. Reading YAML is left to the service.

import { isScalar } from "../../json.js";

const WIDTH = 76;
const PLAIN = /^[\p{L}\p{N}$][\p{L}\p{M}\p{N} _.,;'’()+*/%@$<>=–-]*(?<! )$/u;
const NOT_TEXT = /^(null|true|false|\d+)$/i;
const PROSE = /^[^\s\p{C}]+( [^\s\p{C}]+)+$/u;

/** The lines of a mapping. */
export const mappingLines = (record) => Object.entries(record).flatMap(([key, value]) => entryLines(key, value));

/** The lines of one item of a list. */
export function itemLines(value) {
  if (isScalar(value) || Array.isArray(value) || fits(value)) return [`- ${inline(value)}`];
  return dashed(mappingLines(value));
}

export const dashed = ([first, ...rest]) => [`- ${first}`, ...indented(rest)];

export const indented = (lines, indent = "  ") => lines.map((line) => indent + line);

export function inline(value) {
  if (isScalar(value)) return scalar(value, { isInBrackets: true });
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  const entries = Object.entries(value).map(([key, inner]) => `${inline(key)}: ${inline(inner)}`);
  return `{${entries.join(", ")}}`;
}

function entryLines(key, value) {
  const start = `${scalar(key)}:`;
  if (typeof value === "string" && !fits(value, start) && PROSE.test(value))
    return [`${start} >-`, ...indented(wrapped(value))];
  if (isScalar(value)) return [`${start} ${scalar(value)}`];
  const members = Object.values(value);
  if (members.length === 0 || (members.every(isScalar) && fits(value, start))) return [`${start} ${inline(value)}`];
  return [start, ...indented(Array.isArray(value) ? value.flatMap(itemLines) : mappingLines(value))];
}

const fits = (value, start = "") => start.length + inline(value).length < WIDTH;

function scalar(value, { isInBrackets = false } = {}) {
  const isPlain = typeof value === "string" && PLAIN.test(value) && !NOT_TEXT.test(value);
  return isPlain && !(isInBrackets && value.includes(",")) ? value : JSON.stringify(value);
}

function wrapped(text) {
  const lines = [];
  for (const word of text.split(" ")) {
    if (lines.length > 0 && lines.at(-1).length + word.length < WIDTH - 6) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
