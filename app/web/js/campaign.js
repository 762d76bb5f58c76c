// The optional campaign token, which brings house rulesets and stored characters into the pick-lists.

import { get, Problem, token } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";

export function askForToken(changed) {
  const input = h("input", { type: "password", id: "token", autocomplete: "off", required: true, autofocus: true });
  const fault = h("p.fault", { role: "alert" });

  function finish(keep) {
    keep();
    element.close();
    changed();
  }

  async function onsubmit(event) {
    event.preventDefault();
    const given = input.value.trim();
    try {
      if (!/^[!-~]+$/.test(given)) throw new Problem({ detail: "A token has no spaces and no accented letters." });
      await get("/v1/campaign", given);
      finish(() => token.set(given));
    } catch (error) {
      fill(fault, error.message);
    }
  }

  const element = dialog(
    "Campaign token",
    h("h2", "Campaign token"),
    h(
      "p.muted",
      "A token adds your campaign's house rulesets and stored characters. It is kept until this tab closes.",
    ),
    h(
      "form.stack",
      { onsubmit },
      h("div.field", h("label", { for: "token" }, "Token"), input, fault),
      h(
        "div.row",
        h("button.primary", "Use this token"),
        token.get() && button("plain", "Forget the token", () => finish(token.forget)),
      ),
    ),
  );
}
