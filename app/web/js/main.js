// The entry point. It shows the view that the address names: `#/<view>/<ruleset or page>/<item>`.

import { get, wasRevoked } from "./api.js";
import { enter, roleName, showCampaignDialog } from "./campaign.js";
import { loadContract } from "./contract.js";
import { button, fill, h } from "./dom.js";
import { latest } from "./latest.js";
import { listRulesets } from "./library.js";
import { notices, warn } from "./notices.js";
import { tableView } from "./table/view.js";
import { token } from "./token.js";
import { builderView } from "./views/builder.js";
import { diceView } from "./views/dice.js";
import { playView } from "./views/play.js";
import { rulesView } from "./views/rules.js";

const main = document.querySelector("main");
const campaignButton = document.querySelector("#campaign");
let campaign;

const ofRulesets = (view) => async (ruleset, item) => {
  const [rulesets] = await Promise.all([listRulesets(), loadContract()]);
  return view({ rulesets, ruleset, item });
};

/** Each gives `{title, element, shown?}`. */
const VIEWS = {
  table: tableView,
  join,
  play: ofRulesets(playView),
  dice: ofRulesets(diceView),
  rules: ofRulesets(rulesView),
  builder: ofRulesets(builderView),
};

/** A join link has its token in the fragment, which no server sees. Entering takes it out of the address. */
async function join(given = "") {
  await enter(given, { remember: true, address: "#/table" }).catch((problem) => {
    if (problem.status === 401) problem.message = "This join link no longer works. Ask your GM for a new one.";
    throw problem;
  });
  return { title: "Joining", element: h("p.waiting", "Joining…") };
}

function route() {
  const [, view, ...rest] = location.hash.split("/");
  return Object.hasOwn(VIEWS, view)
    ? { view, rest: rest.map((part) => part || undefined) }
    : { view: "table", rest: [] };
}

const render = latest(main, {
  async ask() {
    const { view, rest } = route();
    if (view !== "join") await identify();
    return VIEWS[view](...rest);
  },
  answered: show,
  refused: ({ message, isRefusal }) =>
    show({
      title: "Not available",
      element: h(
        "div.dead-end",
        h("h1", "Not available"),
        h("p", message),
        isRefusal === false && button("plain", "Try again", () => render()),
        h("a", { href: "./" }, "Start again"),
      ),
    }),
});

async function identify() {
  token.hold();
  if (!token.get() || campaign) return;
  campaign = await get("/v1/campaign");
  if (token.isRemembered()) token.remember(token.get(), campaign);
  const { name, role } = campaign.you;
  fill(campaignButton, `${campaign.name} · ${name === roleName(role) ? name : `${name} (${roleName(role)})`}`);
}

function show({ title, element, shown }) {
  const focused = main.contains(document.activeElement) && document.activeElement.id;
  document.title = `${title} · Referee`;
  for (const link of document.querySelectorAll("#views a")) {
    link.ariaCurrent = link.dataset.view === route().view ? "page" : null;
  }
  for (const open of document.querySelectorAll("dialog")) open.close();
  if (element.parentNode !== main) {
    fill(main, element);
    if (focused) (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  }
  shown?.();
}

/** The second click of a double click would roll, wound or pass the turn twice. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopPropagation();
}

document.body.append(notices);
if (wasRevoked()) {
  warn(
    "Your token no longer works, so you are out of its campaign. Ask the GM for a new join link. ",
    button("link", "Enter a token", () => showCampaignDialog()),
  );
}
campaignButton.addEventListener("click", () => showCampaignDialog(campaign));
addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("hashchange", () => render());
render();
