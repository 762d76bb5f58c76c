// The Table: one campaign, live.

import { h } from "../dom.js";
import { houseRulesPage } from "./house-rules/page.js";
import { Table } from "./state.js";

export async function tableView() {
  const table = new Table();
  await table.refresh();
  return { title: "Table", element: h("div", await houseRulesPage(table)) };
}
