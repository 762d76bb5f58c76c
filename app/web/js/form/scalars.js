// Controls for one plain value.

import { h, option } from "../dom.js";
import { title } from "../words.js";

export const labelled = ({ id, label, required }) => ({ id, "aria-label": label, "aria-required": required && "true" });

/** What a blank field comes to, where its description says so briefly. */
export const fallback = ({ description = "" }) => /Default: `?([^.,;`]{1,16})`?\.(\s|$)/.exec(description)?.[1];

export function text(spec) {
  const { schema, value } = spec;
  const placeholder = schema.examples?.[0] ?? fallback(schema);
  const element = h("input", { ...labelled(spec), value, placeholder, autocapitalize: "off", spellcheck: "false" });
  return { element, read: () => element.value || undefined };
}

export function number(spec) {
  const { schema, value } = spec;
  const limits = { min: schema.minimum, max: schema.maximum, step: schema.type === "integer" ? 1 : "any" };
  const element = h("input", { ...labelled(spec), ...limits, type: "number", value, placeholder: fallback(schema) });

  function read() {
    // Browsers hide text that is not a number. An empty string has the API refuse it, where a blank would pass.
    if (element.validity.badInput) return "";
    return element.value === "" ? undefined : Number(element.value);
  }

  return { element, read, size: "narrow" };
}

export const oneOf = (spec) => select(spec, spec.schema.enum ?? [spec.schema.const], title);

/** A checkbox cannot say "left to the default", and the contract does not tell which way that goes. */
export const flag = (spec) => ({ ...select(spec, [true, false], (yes) => (yes ? "Yes" : "No")), size: "narrow" });

function select(spec, listed, name) {
  const values = spec.value === undefined || listed.includes(spec.value) ? listed : [...listed, spec.value];
  const element = h("select", labelled(spec), blank(spec), values.map((value) => option(String(value), name(value))));
  element.selectedIndex = values.indexOf(spec.value) + 1;
  return { element, read: () => values[element.selectedIndex - 1] };
}

export function blank({ schema, required }) {
  const usual = fallback(schema);
  return option("", required ? "Choose…" : usual ? `(${usual})` : "—");
}

/** For a schema that allows any JSON. Text that is not JSON is sent as text. */
export function anything(spec) {
  const { element, read } = text({ ...spec, value: JSON.stringify(spec.value) });
  return {
    element,
    read() {
      try {
        return JSON.parse(read());
      } catch {
        return read();
      }
    },
  };
}
