// From one draft to the next.

import { steps } from "../json.js";

export const valueAt = (draft, pointer) => steps(pointer).reduce((holder, step) => holder?.[step], draft);

/** The draft with a need's answer in it. Undefined takes the answer out. */
export function answered(draft, pointer, value) {
  function placed(holder, [step, ...rest]) {
    const inner = rest.length ? placed(holder?.[step], rest) : value;
    if (holder ? !Array.isArray(holder) : step !== "0") return { ...holder, [step]: inner };
    return (holder ?? []).toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  }
  return placed(draft, steps(pointer));
}

/** `pointers` say where each field of a roll's outcome goes. */
export const rolled = (draft, pointers, outcome) =>
  Object.entries(pointers).reduce((result, [name, to]) => answered(result, to, outcome[name] ?? undefined), draft);

export const withChoice = (patch, text) =>
  JSON.parse(JSON.stringify(patch).replaceAll("{choice}", () => JSON.stringify(text).slice(1, -1)));
