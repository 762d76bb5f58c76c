// The call as a command to paste into a shell.

import { address } from "../api.js";
import { copyButton } from "../copy.js";
import { card, h } from "../dom.js";
import { isScalar } from "../json.js";
import { token } from "../token.js";

const LINE = 64;

export function curlPanel() {
  const code = h("code");
  const copier = copyButton("link.corner", "Copy", code);

  function show(path, body) {
    code.textContent = command(path, body);
  }

  return { element: card("As curl", copier, h("pre", { tabindex: 0 }, code)), show };
}

/** The token itself stays off the screen. */
function command(path, body) {
  return [
    `curl ${quoted(address(path))}`,
    token.get() && '-H "Authorization: Bearer $REFEREE_TOKEN"',
    "-H 'Content-Type: application/json'",
    `-d ${quoted(laidOut(JSON.parse(JSON.stringify(body)), "  "))}`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** JSON, with whatever fits on one line kept on one. */
function laidOut(value, indent) {
  if (isScalar(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const parts = Object.entries(value).map(
    ([name, inner]) => (isList ? "" : `${JSON.stringify(name)}: `) + laidOut(inner, `${indent}  `),
  );
  const flat = open + parts.join(", ") + close;
  if (flat.length + indent.length <= LINE && !flat.includes("\n")) return flat;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}
