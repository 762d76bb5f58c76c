// Chooses the control for a schema.
//
// A control is made from a spec, `{schema, value, label, path, id, required}`, and the form's context. It has:
//   element     what to show
//   read()      its value, or undefined if it is left blank
//   children()  if it has parts: pairs of a step in a JSON Pointer and the control there
//   size        how much of a row it needs: "narrow", "medium" (the default), "wide" or "group"

import { resolved } from "../contract.js";
import { actor, storedActor } from "./actor.js";
import { list, map } from "./collections.js";
import { pick } from "./pick.js";
import { record } from "./record.js";
import { anything, flag, number, oneOf, role, text } from "./scalars.js";
import { union } from "./union.js";

const BY_TYPE = { string: text, integer: number, number, boolean: flag, array: list, object: map };

export function control(spec, context) {
  const schema = resolved(spec.schema);
  return maker(schema)({ ...spec, schema, value: spec.value ?? undefined }, context);
}

function maker(schema) {
  if (schema["x-part"]) return actor;
  if (schema.isStored) return storedActor;
  if (schema.isRole) return role;
  if (schema.anyOf) return union;
  if (schema["x-rule-kinds"]) return pick;
  if (schema.enum || "const" in schema) return oneOf;
  if (schema.properties) return record;
  return BY_TYPE[schema.type] ?? anything;
}

/** Every control under this one, itself first, each with its path. */
export function* walk(root, path = []) {
  yield [path, root];
  for (const [step, child] of root.children?.() ?? []) yield* walk(child, [...path, step]);
}
