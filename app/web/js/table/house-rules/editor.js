// A text area with numbered lines, some of them marked. Tab is left to the browser, so that it always leads out.

import { button, fill, h } from "../../dom.js";
import { lineAt } from "./edits.js";

export function lineEditor(label, changed) {
  const area = h("textarea", {
    "aria-label": label,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    oninput,
    onkeydown,
    onscroll,
  });
  const [numbers, marks] = [h("div.line-numbers", { "aria-hidden": "true" }), h("div")];
  const margin = h("div.margin", numbers, marks);
  let lineCount = 0;

  function oninput() {
    number();
    changed();
  }

  function number() {
    const count = lineAt(area.value, Infinity);
    if (count !== lineCount) numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    lineCount = count;
  }

  function onscroll() {
    margin.style.translate = `0 ${-area.scrollTop}px`;
  }

  /** A new line starts under the last one's first word. */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const before = area.value.slice(0, area.selectionStart);
    const [lead] = /^ *(- (?![[{]))?/.exec(before.slice(before.lastIndexOf("\n") + 1));
    if (!lead) return;
    event.preventDefault();
    type(`\n${" ".repeat(lead.length)}`);
  }

  /** Only the old command leaves the change in the browser's undo history. */
  function type(text) {
    if (document.execCommand("insertText", false, text)) return;
    area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
    oninput();
  }

  function goTo(offset) {
    const lineHeight = Number.parseFloat(getComputedStyle(area).lineHeight);
    const caret = offset + area.value.slice(offset).search(/\S|$/);
    area.setSelectionRange(caret, caret);
    area.focus({ preventScroll: true });
    area.scrollTo(0, (lineAt(area.value, caret) - 1) * lineHeight - area.clientHeight / 4);
    area.scrollIntoView({ block: "nearest" });
  }

  const goToLine = (line) => goTo(area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0));

  return {
    element: h("div.editor", margin, area),
    text: () => area.value,
    goTo,
    goToLine,

    load(text) {
      area.value = text;
      area.setSelectionRange(0, 0);
      area.scrollTo(0, 0);
      number();
    },

    apply({ from, to, text }) {
      area.focus({ preventScroll: true });
      area.setSelectionRange(from, to);
      type(text);
      goTo(from);
    },

    /** The list of errors has the same buttons, so these are kept out of the keyboard's way. */
    mark(faults) {
      const placed = faults.filter(({ line }) => line);
      const byLine = Map.groupBy(placed, ({ line }) => Math.min(line, lineCount));
      const mark = ([line, some]) =>
        h(
          "div.marked-line",
          { "--number": line },
          button("line-mark", line, () => goToLine(line), {
            tabindex: -1,
            "aria-label": `Error on line ${line}`,
            title: some.map(({ detail }) => detail).join("\n"),
          }),
        );
      area.ariaInvalid = faults.length > 0;
      fill(marks, [...byLine].map(mark));
    },
  };
}
