// Which rule a key stands for. Sheets, outcomes and rules all name rules by key, and say nothing of the kind.

const KEY = /^[a-z][a-z0-9_]*(:[^:]+)*$/;
// These hold a game's own words, which are often spelled like some rule's key.
const NOT_NAMES = ["among", "gear", "group", "lore", "of", "qualities", "result", "slot", "target"];

/** Gives `{rule, choice}` for a rule's id, or for a key such as `afraid:minotaur`. `path` is the fields it is under. */
export function ruleMeant(ruleset, text, path) {
  if (ruleset?.rule(text)) return { rule: ruleset.rule(text) };
  if (!ruleset || !KEY.test(text) || NOT_NAMES.includes(path.at(-1))) return undefined;
  const [key, ...rest] = text.split(":");
  const rules = ruleset.rules.filter((rule) => rule.key === key && rule.kind !== "procedure");
  const hinted = path.toReversed().flatMap((field) => rules.filter(({ kind }) => field.includes(kind)));
  // A character may be called "wolf" without being one.
  const isName = path.at(-1) === "name" && path.length === 1;
  const rule = hinted[0] ?? rules.find(({ kind }) => kind !== "npc") ?? rules[0];
  return rule && !isName ? { rule, choice: rest.join(":") || undefined } : undefined;
}

/** Whether a text is a word for programs, such as `new_day`, and not one that somebody wrote. */
export function isKey(text, path) {
  if (["comment", "id", "label", "notes", "text"].includes(path.at(-1)) || /^d\d/.test(text)) return false;
  return KEY.test(text) && (!["name", "side"].includes(path.at(-1)) || text.includes("_"));
}
