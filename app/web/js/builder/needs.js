// The fields for what `choices` asks to have typed in.

import { fill, h } from "../dom.js";
import { labelled, select } from "../fields.js";
import { prose } from "../words.js";
import { valueAt } from "./drafts.js";
import { keepInStep } from "./steady.js";

export const showNeeds = (parent, needs, build) =>
  keepInStep(
    parent,
    needs,
    ({ pointer, label }) => `${pointer} ${label}`,
    (need) => needField(need, build),
  );

function needField(need, build) {
  const { input, read, write } = need.choices ? chooser(need) : typed(need);
  const fault = h("p.fault");
  const element = labelled(need.label, input, need.text ? prose(need.text) : undefined);
  element.append(fault);
  element.dataset.type = need.type;
  // A field is blank on the way to its next value, so that counts only once it is left.
  const answer = () => build.answer(need.pointer, read());
  input.addEventListener("input", () => input.value === "" || answer());
  input.addEventListener("change", () => input.value === "" && answer());

  function show({ pointer, required, value }) {
    const wrong = build.problem?.errors.find((one) => `${one.pointer}/`.startsWith(`/sheet${pointer}/`));
    const isBeingTyped = document.activeElement === input && (build.typingIn === pointer || input.value === "");
    if (!isBeingTyped) write(valueAt(build.draft, pointer) ?? (wrong ? null : value));
    input.ariaRequired = required ? "true" : null;
    input.ariaInvalid = wrong ? "true" : null;
    fill(fault, wrong?.detail);
  }

  return { element, show };
}

function typed({ type }) {
  const isNumber = type === "integer";
  const input = h("input", {
    type: isNumber ? "number" : "text",
    autocomplete: "off",
    ...(type === "dice" && { placeholder: "Such as 1d6+2", autocapitalize: "off", spellcheck: "false" }),
  });

  function read() {
    // Browsers hide text that is not a number. An empty string has the API refuse it, where a blank would pass.
    if (input.validity.badInput) return "";
    return input.value.trim() === "" ? undefined : isNumber ? Number(input.value) : input.value;
  }

  function write(value) {
    if (input.value !== String(value ?? "")) input.value = value ?? "";
  }

  return { input, read, write };
}

function chooser({ choices }) {
  const input = select(choices.map(({ label }, index) => [index, label]));
  return {
    input,
    read: () => choices[input.selectedIndex].value ?? undefined,
    write: (value) => (input.selectedIndex = choices.findIndex((one) => one.value === value)),
  };
}
