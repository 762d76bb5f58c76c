// A value with several forms, such as a difficulty by name or by number.

import { fill, h, option } from "../dom.js";
import { isRecord } from "../json.js";
import { title } from "../words.js";
import { control } from "./control.js";

const FORMS = { integer: "Number", number: "Number", boolean: "Yes or no", array: "List", string: "Text" };

export function union(spec, context) {
  const branches = spec.schema.anyOf.flatMap((branch) => branch.anyOf ?? [branch]);
  const given = branches.findIndex((branch) => fits(branch, spec.value));
  const holder = h("div.branch");
  const select = h(
    "select.switch",
    { "aria-label": `Form of ${spec.label}`, oninput: show },
    branches.map((branch, index) => option(index, formName(branch, branches))),
  );
  select.selectedIndex = Math.max(given, 0);

  // Each form keeps what was typed into it, so switching back loses nothing.
  const made = [];
  const current = () => made[select.selectedIndex];

  function show() {
    const index = select.selectedIndex;
    const value = index === given ? spec.value : undefined;
    // Switching to an object is asking for one.
    const required = spec.required || (Boolean(branches[index].properties) && made.length > 0);
    made[index] ??= control({ ...spec, schema: branches[index], value, required }, context);
    fill(holder, current().element);
  }

  show();
  const element = h("div.union", holder, select);
  return { element, read: () => current().read(), children: () => current().children?.() ?? [] };
}

function fits(schema, value) {
  if (schema.enum) return schema.enum.includes(value);
  if ("const" in schema) return schema.const === value;
  if (Array.isArray(value)) return schema.type === "array";
  if (!isRecord(value)) return schema.type === typeof value || (schema.type === "integer" && Number.isInteger(value));
  if (!schema.properties) return schema.type === "object";
  const allows = (name, given) => name in schema.properties && (schema.properties[name].const ?? given) === given;
  return Object.entries(value).every(([name, given]) => allows(name, given));
}

function formName(schema, branches) {
  if (schema["x-rule-kinds"] || schema.enum || "const" in schema) return "By name";
  if (schema.type !== "object") return FORMS[schema.type] ?? "Other";
  if (branches.filter((branch) => branch.type === "object").length === 1) return "Custom";
  const tag = Object.values(schema.properties ?? {}).find((property) => "const" in property);
  return title(tag?.const ?? schema.title ?? "Other");
}
