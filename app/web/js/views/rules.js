// Every rule of a ruleset, to search and to filter.

import { button, fill, h, segments } from "../dom.js";
import { badges, credit, showRule } from "../rules/rule.js";
import { counted, matches, prose, spoken, title } from "../words.js";
import { chosenRuleset, framed, rulesetPicker } from "./rail.js";

const ALL = "";

export async function rulesView({ rulesets, ruleset: named, item }) {
  const ruleset = await chosenRuleset(rulesets, named);
  const entries = ruleset.rules.map((rule) => ({ rule, element: ruleCard(ruleset, rule) }));
  const filter = { kind: ALL, origin: ALL, search: "" };
  const list = h("ul.rule-list", { "aria-label": "Rules" });
  const status = h("p.muted", { role: "status" });

  const kinds = [ALL, ...ruleset.kinds].map((kind) => {
    const count = h("span.count");
    return { kind, count, element: button("kind", [title(kind || "all"), count], () => narrow({ kind })) };
  });

  function narrow(change) {
    const { kind, origin, search } = Object.assign(filter, change);
    const found = entries.filter(({ rule }) => isFrom(rule, origin) && matches(searchText(rule), search));
    const ofKind = (wanted) => found.filter(({ rule }) => [ALL, rule.kind].includes(wanted));
    for (const one of kinds) {
      one.element.ariaPressed = one.kind === kind;
      fill(one.count, ofKind(one.kind).length);
    }
    // A rule that is named for the search comes before those that only mention it.
    const isNamed = ({ rule }) => matches(rule.name, search);
    const shown = ofKind(kind).toSorted((one, other) => isNamed(other) - isNamed(one));
    fill(
      list,
      shown.map(({ element }) => element),
    );
    fill(status, shown.length ? counted(shown.length, "rule") : "No rule matches.");
  }

  const origins = [...new Set(ruleset.rules.map(({ origin }) => origin))].filter((origin) => origin !== "published");
  const tools = h(
    "div.tools",
    h("input", {
      type: "search",
      "aria-label": "Search the rules",
      placeholder: "Search names and text",
      oninput: ({ target }) => narrow({ search: target.value }),
    }),
    origins.length > 0 &&
      segments(
        "Origin",
        [ALL, ...origins].map((one) => [one, title(one || "all")]),
        ALL,
        (origin) => narrow({ origin }),
      ),
    status,
  );
  const rail = [
    rulesetPicker(rulesets, ruleset, (ref) => `#/rules/${ref}`),
    h(
      "div.menu",
      { role: "group", "aria-label": "Kinds" },
      kinds.map(({ element }) => element),
    ),
  ];
  const header = h(
    "header.intro",
    h("h1", ruleset.name),
    h("p", ruleset.description),
    credit(ruleset),
    optionsView(ruleset),
  );

  narrow({});
  return {
    title: `Rules · ${ruleset.name}`,
    element: framed(rail, header, tools, list),
    shown: () => ruleset.rule(item) && showRule(ruleset, item),
  };
}

/** A published rule with assumed parts counts as assumed too. */
const isFrom = (rule, origin) =>
  [ALL, rule.origin].includes(origin) || (origin === "assumed" && rule.assumed.length > 0);

const searchText = ({ id, name, text, data }) => [id, name, text, ...(data.aliases ?? [])].join(" ");

const ruleCard = (ruleset, rule) =>
  h(
    "li.rule-card",
    h(
      "h2",
      button("cover", rule.name, () => showRule(ruleset, rule.id)),
    ),
    h("p.muted", rule.text),
    badges(rule),
  );

function optionsView({ options }) {
  const row = ({ name, text, value, alternatives }) =>
    h(
      "li",
      h("p", h("b", title(name)), " ", h("code", spoken(value))),
      h("p.muted", prose(text), alternatives.length > 0 && ` Or: ${alternatives.map(spoken).join(", ")}.`),
    );
  const summary = h("summary", h("b", counted(options.length, "option")), " ", h("span", "How it settles close calls"));
  return options.length > 0 && h("details.more", summary, h("ul.options", options.map(row)));
}
