// The whole sheet as a form, for all that `choices` does not offer.

import { attempt } from "../attempt.js";
import { loadContract } from "../contract.js";
import { button, fill, h } from "../dom.js";
import { Form } from "../form/form.js";
import { sheetFaults, sheetSchema } from "../form/sheet.js";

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
    form.showFaults(sheetFaults(build.problem?.errors ?? []));
  }

  return { element, show };
}
