// A whole sheet as a form, less its name, which is asked for elsewhere.

import { operation, resolved } from "../contract.js";
import { without } from "../json.js";

/** The ruleset's contract must be loaded. */
export function sheetSchema(ruleset) {
  const { properties } = operation(ruleset.pathOf("validate")).schema;
  const schema = resolved(properties.sheet).anyOf.find((form) => form.properties);
  return { ...schema, properties: without(schema.properties, ["name"]) };
}

/** A request's faults, as pointers into its sheet. */
export const sheetFaults = (faults) =>
  faults.map((fault) => ({ ...fault, pointer: fault.pointer.replace(/^\/sheet/, "") }));
