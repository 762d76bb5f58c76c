// The odds of each field of an outcome.

import { h } from "../dom.js";
import { percent, rounded, spoken, title } from "../words.js";
import { histogram } from "./histogram.js";
import { personMeant } from "./names.js";

/** `outcome`, if the same call was just rolled, is marked on the charts. `names` has each role's name. */
export function oddsView({ fields, method, error, samples }, outcome, names = {}) {
  const entries = inWords(fields, names);
  const certain = entries.filter(([, { distribution }]) => distribution.length === 1);
  const known = certain.filter(([, { distribution }]) => distribution[0].value !== null);
  const open = entries.filter((entry) => !certain.includes(entry));
  const hasNumbers = ([, { distribution }]) => distribution.some(({ value }) => typeof value === "number");
  return [
    open.filter((entry) => !hasNumbers(entry)).map(([name, odds]) => meters(name, odds)),
    h(
      "div.charts",
      open.filter(hasNumbers).map(([name, odds]) => chart(name, odds, outcome?.[name])),
    ),
    h(
      "p.footnote",
      known.length > 0 && `Certain: ${known.map(certainty).join(", ")}. `,
      outcome && open.some(hasNumbers) && "The red columns are the last roll. ",
      method === "exact"
        ? "These odds are exact."
        : `Sampled from ${samples.toLocaleString("en")} plays: each chance is within ${percent(error)}, 99 times in 100.`,
    ),
  ];
}

/** The one figure to keep in sight while the form is edited: the first chance, or else the first mean. */
export function headline({ fields }, names = {}) {
  const entries = inWords(fields, names).filter(([, { mean }]) => mean !== null);
  const [name, odds] = entries.find(([, { distribution }]) => isFlag(distribution)) ?? entries[0] ?? [];
  if (!odds) return null;
  if (isFlag(odds.distribution)) return [`${title(name)} `, h("b", percent(odds.mean))];
  return [`Mean ${title(name).toLowerCase()} `, h("b", rounded(odds.mean))];
}

/** People by their names, and other enumerations as words. Neither has a mean. */
function inWords(fields, names) {
  return Object.entries(fields).map(([field, odds]) => {
    const word = (value) =>
      personMeant(names, field, value) ?? (typeof value === "string" ? title(value).toLowerCase() : value);
    const distribution = odds.distribution.map((chance) => ({ ...chance, value: word(chance.value) }));
    return [
      field,
      { distribution, mean: distribution.some(({ value }) => typeof value === "string") ? null : odds.mean },
    ];
  });
}

const isFlag = (distribution) => distribution.some(({ value }) => typeof value === "boolean");

const certainty = ([name, { distribution }]) => `${title(name).toLowerCase()} ${spoken(distribution[0].value)}`;

/** One bar for a yes or a no, and one for each value of an enumeration. */
function meters(name, { distribution }) {
  const chanceOf = (wanted) => distribution.find(({ value }) => value === wanted)?.probability ?? 0;
  if (isFlag(distribution)) return meter(title(name), chanceOf(true));
  return distribution.map(({ value, probability }) => meter(`${title(name)}: ${spoken(value)}`, probability));
}

function meter(label, probability) {
  return h(
    "div.meter",
    { role: "group", "aria-label": label },
    h("span", label),
    h("span.track", { "--share": probability }),
    h("b", percent(probability)),
  );
}

function chart(name, { mean, distribution }, rolled) {
  const absent = distribution.find(({ value }) => value === null);
  const numbers = distribution.filter((chance) => chance !== absent);
  const caption = `mean ${rounded(mean)}${absent ? `, none ${percent(absent.probability)}` : ""}`;
  return histogram(title(name), caption, numbers, rolled);
}
