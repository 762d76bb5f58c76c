// The OpenAPI document, from which every form is derived.

import { get } from "./api.js";
import { isRecord, without } from "./json.js";

let everyones;
let document;

/** A game that `ruleset` defines may have calls of its own, which take the place of any with their names. */
export async function loadContract(ruleset) {
  everyones ??= await get("/openapi.json", { bearer: null });
  const own = ruleset?.own_contract ? await get(`${ruleset.path}/openapi.json`) : undefined;
  const schemas = { ...everyones.components.schemas, ...own?.components.schemas };
  document = { paths: { ...everyones.paths, ...own?.paths }, components: { schemas } };
}

/** What a form needs to know about a POST route. */
export function operation(path) {
  const { description, requestBody } = document.paths[path].post;
  const { schema, example } = requestBody.content["application/json"];
  return { path, description, schema: resolved(schema), example, hasOdds: `${path}/odds` in document.paths };
}

/** A schema with its reference followed, and without the null that only marks it optional. */
export function resolved(schema) {
  if (!isRecord(schema)) return {};
  if (schema.$ref) {
    const named = document.components.schemas[schema.$ref.split("/").at(-1)];
    const own = without(schema, ["$ref"]);
    // Beside a reference to a union, `anyOf` describes the text, and leaves all that is not text to the union.
    if (own.anyOf) own.anyOf = own.anyOf.flatMap((form) => (form.not ? named.oneOf.filter((one) => one.$ref) : form));
    return resolved({ ...named, ...own });
  }
  const branches = (schema.anyOf ?? schema.oneOf)?.filter((branch) => branch.type !== "null").map(resolved);
  if (!branches) return schema;
  const rest = without(schema, ["anyOf", "oneOf"]);
  return branches.length === 1 ? { ...branches[0], ...rest } : { ...rest, anyOf: branches };
}
