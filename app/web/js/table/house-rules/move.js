// Moving the campaign to another ruleset, after a look at what that does to each character.

import { ask, get } from "../../api.js";
import { askThen, attempt } from "../../attempt.js";
import { button, fill, h, refill } from "../../dom.js";
import { labelled, select } from "../../fields.js";
import { latest } from "../../latest.js";
import { listRulesets, newestRef, summaryOf } from "../../library.js";
import { tell } from "../../notices.js";
import { counted } from "../../words.js";
import { differencesView } from "./diff.js";

const MOVE = "/v1/campaign/move";

/** What is in play for each game, with the ways on and back. */
export function inPlayView(table) {
  const element = h("section.in-play", { "aria-label": "In play", tabindex: -1 });

  function draw([rulesets, { items: moves }]) {
    const open = (ref) => () => attempt(() => askToMove(table, ref));
    const edits = moves.flatMap((event) => event.edits);

    function line(ref) {
      const summary = summaryOf(rulesets, ref);
      const isFrom = ({ field, before, after }) => /^\/ruleset(s\/|$)/.test(field) && before && after === ref;
      const last = edits.find(isFrom)?.before;
      const own = summary?.house ? [summary] : rulesets.filter(({ house, game }) => house && game === summary?.game);
      const ahead = own.map(newestRef).filter((one) => one !== ref);
      return h(
        "div.row",
        h("p", "In play: ", h("a", { href: `#/rules/${ref}` }, ref)),
        ahead.map((one) => button("plain", `Move to ${one}`, open(one))),
        last && !ahead.includes(last) && button("plain", `Move back to ${last}`, open(last)),
        button("link", "Another ruleset", open(ref), { "aria-label": `Another ruleset than ${ref}` }),
      );
    }

    const isPlayed = ({ game }) => table.refs.some((ref) => summaryOf(rulesets, ref)?.game === game);
    const idle = rulesets.filter((one) => one.house && !isPlayed(one)).map(newestRef);
    refill(
      element,
      table.refs.map(line),
      idle.length > 0 &&
        h(
          "div.row",
          idle.map((ref) => button("plain", `Play ${ref}`, open(ref))),
        ),
    );
  }

  const load = latest(element, {
    ask: () => Promise.all([listRulesets(), get("/v1/events?kind=character.move&order=newest&limit=10")]),
    answered: draw,
    refused: ({ message }) => fill(element, h("p.fault", message)),
  });
  return table.onChange(element, () => [table.refs, lastPublishing(table), table.isConnected], load);
}

const lastPublishing = (table) => table.events.findLast(({ kind }) => kind === "ruleset.publish")?.id;

export async function askToMove(table, ref, news = undefined) {
  const rulesets = await listRulesets();
  const game = summaryOf(rulesets, ref)?.game;
  const current = table.refs.find((one) => summaryOf(rulesets, one)?.game === game);
  const choices = rulesets
    .filter((one) => one.game === game)
    .flatMap(({ id, versions }) => versions.toReversed().map((version) => `${id}@${version}`))
    .map((one) => [one, `${one} · ${one === current ? "in play" : summaryOf(rulesets, one).name}`]);
  const picker = select(choices, ref, { onchange: () => look() });
  const preview = h("div.stack", { role: "status" });
  const confirm = h("button.primary", current ? "Move the campaign" : "Add it to the campaign");
  const body = () => ({ ruleset: picker.value, make_default: true });
  let isPossible = false;

  function show(possible, contents) {
    isPossible = possible;
    confirm.ariaDisabled = possible ? null : "true";
    fill(preview, contents);
  }

  const fetchPreview = latest(preview, {
    ask: () => ask(MOVE, { ...body(), dry_run: true }),
    answered: (report) => show(report.possible, reportView(report, current)),
    refused: ({ message }) => show(false, [h("p.notice", message), button("plain", "Try again", look)]),
  });

  /** Nothing is moved that has not been shown. */
  function look() {
    show(false, h("p.muted", "Working out what it does…"));
    fetchPreview();
  }

  async function move() {
    const { ruleset } = await table.write("POST", MOVE, body());
    tell(`The campaign now plays by ${ruleset}.`);
  }

  confirm.addEventListener("click", (event) => isPossible || event.preventDefault());
  table.onChange(preview, () => table.characters.map(({ revision }) => revision), look);
  askThen("Move the campaign", [news && h("p", news), labelled("Move to", picker), preview], confirm, move);
}

function reportView({ ruleset, possible, characters }, current) {
  if (!current) return h("p", "It is another game. The campaign gains it, and every character stays in their own.");
  if (characters.length === 0)
    return h(
      "p",
      ruleset === current ? "The campaign plays by it now." : "No character needs moving. New ones will use it.",
    );
  const weight = ({ errors, violations, changes }) =>
    errors.length > 0 ? 3 : violations.length > 0 ? 2 : Math.sign(changes.length);
  const blocked = characters.filter(({ errors }) => errors.length > 0);
  return [
    possible
      ? h(
          "p",
          `It moves ${counted(characters.length, "character")} and any fight under way. New characters use it too.`,
        )
      : h(
          "p.notice",
          `${counted(blocked.length, "character")} cannot move, so nobody does. `,
          "Edit each sheet, or publish a version that keeps what they have.",
        ),
    h("ul.differences", characters.toSorted((one, other) => weight(other) - weight(one)).map(characterView)),
  ];
}

function characterView({ character, name, changes, errors, violations }) {
  const isSame = changes.length + errors.length + violations.length === 0;
  return h(
    "li",
    { "aria-label": name },
    h(
      "p",
      h("a", { href: `#/table/character/${character}` }, name),
      isSame && h("span.muted", " The sheet stays the same."),
    ),
    errors.map(({ detail }) => h("p", h("span.badge.bad", "Blocks the move"), " ", detail)),
    violations.map(({ detail }) => h("p", h("span.badge.notable", "Allowed, but against the rules"), " ", detail)),
    changes.length > 0 && differencesView(changes),
  );
}
