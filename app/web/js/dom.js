// Building elements. Strings only ever become text nodes or attribute values, never markup.

/** `h("p.note", {title: "…"}, "text", child)`. The attributes are optional, and `on…` ones are listeners. */
export function h(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, contents);
}

export function svg(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, contents);
}

function build(element, classes, contents) {
  const attributes = contents[0]?.constructor === Object ? contents.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (isNothing(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, contents);
}

/** Replace an element's children. Lists are flattened, and null, undefined and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => !isNothing(child)));
  return element;
}

/** As `fill`, but the focus and any open folds go to the new elements that have the same names. */
export function refill(element, ...children) {
  const nameOf = (one) => `${one.tagName} ${one.dataset.key ?? one.ariaLabel ?? one.textContent}`;
  const all = (selector) => [...element.querySelectorAll(selector)];
  const focused = element.contains(document.activeElement) && nameOf(document.activeElement);
  const folds = new Map(all("summary").map((summary) => [nameOf(summary), summary.parentElement.open]));
  fill(element, children);
  for (const summary of all("summary"))
    summary.parentElement.open = folds.get(nameOf(summary)) ?? summary.parentElement.open;
  if (focused && !element.contains(document.activeElement)) {
    const same = all("a, button, input, select, summary, textarea").find((one) => nameOf(one) === focused);
    (same ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
  return element;
}

const isNothing = (value) => value === undefined || value === null || value === false;

export const button = (kind, text, onclick, attributes = {}) =>
  h(`button.${kind}`, { type: "button", onclick, ...attributes }, text);

export const option = (value, text) => h("option", { value }, text);

export const optionGroup = (label, options) => options.length > 0 && h("optgroup", { label }, options);

/** A titled panel, which screen readers list as a region. */
export const card = (title, ...contents) =>
  h("section.card", { "aria-label": title }, h("h2.eyebrow", title), contents);

/** A titled band of a card. */
export const part = (title, ...contents) =>
  h("section.part", { "aria-label": title }, h("h2.eyebrow", title), contents);

/** Radio buttons that look like one switch. `choices` are pairs of a value and its text. */
export function segments(label, choices, chosen, choose) {
  const name = uniqueId();
  const segment = ([value, text]) =>
    h("label", h("input", { type: "radio", name, checked: value === chosen, oninput: () => choose(value) }), text);
  return h("div.segments", { role: "radiogroup", "aria-label": label }, choices.map(segment));
}

/** Show a modal dialog, which is thrown away once closed. */
export function dialog(label, ...contents) {
  const close = () => element.close();
  const element = h(
    "dialog",
    { "aria-label": label, onclose: () => element.remove(), onclick: ({ target }) => target === element && close() },
    h("div.dialog-body", button("icon.close", "×", close, { "aria-label": "Close" }), contents),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

export const focusFirst = (element) => element.querySelector("input, select, textarea, button, summary")?.focus();

let ids = 0;
export const uniqueId = () => `id-${++ids}`;
