// Puts each of the API's errors on the field that its pointer names.

import { h, uniqueId } from "../dom.js";
import { steps } from "../json.js";

export function clearFaults(element) {
  for (const fault of element.querySelectorAll(".fault")) fault.remove();
  for (const input of element.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
}

/** Gives the faults that belong to no field. */
export function placeFaults(root, faults) {
  return faults.filter(({ pointer, detail }) => {
    const found = nearest(root, steps(pointer));
    if (found !== root) mark(found.element, detail);
    return found === root;
  });
}

function nearest(control, [step, ...rest]) {
  const child = control.children?.().find(([name]) => String(name) === step)?.[1];
  return child ? nearest(child, rest) : control;
}

export function mark(element, detail) {
  const id = uniqueId();
  const input = element.matches("input, select") ? element : element.querySelector("input, select, button");
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-errormessage", id);
  element.closest(".field").append(h("p.fault", { id }, detail));
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
