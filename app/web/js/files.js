// Saving a file, and choosing one.

import { button, h } from "./dom.js";

export function saveFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function fileButton(kind, text, accept, chosen) {
  function onchange() {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again, once it is mended
    if (file) chosen(file);
  }

  const input = h("input", { type: "file", accept, hidden: true, onchange });
  return h(
    "span.contents",
    button(kind, text, () => input.click()),
    input,
  );
}
