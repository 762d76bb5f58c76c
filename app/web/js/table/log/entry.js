// One event: what happened, its dice, why, and what can still be done about it.

import { get } from "../../api.js";
import { attempt } from "../../attempt.js";
import { button, fill, h } from "../../dom.js";
import { loadRuleset } from "../../library.js";
import { changesView } from "../../result/changes.js";
import { rollsView } from "../../result/dice.js";
import { traceView } from "../../result/trace.js";
import { roleTitle } from "../../words.js";

const FINAL_KINDS = ["undo", "refused", "hidden", "member", "campaign", "ruleset"];
// Listing an event's spends plays it again, so only the latest rolls have theirs listed unasked.
const FRESH_ROLLS = 2;

export function entryView(table, event) {
  const { id, by, at, summary, rolls, actors, redacted, amends } = event;
  const nameOf = (role) =>
    actors[role] || role.startsWith("chr_") ? table.nameOf(actors[role] ?? role) : roleTitle(role);
  const isAmended = () => table.events.some((other) => other.amends === id);
  const mayUndo = () => !event.undone_by && isUndoable(table, event);

  const marks = () => [
    event.undone_by && h("span.badge.bad", isAmended() ? "Amended" : "Undone"),
    amends && h("span.badge.notable", "After a spend"),
    mayUndo() && button("link", "Undo", () => attempt(() => undo(table, event)), { "aria-label": `Undo: ${summary}` }),
  ];
  return h(
    "li.entry-card",
    { "data-event": id },
    h(
      "header",
      h("span", h("b", by.name), " ", h("time", { datetime: at }, when(new Date(at)))),
      table.watch(h("span.row"), () => [event.undone_by, mayUndo(), isAmended()], marks),
    ),
    rolls.length > 0 ? h("div.tray", h("p.summary", summary), rollsView(rolls, nameOf)) : h("p.summary", summary),
    redacted && rolls.length > 0 && h("p.footnote", "A hidden character is in it, so the reasons are withheld."),
    whyView(event, nameOf),
    rolls.length > 0 && Object.keys(actors).length > 0 && spendsView(table, event),
  );
}

function when(date) {
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}

const isUndoable = (table, { kind, by }) =>
  !FINAL_KINDS.includes(kind.split(".")[0]) &&
  (table.isGm || (table.campaign.players_may_undo && by.member === table.me.id));

/** The service names an event that stands in the way by its id, which the log does not show. */
async function change(table, path, body) {
  try {
    await table.write("POST", path, body);
  } catch (problem) {
    const later = table.events.find(({ id }) => id === problem.event);
    if (later) problem.message = `Something later stands in the way. First undo “${later.summary}”`;
    throw problem;
  }
}

const undo = (table, { id }) => change(table, `/v1/events/${id}/undo`);

/** It is drawn when it is first opened, as that may take a ruleset that nothing else needs. */
function whyView({ trace, edits, ruleset: ref }, nameOf) {
  const changes = edits
    .filter(({ subject, field }) => subject === "character" && /^\/sheet\/(?!derived)/.test(field))
    .map((edit) => ({ ...edit, actor: edit.id, field: edit.field.slice("/sheet".length) }));
  if (trace.length + changes.length === 0) return null;
  const body = h("div.stack");

  async function draw() {
    const ruleset = ref ? await loadRuleset(ref) : undefined;
    fill(
      body,
      changes.length > 0 && changesView(changes, ruleset, nameOf),
      trace.length > 0 && traceView(trace, ruleset, nameOf),
    );
  }

  const ontoggle = ({ target }) => target.open && attempt(draw, body);
  return h("details.more", { ontoggle }, h("summary", h("b", trace.length ? "Why" : "Changes")), body);
}

function spendsView(table, event) {
  const element = h("div.row.spends", { role: "group", "aria-label": "Spends" });
  const standing = () => table.events.filter(({ rolls, undone_by }) => rolls.length > 0 && !undone_by);
  const isFresh = () => standing().slice(-FRESH_ROLLS).includes(event);
  const isMine = () => Object.values(event.actors).some((id) => table.controls(table.character(id)));
  const amend = ({ actor, spend, roll }) => change(table, `/v1/events/${event.id}/amend`, { actor, spend, roll });

  async function list(whenNone) {
    const { items } = await get(`/v1/events/${event.id}/spends`);
    const offers = items.map((offer) => button("spend", offer.label, () => attempt(() => amend(offer))));
    if (!event.undone_by) fill(element, offers.length ? offers : whenNone);
  }

  async function draw() {
    fill(element);
    if (event.undone_by || !event.ruleset || !isMine() || (await loadRuleset(event.ruleset)).spends.length === 0)
      return;
    if (isFresh()) await list();
    else offerToList();
  }

  function offerToList() {
    const asked = () => attempt(() => list(h("span.footnote", "Nothing can be spent on it.")));
    fill(element, button("link", "Spend on it…", asked));
  }

  return table.onChange(
    element,
    () => [event.undone_by, isFresh()],
    () => draw().catch(offerToList),
  );
}
