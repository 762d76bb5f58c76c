// Labelled inputs, for forms that are written by hand. Those that come from the contract are in `form/`.

import { h, option, uniqueId } from "./dom.js";

export function labelled(label, control, hint) {
  control.id ||= uniqueId();
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const note = hint && h("p.footnote", { id: `${control.id}-hint` }, hint);
  return h("div.field", h("label", { for: control.id }, label), control, note);
}

export const textField = (label, name, attributes = {}, hint = undefined) =>
  labelled(label, h("input", { name, autocomplete: "off", ...attributes }), hint);

export const numberField = (label, name, attributes = {}) => textField(label, name, { type: "number", ...attributes });

/** A text field that suggests `known`, and takes anything. */
export function suggestingField(label, name, known, attributes = {}) {
  const list = uniqueId();
  const field = textField(label, name, { list, ...attributes });
  field.append(
    h(
      "datalist",
      { id: list },
      known.map((one) => option(one)),
    ),
  );
  return field;
}

/** `choices` are pairs of a value and its text. */
export function select(choices, chosen, attributes = {}) {
  const element = h(
    "select",
    attributes,
    choices.map(([value, text]) => option(value, text)),
  );
  if (choices.some(([value]) => value === chosen)) element.value = chosen;
  return element;
}

export const selectField = (label, name, choices, chosen) => labelled(label, select(choices, chosen, { name }));

export const checkbox = (label, attributes) => h("label.check", h("input", { type: "checkbox", ...attributes }), label);
