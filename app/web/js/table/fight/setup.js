// Setting up a fight, or adding to one, with the party's chance of winning in sight.

import { actionForm, attempt } from "../../attempt.js";
import { card, h, refill } from "../../dom.js";
import { select, textField } from "../../fields.js";
import { loadRuleset } from "../../library.js";
import { goTo } from "../going.js";
import { noRulesetPage, rulesetInPlay } from "../rulesets.js";
import { surpriseField } from "./card.js";
import { chanceMeter } from "./chance.js";
import { monsterList } from "./monsters.js";
import { Plan } from "./plan.js";
import { step } from "./turns.js";

const SIDES = [
  ["party", "In the party"],
  ["foes", "A foe"],
  ["", "Not here"],
];
const SECRECY = [
  ["open", "Sheet open"],
  ["hidden", "Sheet hidden"],
  ["unseen", "Unseen"],
];

export async function fightSetupPage(table, id) {
  const fight = table.fights.find((one) => one.id === id);
  const { ruleset, picker } = fight ? { ruleset: await loadRuleset(fight.ruleset) } : await rulesetInPlay(table);
  if (!ruleset) return noRulesetPage(table);
  const plan = new Plan(table, ruleset, fight?.id);
  const meter = chanceMeter();
  const monsters = monsterList(ruleset, plan.counts, (key, count) => change("counts", key, count));
  const lineUp = h("ul.line-up");

  function change(part, key, value) {
    plan.set(part, key, value);
    update();
  }

  function update() {
    const chooser = (label, choices, chosen, part, key) =>
      select(choices, chosen, { "aria-label": label, onchange: ({ target }) => change(part, key, target.value) });
    refill(
      lineUp,
      plan
        .candidates()
        .map((one) =>
          h("li", h("b", one.name), chooser(`Side of ${one.name}`, SIDES, plan.sideOf(one), "sides", one.id)),
        ),
      plan
        .monsters()
        .map(({ key, name }) =>
          h(
            "li.foe",
            h("b", `${plan.counts[key]} × ${name}`),
            chooser(`What players know of ${name}`, SECRECY, plan.secrecy[key], "secrecy", key),
          ),
        ),
    );
    monsters.update();
    const sides = plan.everyone();
    if (!sides.party) meter.clear("Put someone in the party to see their chance.");
    else if (Object.keys(sides).length < 2) meter.clear("Pick monsters to see the party's chance of winning.");
    else meter.show(`/v1/${ruleset.game}/fight/odds`, { ruleset: ruleset.ref, sides }, plan.revisions());
  }

  table.onChange(lineUp, () => plan.revisions(), update);
  return h(
    "div.stack",
    h("header.page-head", h("h1", fight ? `Add to ${fight.name}` : "Set up a fight"), picker),
    h(
      "div.setup",
      meter.element,
      monsters.element,
      card("Who fights", lineUp, fight ? joinForm(table, plan) : startForm(table, plan)),
    ),
  );
}

function startForm(table, plan) {
  async function start({ name, surprised, later }) {
    const { game, ref } = plan.ruleset;
    const body = {
      name: name || "The fight",
      game,
      ruleset: ref,
      combatants: plan.newcomers(),
      visibility: later && "gm",
    };
    const fight = await table.write("POST", "/v1/encounters", body);
    plan.forget();
    // If this fails the fight is there all the same, with its own button for initiative.
    if (!later) await attempt(() => step(table, fight, "initiative", { surprised: surprised || undefined }));
    goTo("party");
  }

  return actionForm(
    [
      textField("Name of the fight", "name", { maxlength: 100, placeholder: "Optional" }),
      surpriseField(["party", "foes"]),
    ],
    [
      h("button.primary", "Start the fight"),
      h("button.link", { name: "later", value: "yes" }, "Keep it secret for later"),
    ],
    start,
  );
}

const joinForm = (table, plan) =>
  actionForm([], h("button.primary", "Add to the fight"), async () => {
    await table.write("POST", `/v1/encounters/${plan.fightId}/join`, { combatants: plan.newcomers() });
    plan.forget();
    goTo("party");
  });
