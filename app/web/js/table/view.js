// The Table: one campaign, live. The party and the log stay in place, and the page between them changes.

import { fill, h } from "../dom.js";
import { token } from "../token.js";
import { campaignPage } from "./campaign/page.js";
import { follow } from "./feed.js";
import { fightCards } from "./fight/card.js";
import { fightSetupPage } from "./fight/setup.js";
import { houseRulesPage } from "./house-rules/page.js";
import { latestLine, logPanel } from "./log/panel.js";
import { newCharacterPage } from "./new-character.js";
import { roster } from "./roster.js";
import { sheetPage } from "./sheet/page.js";
import { startPage } from "./start.js";
import { Table } from "./state.js";

// A phone shows one pane at a time, so the party and the log have addresses. `layout` is for the style sheet.
const PAGES = {
  "": { tab: "Sheet", layout: "sheet", make: sheetPage },
  party: { tab: "Party", layout: "party", make: sheetPage },
  log: { tab: "Log", layout: "log", make: sheetPage },
  character: { under: "", layout: "sheet", make: sheetPage },
  new: { under: "party", layout: "wide", make: newCharacterPage },
  fight: { under: "party", layout: "wide", make: fightSetupPage, isForGm: true },
  campaign: { tab: "Campaign", layout: "wide", make: campaignPage },
  "house-rules": { tab: "House rules", layout: "whole", make: houseRulesPage, isForGm: true },
};

let frame;

export async function tableView(named = "", id = undefined) {
  if (!token.get()) return { title: "Table", element: await startPage() };
  if (!frame) {
    const table = new Table();
    await table.refresh();
    frame ??= framed(table);
  }
  const { table, element, show } = frame;
  const name = isOpenTo(table, named) ? named : "";
  const page = await PAGES[name].make(table, id);
  return { title: table.campaign.name, element, shown: () => show(name, page) };
}

const isOpenTo = (table, name) => Object.hasOwn(PAGES, name) && (table.isGm || !PAGES[name].isForGm);

function framed(table) {
  const tabs = Object.entries(PAGES)
    .filter(([name, { tab }]) => tab && isOpenTo(table, name))
    .map(([name, { tab }]) => h("a", { href: name ? `#/table/${name}` : "#/table", "data-page": name }, tab));
  const stage = h("div.page", { tabindex: -1 });
  const element = h(
    "div.table",
    h("div.table-bar", connectionLine(table), latestLine(table), h("nav.tabs", { "aria-label": "Table" }, tabs)),
    h("div.party", { tabindex: -1 }, fightCards(table), roster(table)),
    stage,
    logPanel(table),
  );
  const connect = follow(table, () => element.isConnected);

  function show(name, page) {
    const { layout, under = name } = PAGES[name];
    const focused = document.activeElement;
    element.dataset.layout = layout;
    for (const tab of tabs) tab.ariaCurrent = tab.dataset.page === under ? "page" : null;
    fill(stage, page);
    table.announce();
    connect();
    scrollTo(0, 0);
    if (!focused.checkVisibility()) (document.getElementById(focused.id) ?? stage).focus({ preventScroll: true });
  }

  return { table, element, show };
}

const connectionLine = (table) =>
  table.watch(
    h("div.connection", { role: "status" }),
    () => table.isConnected,
    () => !table.isConnected && h("p", "Connection lost. Trying again…"),
  );
