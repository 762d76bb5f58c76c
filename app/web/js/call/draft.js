// What a call's page has when it is opened again: its form as it was left, and its last result.

import { memory } from "../memory.js";

const RESULTS = "call results";
// A result can be large, and must not crowd out kept sheets.
const MOST_RESULTS = 8;

export function draftOf(path) {
  const others = () => (memory.get(RESULTS) ?? []).filter((one) => one.path !== path);
  return {
    form: () => memory.get(`call ${path}`),
    keepForm: (form) => memory.set(`call ${path}`, form),
    result: () => memory.get(RESULTS)?.find((one) => one.path === path)?.result,

    /** Undefined forgets it. */
    keepResult(result) {
      const all = result ? [{ path, result }, ...others()].slice(0, MOST_RESULTS) : others();
      if (!memory.set(RESULTS, all)) memory.set(RESULTS, others());
    },
  };
}
