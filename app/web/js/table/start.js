// What someone with no campaign sees: starting one, or going to one.

import { Problem, write } from "../api.js";
import { actionForm, attempt } from "../attempt.js";
import { enter, rememberedList, tokenForm } from "../campaign.js";
import { card, h } from "../dom.js";
import { checkbox, textField } from "../fields.js";
import { fileButton } from "../files.js";
import { listRulesets } from "../library.js";
import { asDefault, rulesetField } from "./rulesets.js";

export async function startPage() {
  const rulesets = await listRulesets();
  const remembered = rememberedList();
  const admin = textField("Admin token", "admin", { type: "password" }, "Whoever runs this server has it.");
  admin.hidden = true;

  async function found(path, body) {
    const input = admin.querySelector("input");
    try {
      return await write("POST", path, body, { bearer: input.value.trim() || null });
    } catch (problem) {
      if (![401, 403].includes(problem.status) || !admin.hidden) throw problem;
      admin.hidden = false;
      input.focus();
      throw new Problem({ detail: "This server starts a campaign only for its admin token." });
    }
  }

  // If setting it up fails, another press must finish this campaign, and not start a second.
  let started;

  async function start({ name, gm_name, ruleset, undo, strict }) {
    started ??= await found("/v1/campaigns", { name, gm_name: gm_name || undefined, strict: Boolean(strict) });
    const settings = { ...asDefault(rulesets, ruleset), players_may_undo: Boolean(undo) };
    await write("PATCH", "/v1/campaign", settings, { bearer: started.token });
    await enter(started.token, { remember: true, address: "#/table/campaign" });
  }

  async function restore(file) {
    const { token } = await found("/v1/campaigns/import", file);
    await enter(token, { remember: true, address: "#/table/campaign" });
  }

  const fields = [
    textField("Campaign name", "name", { required: true, maxlength: 100 }),
    textField("Your name", "gm_name", { placeholder: "GM", maxlength: 100 }),
    rulesetField(rulesets),
    checkbox("Players may undo their own moves", { name: "undo", checked: true }),
    checkbox("Hold players to their turns, their gear and their sheets", { name: "strict" }),
    admin,
  ];
  const buttons = [
    h("button.primary", "Start the campaign"),
    fileButton("link", "Import a campaign", ".json", (file) => attempt(() => restore(file))),
  ];
  return h(
    "div.lobby",
    h(
      "header",
      h("h1", "Take a seat"),
      h("p", "Sheets, fights and dice for your whole group, with the odds before every roll and the rule behind it."),
    ),
    card("Run a game", actionForm(fields, buttons, start)),
    h(
      "div.stack",
      remembered && card("Your campaigns", remembered),
      card(
        "Join a game",
        h("div.stack", h("p.muted", "Open the link that your GM sent, or paste it here."), tokenForm("#/table")),
      ),
    ),
  );
}
