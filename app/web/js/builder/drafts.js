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

/** Each field of a roll's outcome answers the first need whose pointer ends in its name. */
export function rolled(draft, needs, outcome) {
  return Object.entries(outcome).reduce((result, [name, value]) => {
    const need = needs.find(({ pointer }) => steps(pointer).at(-1) === name);
    return need ? answered(result, need.pointer, value ?? undefined) : result;
  }, draft);
}

/** Numbers that the stat line leaves to be worked out, such as health, stay out, so that they follow any change. */
export function readyMade(line, sheet) {
  const isKept = ([name, value]) =>
    !["name", "derived"].includes(name) && (typeof value !== "number" || name in (line.data.sheet ?? {}));
  return Object.fromEntries(Object.entries(sheet).filter(isKept));
}

export const withChoice = (patch, text) =>
  JSON.parse(JSON.stringify(patch).replaceAll("{choice}", () => JSON.stringify(text).slice(1, -1)));
