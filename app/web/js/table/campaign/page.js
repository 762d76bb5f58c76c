// The campaign itself: who is in it, what they may do, and its keeping.

import { h } from "../../dom.js";
import { listRulesets } from "../../library.js";
import { ownLinkCard, peopleCard } from "./people.js";
import { gamesCard, keepingCard, policiesCard } from "./settings.js";

export async function campaignPage(table) {
  const rulesets = await listRulesets();
  const name = () => table.campaign.name;
  return h(
    "div.stack",
    h("header.page-head", table.watch(h("h1"), name, name), h("a.plain", { href: "#/table" }, "Go to the table")),
    table.isGm && peopleCard(table),
    ownLinkCard(table),
    gamesCard(table, rulesets),
    policiesCard(table),
    table.isGm && keepingCard(table),
  );
}
