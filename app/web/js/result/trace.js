// The rule behind each number.

import { h } from "../dom.js";
import { cited } from "../rules/rule.js";

/** Whoever a line is about is named only when that changes, as in a script. */
export function traceView(trace, ruleset, nameOf) {
  const several = new Set(trace.map(({ actor }) => actor).filter(Boolean)).size > 1;
  const line = ({ rule, text, actor }, index) => {
    const isNew = several && actor && actor !== trace[index - 1]?.actor;
    return cited(ruleset, rule, isNew ? h("b.who", nameOf(actor)) : null, text);
  };
  return h("ol.cited.trace", trace.map(line));
}
