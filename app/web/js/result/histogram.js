// A column chart of a number's distribution. The pointer or the arrow keys read off any column.

import { fill, h } from "../dom.js";
import { percent, rounded } from "../words.js";

const MOST_COLUMNS = 48;
// Exploding dice have no highest total. A tail this unlikely is gathered into the last column.
const TAIL = 0.002;

export function histogram(name, caption, distribution, rolled) {
  const columns = columnsOf(distribution);
  const tallest = Math.max(...columns.map(({ probability }) => probability));
  const readout = h("span", { "aria-live": "polite" }, caption);
  const isRolled = ({ from, to }) => typeof rolled === "number" && from <= rolled && rolled <= to;
  const bars = columns.map((column, index) =>
    h(isRolled(column) ? "span.rolled" : "span", {
      "--share": column.probability / tallest,
      onpointerenter: () => point(index),
    }),
  );
  let pointed = -1;

  function point(index) {
    bars[pointed]?.classList.remove("pointed");
    pointed = index;
    bars[pointed]?.classList.add("pointed");
    if (index < 0) return fill(readout, caption);
    const atLeast = columns.slice(index).reduce((sum, { probability }) => sum + probability, 0);
    const { label, probability } = columns[index];
    return fill(readout, `${label}: ${percent(probability)} · at least: ${percent(atLeast)}`);
  }

  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    point(Math.min(Math.max(pointed + step, 0), columns.length - 1));
  }

  const rest = () => point(-1);
  const keys = { tabindex: 0, role: "application", "aria-label": `${name}: the arrow keys read each column` };
  return h(
    "figure.histogram",
    { "aria-label": name },
    h("figcaption", h("b", name), readout),
    h("div.columns", { ...keys, onkeydown, onblur: rest, onpointerleave: rest }, bars),
    h("div.axis", { "aria-hidden": "true" }, ticks(columns)),
  );
}

function ticks(columns) {
  const longest = Math.max(...columns.map(({ from }) => rounded(from).length));
  const every = Math.ceil(columns.length / (longest > 2 ? 5 : 9));
  return columns.map(({ from }, index) => h("span", index % every === 0 && rounded(from)));
}

/** Columns of equal width, gaps included, so that the chart's shape is true. */
function columnsOf(distribution) {
  const last = lastLikely(distribution);
  const [low, high] = [distribution[0].value, distribution[last].value];
  const step = smallestGap(distribution.slice(0, last + 1));
  const each = valuesInAColumn(Math.round((high - low) / step) + 1);
  const place = (value) => Math.floor(Math.round((Math.min(value, high) - low) / step) / each);
  const columns = Array.from({ length: place(high) + 1 }, (_, index) => {
    const from = low + index * each * step;
    const to = Math.min(from + (each - 1) * step, high);
    return { from, to, probability: 0, label: to > from ? `${rounded(from)} to ${rounded(to)}` : rounded(from) };
  });
  for (const { value, probability } of distribution) columns[place(value)].probability += probability;
  if (last < distribution.length - 1) {
    Object.assign(columns.at(-1), { to: Infinity, label: `${rounded(columns.at(-1).from)} or more` });
  }
  return columns;
}

/** A number that divides them evenly, if one is near: a short last column would look less likely than it is. */
function valuesInAColumn(count) {
  const fewest = Math.ceil(count / MOST_COLUMNS);
  return (
    Array.from({ length: Math.min(fewest, 50) }, (_, more) => fewest + more).find((each) => count % each === 0) ??
    fewest
  );
}

function lastLikely(distribution) {
  let [last, tail] = [distribution.length - 1, 0];
  while (last > 1 && tail + distribution[last].probability < TAIL) {
    tail += distribution[last].probability;
    last -= 1;
  }
  return last;
}

function smallestGap(distribution) {
  const gaps = distribution.slice(1).map(({ value }, index) => value - distribution[index].value);
  const isWhole = gaps.every(Number.isInteger);
  const divisor = (one, other) => (other ? divisor(other, one % other) : one);
  return gaps.length ? gaps.reduce((one, other) => (isWhole ? divisor(one, other) : Math.min(one, other))) : 1;
}
