// Controls for one plain value.

import { fill, h, option, uniqueId } from "../dom.js";
import { roleTitle, title } from "../words.js";

export const labelled = ({ id, label, required }) => ({ id, "aria-label": label, "aria-required": required && "true" });

/** What a blank field comes to, where its description says so briefly. */
export const fallback = ({ description = "" }) => /Default: `?([^.,;`]{1,16})`?\.(\s|$)/.exec(description)?.[1];

export function text(spec, context) {
  const { schema, value } = spec;
  const placeholder = schema.examples?.[0] ?? fallback(schema);
  const input = h("input", { ...labelled(spec), value, placeholder, autocapitalize: "off", spellcheck: "false" });
  const read = () => input.value || (value === "" ? "" : undefined);
  const rules = namesakes(spec, context);
  if (rules.length === 0) return { element: input, read };
  const offers = h(
    "datalist",
    { id: uniqueId() },
    rules.map(({ key, name }) => option(key, name)),
  );
  input.setAttribute("list", offers.id);
  return { element: h("div.pick", input, offers), read };
}

/** A field called `skill` or `skills` may take any text, but the ruleset's skills are the likeliest. */
function namesakes({ path }, context) {
  const name = path?.findLast((step) => typeof step === "string") ?? "";
  return context?.ruleset?.ofKind(name.replace(/s$/, "")) ?? [];
}

export function number(spec) {
  const { schema, value } = spec;
  const limits = { min: schema.minimum, max: schema.maximum, step: schema.type === "integer" ? 1 : "any" };
  const placeholder = fallback(schema)?.match(/^\S+$/)?.[0]; // there is room for one word
  const element = h("input", { ...labelled(spec), ...limits, type: "number", value, placeholder });

  function read() {
    // Browsers hide text that is not a number. An empty string has the API refuse it, where a blank would pass.
    if (element.validity.badInput) return "";
    return element.value === "" ? undefined : Number(element.value);
  }

  return { element, read, size: "narrow" };
}

export const oneOf = (spec) => select(spec, spec.schema.enum ?? [spec.schema.const], title);

/** One of the call's actors. They come and go, so the list is made again whenever it is about to be used. */
export function role(spec, { roles }) {
  const { element, read, offer } = select(spec, roles(), roleTitle);
  element.addEventListener("focus", () => offer(roles(), read()));
  return { element, read };
}

/** A checkbox cannot say "left to the default", and the contract does not tell which way that goes. */
export const flag = (spec) => ({ ...select(spec, [true, false], (yes) => (yes ? "Yes" : "No")), size: "narrow" });

function select(spec, listed, name) {
  const element = h("select", labelled(spec));
  const read = () => values[element.selectedIndex - 1];
  let values;

  function offer(offered, chosen) {
    values = chosen === undefined || offered.includes(chosen) ? offered : [...offered, chosen];
    fill(
      element,
      blank(spec),
      values.map((value) => option(String(value), name(value))),
    );
    element.selectedIndex = values.indexOf(chosen) + 1;
  }

  offer(listed, spec.value);
  return { element, read, offer };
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
