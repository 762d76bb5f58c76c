// The contract's description. Its table of error codes is long, and so is folded.

import { h } from "../dom.js";
import { table } from "../rules/data.js";
import { counted, prose } from "../words.js";

export function introduction({ title, version, description }) {
  const block = (text) => (text.startsWith("|") ? errorCodes(text) : h("p", prose(text)));
  return h("div.introduction", h("h1", `${title} API ${version}`), description.split("\n\n").map(block));
}

function errorCodes(markdown) {
  const cells = (line) => line.split("|").slice(1, -1);
  const [headings, , ...rows] = markdown
    .trim()
    .split("\n")
    .map((line) => cells(line).map((cell) => prose(cell.trim())));
  return h("details", h("summary", h("b", counted(rows.length, "error code"))), table(headings, rows));
}
