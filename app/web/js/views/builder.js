// The Quest builder. The API judges everything: `choices` says what is open, and `validate` what the build comes to.

import { ask } from "../api.js";
import { bench } from "../bench.js";
import { offersPanel } from "../builder/offers.js";
import { scoreView, standingView } from "../builder/standing.js";
import { operation, resolved } from "../contract.js";
import { button, fill, h } from "../dom.js";
import { Form } from "../form/form.js";
import { without } from "../json.js";
import { latest } from "../latest.js";
import { curlPanel } from "../result/curl.js";
import { problemView } from "../result/problem.js";
import { credit } from "../rules/rule.js";
import { fold } from "../words.js";
import { chosenRuleset, rulesetPicker } from "./rail.js";

const [CHOICES, VALIDATE] = ["/v1/quest/choices", "/v1/quest/validate"];
const LISTS = { feat: "feats", flaw: "flaws", skill: "skills" };

// The build outlives the view, so that a look at the rules loses nothing. Its first numbers are only an example.
const build = {
  profile: {
    name: "Aldric",
    race: "human",
    class: "fighter",
    stats: {
      weapon_skill: 4,
      strength: 3,
      toughness: 3,
      initiative: 3,
      attacks: 1,
      willpower: 3,
      intelligence: 3,
      wounds: 10,
    },
  },
  picks: { career: undefined, feats: [], flaws: [], skills: [] },
  isEdited: false,
};

const sheet = () => ({ ...build.profile, ...build.picks });

export async function builderView({ rulesets: all, ruleset: named }) {
  const rulesets = all.filter(({ game }) => game === "quest");
  const ruleset = await chosenRuleset(rulesets, named);
  const request = () => ({ ruleset: ruleset.ref, sheet: sheet() });
  const score = h("div.score", { role: "status" });
  const standing = h("div");
  const curl = curlPanel();
  const offers = offersPanel(ruleset, { take, drop, chosen });
  const form = new Form(profileSchema(), { ruleset, changed: edited });
  const kept = h("p.footnote", { role: "status" });
  const element = h(
    "div.builder",
    h(
      "section.card.profile",
      { "aria-label": "Profile" },
      h("h1", "Quest builder"),
      rulesetPicker(rulesets, ruleset, (ref) => `#/builder/${ref}`),
      form.element,
      credit(ruleset),
    ),
    score,
    offers.element,
    h(
      "div.answers",
      h(
        "section.card.standing",
        { "aria-label": "The build" },
        standing,
        h("div.part", button("plain", "Keep for play", keep), kept),
      ),
      curl.element,
    ),
  );

  const judge = latest(element, {
    ask: () => Promise.all([ask(CHOICES, request()), ask(VALIDATE, request())]),
    answered([choices, verdict]) {
      form.showFaults([]);
      offers.show(choices.outcome);
      fill(score, scoreView(verdict.outcome));
      fill(standing, standingView(verdict.outcome, ruleset, dropFromLedger));
    },
    refused(problem) {
      const faults = problem.errors.map((fault) => ({ ...fault, pointer: fault.pointer.replace(/^\/sheet/, "") }));
      fill(score, h("p", "Not judged"));
      fill(
        standing,
        problemView(problem, form.showFaults(faults), ruleset),
        h("div.part", button("link", "Drop every pick", dropAll)),
      );
    },
  });

  function refresh(when) {
    fill(kept);
    curl.show(VALIDATE, request());
    return judge(when);
  }

  function edited() {
    build.profile = form.read();
    build.isEdited = true;
    refresh({ afterPause: true });
  }

  function take(kind, pick) {
    if (kind === "career") build.picks.career = pick;
    else if (!chosen(kind).includes(pick)) build.picks[LISTS[kind]].push(pick);
    return refresh();
  }

  function drop(kind, pick) {
    if (kind === "career") build.picks.career = undefined;
    else build.picks[LISTS[kind]] = chosen(kind).filter((other) => fold(other) !== fold(pick));
    return refresh();
  }

  async function dropFromLedger(kind, pick) {
    await drop(kind, pick);
    standing.querySelector("button")?.focus();
  }

  function dropAll() {
    build.picks = { career: undefined, feats: [], flaws: [], skills: [] };
    refresh();
  }

  function keep() {
    const name = build.profile.name ?? "Built warrior";
    bench("quest").set(name, structuredClone(sheet()));
    fill(kept, `Any actor in `, h("a", { href: `#/play/${ruleset.ref}` }, "Play"), ` can now be ${name}.`);
  }

  // A ruleset that prices statistics works the points out.
  if (!build.isEdited) build.profile.points = ruleset.rule("quest.points.creation") ? undefined : 10;
  form.load(build.profile);
  refresh();
  return { title: "Quest builder", element };
}

function chosen(kind) {
  return kind === "career" ? [build.picks.career].filter(Boolean) : build.picks[LISTS[kind]];
}

/** The sheet, less what is picked from the offers. */
function profileSchema() {
  const schema = resolved(operation(VALIDATE).schema.properties.sheet).anyOf.find((form) => form.properties);
  return { ...schema, properties: without(schema.properties, ["career", ...Object.values(LISTS)]) };
}
