"""Undoing an event: its edits, backwards, as a new event."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlmodel import col

from app.common.differences import field_of, with_edit, with_field
from app.common.errors import Conflict, Forbidden, RefereeError, UndoBlocked
from app.common.validation import read
from app.engine.turns.clock import Clock
from app.play.campaigns import default_rulesets
from app.play.event import MOVE, Edit, Event, Record, number_of, record_in
from app.play.ledger import Entry, Revision, revised
from app.play.log import events_after, find_event, get_event, mentioning, readable_event, scanning_since
from app.play.session import CampaignSession
from app.play.shown import shown
from app.play.states import character_state, encounter_state
from app.store.tables import CharacterRow, EncounterRow, EventRow, MentionRow, Revised

_FINAL = ("undo", "refused", "member", "campaign", "ruleset")
_DEFAULTS = "/rulesets/"
_SUBJECTS: dict[str, tuple[type[Revised], Callable[[CampaignSession, object], dict[str, Any]]]] = {
    "character": (CharacterRow, character_state),
    "encounter": (EncounterRow, encounter_state),
}


def undo(session: CampaignSession, event_id: str) -> Event:
    row, record = readable_event(session, event_id)
    if not session.is_gm:
        if not session.campaign.players_may_undo:
            session.require_gm("undo in this campaign")
        _require_own(session, record.event)
    if row.undone_by:
        if standing := _standing_amendment(session, record.event):
            raise UndoBlocked(f"{event_id} was amended, and {standing.id} took its place. Undo that.", standing.id)
        return get_event(session, row.undone_by)
    return shown(session, [reverse(session, row, record)])[0]


def reverse(session: CampaignSession, row: EventRow, record: Record, *, is_checked: bool = False) -> Record:
    """An amendment has `is_checked` for itself which later changes stand in its way."""
    event = record.event
    defaults = [edit for edit in event.edits if edit.subject == "campaign" and edit.field.startswith(_DEFAULTS)]
    its_own = [edit for edit in event.edits if edit not in defaults]
    if event.kind.partition(".")[0] in _FINAL or any(edit.subject not in _SUBJECTS for edit in its_own):
        raise Conflict(f"An event of kind {event.kind} cannot be undone.")
    edits: dict[str, list[Edit]] = defaultdict(list)
    for edit in its_own:
        edits[edit.id].append(edit)
    # An encounter's fields make sense only together: whose turn it is depends on who is in it.
    changed = {one: [edit.field if edit.subject == "character" else "" for edit in its] for one, its in edits.items()}
    if not is_checked:
        require_unchanged_since(session, event, changed)
    entry = Entry(session, "undo")
    entry.event.undoes, row.undone_by = event.id, entry.event.id
    entry.event.actors, entry.hidden = dict(event.actors), set(record.hidden)
    entry.unseen, entry.secret = set(record.unseen), record.secret
    if event.kind == MOVE:  # the one event that can change thousands of characters
        moved = [edits.pop(one) for one, its in list(edits.items()) if its[0].subject == "character"]
        entry.update_all(session.unlocked("moved back", lambda reader: _moved_back(reader, event, moved)))
    for of_one in edits.values():
        with _fitting(session, event, of_one):
            _restore(entry, of_one)
    for edit in reversed(record.clocks):
        _restore_clock(entry, edit)
    for edit in defaults:
        _restore_default(entry, edit)
    return entry.close(f"Undone: {event.summary}", f"Undone: {record.public_summary}")


def _require_own(session: CampaignSession, event: Event) -> None:
    """Amending another's event does not make it one's own."""
    while True:
        if event.by.member != session.member.id:
            raise Forbidden("A player may undo only their own events.")
        if event.amends is None:
            return
        event = find_event(session, event.amends)[1].event


def require_unchanged_since(session: CampaignSession, event: Event, fields: Mapping[str, Sequence[str]]) -> None:
    """`fields` has JSON Pointers, by the id of their character or encounter."""

    def latest(reader: CampaignSession) -> Event | None:
        blockers = filter(None, (_blocker(reader, event, subject, its) for subject, its in fields.items()))
        return max(blockers, key=lambda one: one.number, default=None)

    if later := scanning_since(session, event, "blocker", latest, weight=len(fields), key=repr(fields)):
        raise blocked_by(session, later, "changed the same fields")


def blocked_by(session: CampaignSession, later: Event, deed: str) -> UndoBlocked:
    if shown(session, [find_event(session, later.id)[1]]):
        return UndoBlocked(f"The later event {later.id} {deed}. Undo it first.", later.id)
    return UndoBlocked("A later change stands in the way. The GM can see which.", None)


def _standing_amendment(session: CampaignSession, event: Event) -> Event | None:
    """An amendment comes right after the undo of what it amends."""
    while event.undone_by:
        following = [one.event for one in events_after(session, number_of(event.undone_by), 1)]
        if not following or following[0].amends != event.id:
            return None
        event = following[0]
    return event


def _blocker(session: CampaignSession, event: Event, subject: str, pointers: Sequence[str]) -> Event | None:
    """The latest event that still stands and changed any of these fields. An event and its undo cancel out."""
    fields = [f"{one}/" for one in pointers]
    standing = mentioning(session, subject).where(MentionRow.number > event.number, col(EventRow.undone_by).is_(None))
    newest_first = standing.order_by(col(MentionRow.number).desc()).execution_options(yield_per=100)
    with session.db.exec(newest_first) as rows:
        for row in rows:
            later = record_in(row).event
            changed = [f"{edit.field}/" for edit in later.edits if edit.id == subject and not later.undoes]
            if any(one.startswith(other) or other.startswith(one) for one in changed for other in fields):
                return later
    return None


@contextmanager
def _fitting(session: CampaignSession, event: Event, edits: list[Edit]) -> Iterator[None]:
    try:
        yield
    except RefereeError as error:
        why = f" {error.detail}" if session.is_gm else ""
        row = session.find(CharacterRow, edits[0].id)
        name = row.name if row and session.sees(row) else f"the {edits[0].subject}"
        raise Conflict(f"What {event.id} replaced no longer fits {name}.{why}") from None


def _moved_back(session: CampaignSession, event: Event, moved: list[list[Edit]]) -> list[Revision]:
    revisions = []
    for edits in moved:
        with _fitting(session, event, edits):
            row = session.get(CharacterRow, edits[0].id)
            state = character_state(session, _before(row, edits))
            revisions.append(revised(row, ruleset=state["ruleset"], sheet=state["sheet"]))
    return revisions


def _before(row: Revised | None, edits: list[Edit]) -> Any:
    state: Any = row.state() if row else None
    for edit in reversed(edits):
        state = with_edit(state, edit.field, edit.after, edit.before)
    return state


def _restore(entry: Entry, edits: list[Edit]) -> None:
    session, last = entry.session, edits[-1]
    table, checked_state = _SUBJECTS[last.subject]
    row: Any = session.find(table, last.id)
    if (state := _before(row, edits)) is None:
        entry.delete(row or session.get(table, last.id))
    elif row:
        entry.update(row, **checked_state(session, state))
    else:
        session.require_room(table)
        # Revisions only rise, so that an old ETag never matches again.
        revision = session.campaign.last_event + (last.revision or 0)
        entry.create(
            table(campaign_id=session.campaign.id, id=last.id, revision=revision, **checked_state(session, state))
        )


def _restore_default(entry: Entry, edit: Edit) -> None:
    """A move may have made its ruleset the campaign's default. If that was set again since, the later one stands."""
    session, game = entry.session, edit.field.removeprefix(_DEFAULTS)
    before = session.campaign.rulesets
    if before.get(game) == edit.after:
        session.campaign.rulesets = after = default_rulesets(session, {game: str(edit.before or "")}, "rulesets")
        entry.record_edit("campaign", session.campaign.id, {"rulesets": before}, {"rulesets": after})


def _restore_clock(entry: Entry, edit: Edit) -> None:
    """What a later turn or round has moved on stays where it is."""
    if is_current(entry.session, edit):
        row = entry.session.get(CharacterRow, edit.id)
        entry.set_clock(row, read(Clock, with_field(row.clock, edit.field, edit.before)).stored())


def is_current(session: CampaignSession, edit: Edit) -> bool:
    """Whether a character's clock is still as this edit left it."""
    row = session.find(CharacterRow, edit.id)
    return row is not None and bool(field_of(row.clock, edit.field) == edit.after)
