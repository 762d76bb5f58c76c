// Writing, publishing and moving to house rules.

import { askThen, attempt } from "../../attempt.js";
import { button, card, fill, h, refill } from "../../dom.js";
import { selectField } from "../../fields.js";
import { fileButton, saveFile } from "../../files.js";
import { latest } from "../../latest.js";
import { listRulesets, summaryOf } from "../../library.js";
import { check, faultViews, verdictView } from "./checking.js";
import { diffsView } from "./diff.js";
import { documentIn, nextVersion, startingPoints, withVersion } from "./documents.js";
import { draft } from "./draft.js";
import { lineEditor } from "./editor.js";
import { headerValue } from "./edits.js";
import { finder } from "./finder.js";
import { askToMove, inPlayView } from "./move.js";

export async function houseRulesPage(table) {
  const editor = lineEditor("The rules, in YAML", () => changed({ isOnlyCopy: true }));
  const rules = finder(editor);
  const verdict = h("p", { role: "status" }, "Checking…");
  const faults = h("ul.draft-errors", { "aria-label": "Errors" });
  const changes = h("div.stack");
  const noRoom = h("p.fault", { role: "alert", hidden: true }, "The browser has no room for this draft. Save a file.");

  function show(checked) {
    const isSound = checked.faults.length === 0;
    editor.mark(checked.faults);
    fill(verdict, verdictView(checked));
    refill(faults, faultViews(checked, editor));
    refill(changes, isSound ? diffsView(checked) : h("p.muted", "They show once the errors are mended."));
  }

  // One at a time: a long ruleset takes the service longer to check than a typist pauses.
  let underWay = Promise.resolve();
  let last;
  function checkNow() {
    const run = async () => {
      if (last?.source !== editor.text()) last = await check(editor.text());
      return last;
    };
    underWay = underWay.then(run, run);
    return underWay;
  }

  const recheck = latest(changes, {
    ask: checkNow,
    answered: show,
    refused: ({ message }) =>
      fill(
        verdict,
        `Not checked. ${message} `,
        button("link", "Try again", () => recheck()),
      ),
  });

  function changed({ isOnlyCopy }) {
    noRoom.hidden = draft.set({ text: editor.text(), isOnlyCopy });
    rules.follow();
    recheck({ afterPause: true });
  }

  function load(text) {
    editor.load(text);
    changed({ isOnlyCopy: false });
  }

  const lossWarning = () =>
    draft.get()?.isOnlyCopy && h("p", "This replaces your draft, which is neither published nor saved as a file.");

  async function open(file) {
    const text = await documentIn(file);
    if (lossWarning()) askThen(`Open ${file.name}`, lossWarning(), "Replace the draft", () => load(text));
    else load(text);
  }

  function save() {
    const name = ["id", "version"].map((key) => headerValue(editor.text(), key)).filter(Boolean);
    saveFile(`${name.join("-") || "house-rules"}.yaml`, editor.text(), "application/yaml");
    draft.set({ text: editor.text(), isOnlyCopy: false });
  }

  async function startOver() {
    const points = startingPoints(table, await listRulesets());
    const choices = points.map(({ label }, index) => [index, label]);
    askThen("Start over", [selectField("Start from", "index", choices), lossWarning()], "Start", async ({ index }) =>
      load(await points[index].text()),
    );
  }

  async function askToPublish() {
    last = undefined; // another GM may have published meanwhile
    const checked = await checkNow();
    const { source, ruleset, isPublished } = checked;
    show(checked);
    if (!ruleset) return editor.goToLine(checked.faults[0].line ?? 1);
    if (isPublished) return askToMove(table, ruleset.ref, `${ruleset.ref} is published already.`);
    const advice = h("p", "A published version never changes. Nobody plays by it until you move the campaign.");
    const dialog = askThen(`Publish ${ruleset.ref}`, [diffsView(checked), advice], "Publish", async () => {
      await table.write("POST", "/v1/rulesets", { source });
      dialog.close(); // before the next one opens, so that the focus has somewhere to return to
      await attempt(() => goOn(ruleset));
    });
  }

  async function goOn({ ref }) {
    const next = nextVersion(summaryOf(await listRulesets(), ref));
    load(withVersion(editor.text(), next));
    rules.follow({ isStale: true });
    await askToMove(table, ref, `${ref} is published. Your draft goes on as ${next}.`);
  }

  // An untouched start is not kept, so that it follows the campaign to another ruleset.
  editor.load(draft.get()?.text ?? (await startingPoints(table, await listRulesets())[0].text()));
  rules.follow();
  table.onChange(verdict, () => table.isConnected, recheck);

  return h(
    "div.house-rules",
    h("header.page-head", h("h1", "House rules"), inPlayView(table)),
    h(
      "section.card.draft",
      { "aria-label": "Draft" },
      h(
        "div.row",
        button("plain", "Start over", () => attempt(startOver)),
        fileButton("plain", "Open a file", ".yaml,.yml,.json,.txt", (file) => attempt(() => open(file))),
        button("plain", "Save a file", save),
      ),
      editor.element,
      noRoom,
      faults,
      h(
        "div.pair",
        verdict,
        button("primary", "Publish", () => attempt(askToPublish)),
      ),
    ),
    rules.element,
    card("Changes", changes),
  );
}
