// Finding a rule or an option, and writing it into the document.

import { button, card, fill, h, refill } from "../../dom.js";
import { latest } from "../../latest.js";
import { listRulesets, loadRuleset, newestRef, summaryOf } from "../../library.js";
import { warn } from "../../notices.js";
import { showRule } from "../../rules/rule.js";
import { matches, prose, title } from "../../words.js";
import { headerValue, optionEdit, optionOffset, ruleEdit, ruleOffset } from "./edits.js";
import { changeOf, copyOf, removalOf } from "./entries.js";

const MOST_SHOWN = 30;

/** Gives the card, and the function to call when the document may have come to extend something else. */
export function finder(editor) {
  const search = h("input", {
    type: "search",
    "aria-label": "Search the rules",
    placeholder: "A name, a kind or a word",
    oninput: () => draw(),
  });
  const results = h("ul.found", { "aria-label": "Rules found" });
  const note = h("p.footnote", { role: "status" });
  let entries = [];

  function draw() {
    const isNamed = ({ name }) => matches(name, search.value);
    const found = entries
      .filter(({ words }) => matches(words, search.value))
      .toSorted((one, other) => isNamed(other) - isNamed(one));
    refill(
      results,
      found.slice(0, MOST_SHOWN).map(({ view }) => view()),
    );
    if (entries.length === 0) fill(note, "This document extends no ruleset that is here, so it inherits no rules.");
    else if (found.length === 0) fill(note, "No rule matches.");
    else fill(note, found.length > MOST_SHOWN && `The first ${MOST_SHOWN} of ${found.length}.`);
  }

  const load = latest(results, {
    ask: () => entriesFor(editor),
    answered(all) {
      entries = all;
      draw();
    },
    refused: ({ message }) =>
      fill(
        note,
        message,
        " ",
        button("link", "Try again", () => load()),
      ),
  });

  let known;
  function follow({ isStale = false } = {}) {
    const now = ["id", "extends"].map((key) => headerValue(editor.text(), key)).join();
    if (isStale || now !== known) load({ afterPause: known !== undefined });
    known = now;
  }

  return { element: card("Find a rule", search, note, results), follow };
}

/** What the document extends, and the rules of its own that it has published. */
async function entriesFor(editor) {
  const rulesets = await listRulesets();
  const [id, parent] = ["id", "extends"].map((key) => headerValue(editor.text(), key)?.toLowerCase() ?? "");
  const isThere = summaryOf(rulesets, parent)?.versions.includes(parent.split("@")[1]);
  const own = summaryOf(rulesets, id);
  const base = isThere ? await loadRuleset(parent) : undefined;
  const last = own?.house ? await loadRuleset(newestRef(own)) : undefined;
  const isOwn = (rule) => !base?.rule(rule.id) && ruleOffset(editor.text(), rule.id) >= 0;
  return [
    ...(last ? last.rules.filter(isOwn).map((rule) => ruleEntry(editor, last, rule, false)) : []),
    ...(base ? base.rules.map((rule) => ruleEntry(editor, base, rule, true)) : []),
    ...((base ?? last)?.options.map((option) => optionEntry(editor, option)) ?? []),
  ];
}

function ruleEntry(editor, ruleset, rule, isInherited) {
  const { id, kind, name, text, data } = rule;
  const put = (entry) => editor.apply(ruleEdit(editor.text(), entry));

  /** A document can name each rule only once. */
  function putOnce(entry) {
    const offset = ruleOffset(editor.text(), id);
    if (offset < 0) return put(entry);
    editor.goTo(offset);
    if (entry.op === "remove") warn(`${name} is in the document already. Delete it there first.`);
  }

  const isTaken = (other) => ruleset.rule(other) || ruleOffset(editor.text(), other) >= 0;
  const act = (verb, action) =>
    button("link", verb, action, { "aria-label": `${verb} the ${kind} ${name}`, "data-key": verb + id });
  // The game's code carries out a procedure, so a copy would do nothing.
  const view = () =>
    row(
      button("rule-name", name, () => showRule(ruleset, id), { title: id }),
      kind,
      text,
      act("Change", () => putOnce(changeOf(rule))),
      kind !== "procedure" && act("Copy", () => put(copyOf(rule, isTaken))),
      isInherited && act("Remove", () => putOnce(removalOf(rule))),
    );
  return { name, words: [id, kind, name, text, ...(data.aliases ?? [])].join(" "), view };
}

function optionEntry(editor, { name, text, value, alternatives }) {
  function change() {
    const offset = optionOffset(editor.text(), name);
    if (offset < 0) editor.apply(optionEdit(editor.text(), name, alternatives[0] ?? value));
    else editor.goTo(offset);
  }

  const values = ` It is ${value}${alternatives.length > 0 ? `, and can be ${alternatives.join(" or ")}` : ""}.`;
  const view = () =>
    row(
      h("b", title(name)),
      "option",
      [prose(text), values],
      button("link", "Change", change, { "aria-label": `Change the option ${title(name)}` }),
    );
  return { name, words: `option ${name} ${text}`, view };
}

const row = (name, kind, text, ...actions) =>
  h("li", h("p", name, " ", h("span.badge", title(kind))), h("div.row.links", actions), h("p.muted", text));
