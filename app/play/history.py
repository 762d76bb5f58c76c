"""Sheets as they were when an event began."""

from typing import Any, NamedTuple

from sqlmodel import col

from app.common.differences import with_edit, with_field
from app.play.event import Event, record_in
from app.play.log import mentioning
from app.play.session import CampaignSession
from app.store.tables import CharacterRow, MentionRow


class Past(NamedTuple):
    sheets: dict[str, Any]
    """By id, as JSON."""
    corrected: dict[str, Any]
    """The same, with what has been edited by hand since."""
    correction: Event | None
    """The latest such edit."""


def before(session: CampaignSession, event: Event) -> Past:
    """Its characters must all still exist."""
    past, corrections = Past({}, {}, None), []
    for row_id in set(event.actors.values()):
        since = mentioning(session, row_id).where(MentionRow.number >= event.number).order_by(col(MentionRow.number))
        events = [record_in(row).event for row in session.db.exec(since)]
        state = session.get(CharacterRow, row_id).state()
        for edit in reversed([edit for one in events for edit in one.edits if edit.id == row_id]):
            state = with_edit(state, edit.field, edit.after, edit.before)
        past.sheets[row_id] = state["sheet"]
        by_hand = [one for one in events if one.kind == "character.update" and not one.undone_by]
        for edit in (edit for one in by_hand for edit in one.edits):
            state = with_field(state, edit.field, edit.after)
        past.corrected[row_id] = state["sheet"]
        corrections += by_hand if state["sheet"] != past.sheets[row_id] else []
    return past._replace(correction=max(corrections, key=lambda one: one.number, default=None))
