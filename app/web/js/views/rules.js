// Every rule of a ruleset, to search and to filter.

import { button, fill, h, segments } from "../dom.js";
import { latest } from "../latest.js";
import { memory } from "../memory.js";
import { followOpenRules, ruleAddress } from "../rules/address.js";
import { badges, credit, showRule } from "../rules/rule.js";
import { found, rulesElsewhere } from "../rules/search.js";
import { counted, prose, spoken, title } from "../words.js";
import { chosenRuleset, framed, rulesetPicker } from "./rail.js";

const ALL = "";
const FILTER = "rule filter";
const MOST_ELSEWHERE = 30;

export async function rulesView({ rulesets, ruleset: named, item }) {
  const ruleset = await chosenRuleset(rulesets, named);
  const entries = ruleset.rules.map((rule) => ({ rule, element: ruleCard(ruleset, rule) }));
  const last = memory.get(FILTER);
  // A search goes with the reader to another ruleset, which may not have the same kinds.
  const filter = last?.ref === ruleset.ref ? last : { kind: ALL, origin: ALL, search: last?.search ?? "" };
  const list = h("ul.rule-list", { "aria-label": "Rules" });
  const status = h("p.muted", { role: "status" });
  const elsewhere = otherRulesets(rulesets, ruleset, () => filter.search);
  const id = item && readable(item);
  const missing = id && !ruleset.rule(id) && (await missingRule(rulesets, ruleset, id));

  const kinds = [ALL, ...ruleset.kinds].map((kind) => {
    const count = h("span.count");
    return { kind, count, element: button("kind", [title(kind || "all"), count], () => narrow({ kind })) };
  });

  function narrow(change) {
    memory.set(FILTER, Object.assign(filter, change, { ref: ruleset.ref }));
    if (missing) missing.remove();
    draw();
  }

  function draw() {
    const matching = found(entries, filter.search).filter(({ rule }) => isFrom(rule, filter.origin));
    const ofKind = (wanted) => matching.filter(({ rule }) => [ALL, rule.kind].includes(wanted));
    for (const one of kinds) {
      one.element.ariaPressed = one.kind === filter.kind;
      fill(one.count, ofKind(one.kind).length);
    }
    const shown = ofKind(filter.kind).map(({ element }) => element);
    fill(list, shown);
    fill(status, shown.length ? counted(shown.length, "rule") : `No rule of ${ruleset.name} matches.`);
    elsewhere.draw();
  }

  const origins = [...new Set(ruleset.rules.map(({ origin }) => origin))].filter((origin) => origin !== "published");
  const tools = h(
    "div.tools",
    h("input", {
      id: "rule-search",
      type: "search",
      value: filter.search,
      "aria-label": "Search the rules",
      placeholder: "Search names and text",
      oninput: ({ target }) => narrow({ search: target.value }),
    }),
    origins.length > 0 &&
      segments(
        "Origin",
        [ALL, ...origins].map((one) => [one, title(one || "all")]),
        filter.origin,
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
  const element = framed(rail, missing, header, tools, list, elsewhere.element);

  function shown() {
    followOpenRules(element, `#/rules/${ruleset.ref}`);
    if (!ruleset.rule(id)) return;
    history.replaceState(history.state, "", ruleAddress(ruleset, id));
    showRule(ruleset, id);
  }

  draw();
  return { title: `Rules · ${ruleset.name}`, element, shown };
}

/** What a search finds in the other rulesets, which are fetched only once there is one. */
function otherRulesets(rulesets, ruleset, search) {
  const element = h("section.elsewhere", { "aria-label": "In other rulesets" });
  const draw = latest(element, {
    ask: async () => (search().trim() ? found(await rulesElsewhere(rulesets, ruleset), search()) : []),
    answered(entries) {
      const cards = entries.slice(0, MOST_ELSEWHERE).map((one) => ruleCard(one.ruleset, one.rule, one.ruleset.name));
      const more = entries.length - cards.length;
      fill(
        element,
        cards.length > 0 && [h("h2.eyebrow", "In other rulesets"), h("ul.rule-list", cards)],
        more > 0 && h("p.muted", `And ${more} more. Add a word to narrow the search.`),
      );
    },
    refused: ({ message }) =>
      fill(
        element,
        h(
          "p.notice",
          `The other rulesets were not searched. ${message}`,
          button("link", "Try again", () => draw()),
        ),
      ),
  });
  return { element, draw };
}

async function missingRule(rulesets, ruleset, id) {
  const other = (await rulesElsewhere(rulesets, ruleset)).find(({ rule }) => rule.id === id);
  const link =
    other && h("a", { href: ruleAddress(other.ruleset, id) }, `${other.rule.name}, in ${other.ruleset.name}`);
  return h(
    "div.notice",
    { role: "alert" },
    h("p", `${ruleset.name} has no rule '${id}'.`, link && [" See ", link, "."]),
  );
}

function readable(item) {
  try {
    return decodeURIComponent(item);
  } catch {
    return item;
  }
}

/** A published rule with assumed parts counts as assumed too. */
const isFrom = (rule, origin) =>
  [ALL, rule.origin].includes(origin) || (origin === "assumed" && rule.assumed.length > 0);

const ruleCard = (ruleset, rule, source) =>
  h(
    "li.rule-card",
    source && h("p.eyebrow", source),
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
