// From a group's options to the rows of its list.

import { title } from "../words.js";

const [FEWEST_TO_SHARE, MOST_FACTS, LONGEST_FACT] = [3, 4, 16];

/** The options that are one rule with different choices share a row. */
export function offersOf(group, ruleset) {
  const families = Map.groupBy(group.options, ({ rule, pick }) => `${rule} ${pick.split(":")[0]}`);
  const rows = [...families].map(([key, options]) => {
    const [first] = options;
    const rule = ruleset.rule(first.rule);
    const name = first.pick.includes(":") ? rule.name : first.name;
    const hasChoice = Boolean(first.choice) || first.pick.includes(":");
    return { key, name, options, hasChoice, facts: rule.name === name ? factsOf(rule, first) : [] };
  });
  const tellsApart = (fact) => rows.length < FEWEST_TO_SHARE || !rows.every(({ facts }) => facts.includes(fact));
  return rows.map((row) => ({ ...row, facts: row.facts.filter(tellsApart).slice(0, MOST_FACTS) }));
}

/** The short plain values of a rule, such as a weapon's damage, whatever they are called. Its price is shown apart. */
function factsOf({ data }, { price }) {
  const isPlain = (value) =>
    typeof value === "string" ? value.length <= LONGEST_FACT : typeof value === "number" && value !== 0;
  const names = Object.keys(data).filter((name) => isPlain(data[name]));
  const asMuch = names.filter((name) => data[name] === Math.abs(price));
  const itsPrice = asMuch.length === 1 ? asMuch[0] : asMuch.find((name) => ["price", "cost"].includes(name));
  return names.filter((name) => name !== itsPrice).map((name) => `${title(name)}: ${data[name]}`.replaceAll("_", " "));
}

export const isOpen = ({ available, taken, drop }) => Boolean(available || taken || drop);

/** Gives a function that puts what is taken first and what is closed last. It goes by its first sight of a row, so none moves. */
export function ordering() {
  const ranks = new Map();
  function rank(group, { key, options }) {
    const place = `${group} ${key}`;
    if (!ranks.has(place)) ranks.set(place, options.some(({ taken }) => taken) ? 0 : options.some(isOpen) ? 1 : 2);
    return ranks.get(place);
  }
  return (group, offers) => offers.toSorted((one, other) => rank(group, one) - rank(group, other));
}

/** What closes all that is left, such as having no pick to spend. It is said once, and not in every row. */
export function reasonsInCommon({ options }) {
  const left = options.filter(({ taken }) => !taken);
  if (left.length < FEWEST_TO_SHARE) return [];
  return left[0].reasons.filter((reason) => left.every(({ reasons }) => isAmong(reason, reasons)));
}

export const isAmong = ({ detail }, reasons) => reasons.some((other) => other.detail === detail);
