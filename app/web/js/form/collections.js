// Lists and maps: rows that can be added and removed. A row that is left blank is not sent.

import { resolved } from "../contract.js";
import { button, focusFirst, h } from "../dom.js";
import { control } from "./control.js";

export function list(spec, context) {
  const item = (value, label, index) =>
    control({ schema: spec.schema.items, value, label, path: [...spec.path, index], required: true }, context);
  const { element, filled } = rows(spec, spec.value ?? [], item, context);
  return {
    element,
    size: "wide",
    read: () =>
      unlessBlank(
        spec,
        filled().map((row) => row.read()),
      ),
    children: () => [...filled().entries()],
  };
}

export function map(spec, context) {
  const { propertyNames, patternProperties = {}, additionalProperties } = spec.schema;
  const keys = { type: "string", ...resolved(propertyNames) };
  const values = Object.values(patternProperties)[0] ?? additionalProperties;

  function entry([name, value] = [], label) {
    const part = (more) => control({ required: true, ...more }, context);
    const key = part({ schema: keys, value: name, label, path: spec.path });
    const held = part({ schema: values, value, label: `${label}: value`, path: [...spec.path, name] });
    return { element: h("div.entry", key.element, held.element), size: held.size, read: key.read, held };
  }

  const { element, filled } = rows(spec, Object.entries(spec.value ?? {}), entry, context);
  const children = () => filled().map((row) => [row.read(), row.held]);

  // JSON cannot carry a key twice, so the API would never hear of the mistake.
  const twice = h("p.caution", { hidden: true, role: "alert" }, "A name is here twice. Only the last is sent.");

  function read() {
    const entries = children().map(([name, held]) => [name, held.read() ?? null]);
    twice.hidden = new Map(entries).size === entries.length;
    return unlessBlank(spec, Object.fromEntries(entries));
  }

  element.append(twice);
  return { element, size: "wide", read, children };
}

/** An empty collection is sent only where leaving it out could mean something else. */
const unlessBlank = ({ value, required }, read) => (Object.keys(read).length || value || required ? read : undefined);

function rows({ schema, label }, values, make, context) {
  const most = schema.maxItems ?? schema.maxProperties ?? Infinity;
  const addOne = () => {
    focusFirst(add());
    context.changed();
  };
  const adder = button("add", "Add", addOne, { "aria-label": `Add to ${label}` });
  const element = h("div.rows", adder);
  const made = new Set();
  let count = 0;

  function add(value) {
    const name = `${label} ${++count}`;
    const row = make(value, name, made.size);
    const holder = h(
      "div.item",
      row.children ? { role: "group", "aria-label": name } : {},
      row.element,
      button("icon.remove", "×", () => remove(row, holder), { "aria-label": `Remove ${name}` }),
    );
    made.add(row);
    adder.before(holder);
    adder.hidden = made.size >= most;
    return holder;
  }

  function remove(row, holder) {
    made.delete(row);
    holder.remove();
    adder.hidden = false;
    adder.focus();
    context.changed();
  }

  for (const value of values) add(value);
  return { element, filled: () => [...made].filter((row) => row.read() !== undefined) };
}
