// Changes to a ruleset's text, which leave its comments and layout alone. Each is `{from, to, text}`.

import { dashed, indented, inline, mappingLines } from "./yaml.js";

const TOP_LEVEL = /\n(?![\s#]|- |-$|$)/m;

export const applied = (text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to);

export const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** The simple value of a top-level key, even while the rest has errors. */
export const headerValue = (text, key) => header(text, key)?.groups.value;

const header = (text, key) => new RegExp(`^["']?${key}["']? *:\\s+["']?(?<value>[\\w.@-]+)`, "md").exec(text);

/** Undefined if the text has no version to change. */
export function versionEdit(text, version) {
  const [from, to] = header(text, "version")?.indices.groups.value ?? [];
  return from && { from, to, text: version };
}

/** Where the text has a rule already, or -1. */
export const ruleOffset = (text, id) =>
  text.search(new RegExp(`^(?:[^#\\n]*[ {,])?["']?id["']?: *["']?${id.replaceAll(".", "\\.")}(?![\\w.-])`, "im"));

/** Where the text sets an option already, or -1. */
export function optionOffset(text, name) {
  const section = sectionOf(text, "options");
  const at = section?.body.search(new RegExp(`(?<=^[^#\\n]*)\\b${name}["']? *:`, "m")) ?? -1;
  return at < 0 ? -1 : section.from + at;
}

export const ruleEdit = (text, rule) => addition(text, "rules", dashed(mappingLines(rule)), inline(rule));

export function optionEdit(text, name, value) {
  const lines = mappingLines({ [name]: value });
  return addition(text, "options", lines, lines[0]);
}

/** `lines` go at the end of a section that is written as a block, and `brief` at the start of one in brackets. */
function addition(text, key, lines, brief) {
  const block = (indent) => indented(lines, indent).join("\n");
  const section = sectionOf(text, key);
  if (!section) {
    const end = text.trimEnd().length;
    return { from: end, to: text.length, text: `\n\n${key}:\n${block()}\n` };
  }
  const { from, body } = section;
  const [empty] = /^ *(\[\s*\]|\{\s*\})/.exec(body) ?? [];
  if (empty) return { from, to: from + empty.length, text: `\n${block()}` };
  const [opening] = /^(?:\s|#.*\n)*[[{]/.exec(body) ?? [];
  if (opening) return { from: from + opening.length, to: from + opening.length, text: `${brief}, ` };
  const [, indent] = /\n( *)[^\s#]/.exec(body) ?? [];
  const end = from + body.trimEnd().length;
  const gap = lines.length > 1 && indent !== undefined ? "\n\n" : "\n";
  return { from: end, to: end, text: gap + block(indent) };
}

/** All that follows a top-level key's colon. */
function sectionOf(text, key) {
  const found = new RegExp(`^["']?${key}["']? *:`, "m").exec(text);
  if (!found) return undefined;
  const from = found.index + found[0].length;
  return { from, body: text.slice(from).split(TOP_LEVEL, 1)[0] };
}
