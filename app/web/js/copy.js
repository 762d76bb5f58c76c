// A button that copies some text.

import { button } from "./dom.js";

const SHOWN_MS = 2500;

/** `source` is the element that shows the text. It is left selected, as browsers keep the clipboard from plain HTTP. */
export function copyButton(kind, label, source, attributes = {}) {
  async function copy() {
    getSelection().selectAllChildren(source);
    const copied = await navigator.clipboard?.writeText(source.textContent).then(
      () => true,
      () => false,
    );
    element.textContent = copied ? "Copied" : "Selected: copy it by hand";
    setTimeout(() => element.replaceChildren(label), SHOWN_MS);
  }

  const element = button(kind, label, copy, attributes);
  return element;
}
