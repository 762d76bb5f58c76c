// Finding rules by their words, in one ruleset or in all the others.

import { isStarter, loadRuleset } from "../library.js";
import { searchable } from "../words.js";

const finders = new WeakMap();

function finderOf(rule) {
  const { key, kind, name, text, data } = rule;
  const names = [name, ...(data.aliases ?? [])].join(" ");
  if (!finders.has(rule)) {
    finders.set(rule, { named: searchable(names), mentions: searchable([names, key, kind, text].join(" ")) });
  }
  return finders.get(rule);
}

/** Those of `entries` whose `rule` matches. One that is named for the search comes before those that mention it. */
export function found(entries, search) {
  const rank = ({ rule }) => Number(finderOf(rule).named(search));
  return entries
    .filter(({ rule }) => rule.id === search.trim() || finderOf(rule).mentions(search))
    .toSorted((one, other) => rank(other) - rank(one));
}

/** Each `{rule, ruleset}` that the other rulesets have and `own` lacks, once. Those of its own game come first. */
export async function rulesElsewhere(rulesets, own) {
  const nearness = (one) => 2 * (one.game === own.game) + isStarter(one, rulesets);
  const refs = rulesets
    .toSorted((one, other) => nearness(other) - nearness(one))
    .map(({ id, versions }) => `${id}@${versions.at(-1)}`);
  const seen = new Set(own.rules.map(({ id }) => id));
  return (await Promise.all(refs.map(loadRuleset))).flatMap((ruleset) =>
    ruleset.rules.filter(({ id }) => !seen.has(id) && seen.add(id)).map((rule) => ({ rule, ruleset })),
  );
}
