// Whose token this is, and the dialog that changes it.

import { get, Problem } from "./api.js";
import { actionForm } from "./attempt.js";
import { button, dialog, h } from "./dom.js";
import { checkbox, textField } from "./fields.js";
import { token } from "./token.js";

export const roleName = (role) => (role === "gm" ? "GM" : "player");

/** Use a token, or a whole join link, if the service knows it. */
export async function enter(given, { remember, address }) {
  const bearer = given.trim().replace(/^.*#\/join\//, "");
  if (!/^[!-~]+$/.test(bearer)) throw new Problem({ detail: "A token has no spaces and no accented letters." });
  const campaign = await get("/v1/campaign", { bearer });
  if (remember) token.remember(bearer, campaign);
  token.change(bearer, address);
}

export const tokenForm = (address) =>
  actionForm(
    [
      textField("Join link or token", "token", { type: "password", required: true }),
      checkbox("Remember it on this browser", { name: "remember" }),
    ],
    h("button.plain", "Use this token"),
    ({ token: given, remember }) => enter(given, { remember, address }),
  );

/** The other campaigns that this browser has been at. */
export function rememberedList() {
  function row(one) {
    const name = `${one.campaign}, as ${one.member} (${roleName(one.role)})`;
    function forget() {
      token.forget(one.token);
      element.remove();
    }
    const element = h(
      "li",
      button("plain", name, () => token.change(one.token, "#/table")),
      button("link", "Forget", forget, { "aria-label": `Forget ${name}` }),
    );
    return element;
  }

  const others = token.remembered().filter((one) => one.token !== token.get());
  return others.length > 0 && h("ul.remembered", { "aria-label": "Remembered campaigns" }, others.map(row));
}

/** `campaign` is the present token's, if there is one. */
export function showCampaignDialog(campaign) {
  function forget() {
    token.forget(token.get());
    token.change(null);
  }

  const present = token.get() && [
    campaign &&
      h("p", "You are ", h("b", campaign.you.name), `, ${article(campaign.you.role)} in `, h("b", campaign.name), "."),
    h(
      "div.row",
      token.isRemembered() && button("plain", "Leave for now", () => token.change(null, "#/table")),
      button("plain", "Forget the token", forget),
    ),
    h("p.footnote", "Once it is forgotten, only the join link or the token leads back."),
  ];
  const element = dialog(
    "Campaign",
    h("h2", "Campaign"),
    present || h("p.muted", "A token brings your campaign's table, its house rulesets and its characters."),
    rememberedList(),
    tokenForm(location.hash),
  );
  element.querySelector("input").focus();
}

const article = (role) => (role === "gm" ? "the GM" : "a player");
