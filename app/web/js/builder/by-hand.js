// The whole sheet as a form, for all that `choices` does not offer.

import { attempt } from "../attempt.js";
import { loadContract, operation, resolved } from "../contract.js";
import { button, fill, h } from "../dom.js";
import { Form } from "../form/form.js";
import { without } from "../json.js";
import { pathOf } from "./build.js";

const HERE = "by hand";

export function byHandFold({ ruleset, build }) {
  const body = h("div");
  const element = h("details.card.by-hand", { ontoggle: open }, h("summary", "Edit the whole sheet by hand"), body);
  let form;
  let loaded;

  // The contract is large, so only those who want it wait for it.
  async function open() {
    if (!element.open || form) return show();
    const fault = h("p.fault", { role: "alert" });
    fill(body, h("p.waiting", { "aria-busy": "true" }, "Loading…"));
    if (!(await attempt(() => loadContract(ruleset), fault))) {
      return fill(body, fault, button("plain", "Try again", open));
    }
    form = new Form(sheetSchema(ruleset), { ruleset, changed: () => build.type(HERE, form.read()) });
    fill(body, form.element);
    show();
  }

  function show() {
    if (!form || !element.open) return;
    const draft = JSON.stringify(build.draft);
    if (loaded === undefined || (build.typingIn !== HERE && draft !== loaded)) form.load(build.draft ?? {}, () => true);
    loaded = draft;
    const faults = build.problem?.errors ?? [];
    form.showFaults(faults.map((fault) => ({ ...fault, pointer: fault.pointer.replace(/^\/sheet/, "") })));
  }

  return { element, show };
}

function sheetSchema(ruleset) {
  const { properties } = operation(pathOf(ruleset, "validate")).schema;
  const schema = resolved(properties.sheet).anyOf.find((form) => form.properties);
  return { ...schema, properties: without(schema.properties, ["name"]) };
}
