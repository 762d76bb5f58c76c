// Doing something that the service may refuse: at a press, or from a dialog that asks first.

import { Problem } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { warn } from "./notices.js";

/** Run `action`, and show any refusal in `where`, or else as a notice. Gives whether it was done. */
export async function attempt(action, where) {
  if (where) fill(where);
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (where) fill(where, error.message);
    else warn(error.message);
    return false;
  }
}

/** A form whose refusal shows above its button. `action` gets the named fields, and the button that was pressed. */
export function actionForm(contents, buttons, action) {
  const fault = h("p.fault", { role: "alert" });
  const form = h(
    "form.stack",
    { onsubmit, oninput: () => fill(fault) },
    contents,
    fault,
    h("div.row.buttons", buttons),
  );

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    await attempt(() => action(Object.fromEntries(new FormData(form, event.submitter))), fault);
    form.ariaBusy = "false";
  }

  return form;
}

/** A dialog that stays open until `action` has been done. `verb` is its button's text, or its buttons. */
export function askThen(heading, contents, verb, action) {
  const buttons = typeof verb === "string" ? h("button.primary", verb) : verb;
  const form = actionForm(contents, [buttons, button("plain", "Cancel", () => element.close())], async (fields) => {
    await action(fields);
    element.close();
  });
  const element = dialog(heading, h("h2", heading), form);
  form.querySelector("[autofocus], input, select, textarea, button").focus();
  return element;
}
