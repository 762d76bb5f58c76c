// An object with named fields. Those that are set or required show, and the rest are folded away.

import { resolved } from "../contract.js";
import { button, fill, focusFirst, h, uniqueId } from "../dom.js";
import { isEmpty, isScalar } from "../json.js";
import { prose, title } from "../words.js";
import { control } from "./control.js";
import { withSpendLists } from "./spends.js";

// Folding fewer fields than this saves no room.
const FEWEST_FOLDED = 3;
const NAMES_IN_SUMMARY = 4;

export function record(spec, context) {
  return spec.required ? fields(spec, context) : optional(spec, context);
}

function fields({ schema, value = {}, path }, context) {
  const parts = Object.entries(withSpendLists(schema, context).properties)
    .map(([name, property]) => ({ name, schema: resolved(property), required: schema.required?.includes(name) }))
    .filter(({ name }) => name !== "derived") // the service works it out afresh
    .toSorted((one, other) => (one.name === "spends") - (other.name === "spends"));
  // A constant needs no control, unless sending it or not is the choice.
  const fixed = parts.filter((part) => "const" in part.schema && (part.required || part.name === "game"));
  const shown = parts
    .filter((part) => !fixed.includes(part))
    .map((part) => field({ ...part, value: value[part.name], path: [...path, part.name] }, context));

  const spare = shown.filter((one) => !one.prominent);
  const folded = spare.length < FEWEST_FOLDED ? [] : spare;
  const grid = (some) =>
    some.length > 0 &&
    h(
      "div.fields",
      some.map((one) => one.element),
    );
  const element = h(
    "div.record",
    grid(shown.filter((one) => !folded.includes(one))),
    folded.length > 0 && h("details.more", h("summary", summary(folded)), grid(folded)),
  );

  function read() {
    const constants = fixed.map((part) => [part.name, part.required ? part.schema.const : value[part.name]]);
    const entries = [...constants, ...shown.map((one) => [one.name, one.control.read()])];
    return Object.fromEntries(entries.filter(([, given]) => given !== undefined));
  }

  return { element, read, size: "group", children: () => shown.map((one) => [one.name, one.control]) };
}

function field(spec, context) {
  const { name, schema, value, path, required } = spec;
  const [id, label] = [uniqueId(), title(name)];
  const made = control({ ...spec, id, label }, context);
  const size = made.size ?? "medium";
  const isGroup = size === "group" || size === "wide";
  const element = h(
    `div.field.${size}`,
    isGroup ? { role: "group", "aria-label": label } : {},
    isGroup ? h("span.label", label) : h("label", { for: id }, label),
    made.element,
    schema.description && h("p.hint", { id: `${id}-hint`, hidden: true }, prose(schema.description)),
  );
  if (schema.description) element.querySelector(`#${id}`)?.setAttribute("aria-describedby", `${id}-hint`);
  const isSet = value != null && !(isBlank(value) && context.isRoutine(path));
  return { name, label, element, control: made, prominent: required || isSet };
}

const isBlank = (value) => isEmpty(value) || (isScalar(value) ? !value : Object.values(value).every(isBlank));

function summary(folded) {
  const names = folded.slice(0, NAMES_IN_SUMMARY).map((one) => one.label);
  const list = names.join(", ") + (folded.length > names.length ? "…" : "");
  return [h("b", `${folded.length} more`), " ", h("span", list)];
}

/** An object that may be left out. It is built only on demand, as a schema may contain itself. */
function optional(spec, context) {
  const element = h("div.optional");
  let inner;

  function show(value) {
    inner = value && fields({ ...spec, value }, context);
    const toggle = inner
      ? button("icon.remove", "×", () => change(undefined), { "aria-label": `Remove ${spec.label}` })
      : button("add", "Add", () => change({}), { "aria-label": `Add ${spec.label}` });
    fill(element, inner?.element, toggle);
  }

  function change(value) {
    show(value);
    focusFirst(element);
    context.changed();
  }

  show(spec.value);
  return { element, size: "group", read: () => inner?.read(), children: () => inner?.children() ?? [] };
}
