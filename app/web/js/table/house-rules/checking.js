// What the service makes of a draft: its errors, or else what it changes.

import { ask } from "../../api.js";
import { button, h } from "../../dom.js";
import { steps } from "../../json.js";
import { listRulesets, newestRef, summaryOf } from "../../library.js";
import { counted, prose } from "../../words.js";
import { nextVersion } from "./documents.js";
import { headerValue, versionEdit } from "./edits.js";

/** Gives `{source, faults}` and, if there are none, `{ruleset, isPublished, diffs}`. `own` is the ruleset that it clashes with. */
export async function check(source) {
  const rulesets = await listRulesets();
  try {
    const ruleset = await ask("/v1/rulesets?dry_run=true", { source });
    const own = summaryOf(rulesets, ruleset.ref);
    const others = own?.versions.filter((version) => version !== ruleset.version) ?? [];
    // A variant with a `define` is another game than its parent, and the two cannot be compared.
    const parent = ruleset.parent && summaryOf(rulesets, ruleset.parent)?.game === ruleset.game && ruleset.parent;
    const bases = new Set([others.length > 0 && newestRef({ ...own, versions: others }), parent].filter(Boolean));
    const diff = (against) => ask(`/v1/rulesets/diff?${new URLSearchParams({ against })}`, { source });
    const diffs = await Promise.all([...bases].map(diff));
    return { source, faults: [], ruleset, diffs, isPublished: Boolean(own?.versions.includes(ruleset.version)) };
  } catch (problem) {
    if (!problem.isRefusal) throw problem;
    const faults = problem.errors.length > 0 ? problem.errors : [{ pointer: "", detail: problem.message }];
    const own = problem.code === "conflict" && summaryOf(rulesets, headerValue(source, "id")?.toLowerCase() ?? "");
    return { source, faults: faults.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0)), own };
  }
}

export function verdictView({ faults, ruleset, isPublished }) {
  if (faults.length > 0) return h("b.has-errors", counted(faults.length, "error"));
  return [h("b.no-errors", "No errors."), ` ${ruleset.ref} is ${isPublished ? "published" : "ready to publish"}.`];
}

export function faultViews({ faults, own }, editor) {
  function raise() {
    const edit = versionEdit(editor.text(), nextVersion(own));
    if (edit) editor.apply(edit);
  }

  return faults.map(({ line, pointer, detail }) => {
    const step = steps(pointer).at(-1) ?? "";
    const field = /\D/.test(step) && !detail.includes(`'${step}'`) && step;
    const words = [h("b", line ? `Line ${line}` : "Document"), " ", h("span", field && `${field}: `, prose(detail))];
    return h(
      "li",
      button("draft-error", words, () => editor.goToLine(line ?? 1)),
      own && pointer === "/version" && button("plain", `Make it ${nextVersion(own)}`, raise),
    );
  });
}
