"""Reading a campaign's events."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, takewhile
from typing import Annotated, Literal, TypeVar

from pydantic import Field
from sqlalchemy import Text, cast, func
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.common.errors import Invalid, NotFound
from app.common.models import Name
from app.engine.actors import STORED
from app.play.event import EVENT_ID, Event, Record, number_of, record_in
from app.play.paging import Page, Paging, cut
from app.play.session import CampaignSession
from app.play.shown import HIDDEN, shown
from app.store.tables import EventRow, MentionRow

T = TypeVar("T")
_SHORT_SCAN = 100
_BYTES_AT_ONCE = 256 * 1024


class EventQuery(Paging):
    order: Annotated[Literal["oldest", "newest"], Field(description="Which come first. Default: `oldest`.")] = "oldest"
    subject: Annotated[Name | None, Field(description="Only the events of this character or encounter.")] = None
    by: Annotated[Name | None, Field(description="Only this member's: an id, `external:<id>` or `me`.")] = None
    kind: Annotated[Name | None, Field(description="Only those of this kind, such as `wrm.attack`.")] = None


class EventPage(Page):
    """A page of events."""

    items: list[Event]
    """In the order asked for."""


def list_events(session: CampaignSession, query: EventQuery) -> EventPage:
    if query.cursor and not re.fullmatch(EVENT_ID, query.cursor):
        raise Invalid("The cursor should be an event's id.")
    events, following = cut(_matching(session, query), query, lambda event: event.id)
    return EventPage(items=events, next=following)


def _matching(session: CampaignSession, query: EventQuery) -> Iterator[Event]:
    """Judged as they are shown, so that neither a filter nor a short page tells of what is not."""
    rows = mentioning(session, query.subject) if query.subject else session.all(EventRow)
    number, logged = col(MentionRow.number if query.subject else EventRow.number), col(EventRow.body)
    if query.by:
        rows = rows.where(logged[("event", "by", "member")].as_string() == session.member_id(query.by))
    if query.kind not in (None, HIDDEN):
        rows = rows.where(logged[("event", "kind")].as_string() == query.kind)
    oldest_first, is_about_character = query.order == "oldest", (query.subject or "").startswith(STORED)
    rows = rows.order_by(number if oldest_first else number.desc()).limit(query.limit + 1)
    past = number_of(query.cursor) if query.cursor else None
    while True:
        page = rows if past is None else rows.where(number > past if oldest_first else number < past)
        records = [record_in(row) for row in session.db.exec(page)]
        for event in shown(session, records):
            subjects = {*event.actors.values(), *(edit.id for edit in event.edits)}
            if event.kind != HIDDEN and not is_about_character:
                subjects.add(query.subject or "")  # an encounter's edits may all be withheld
            if query.subject in (None, *subjects) and query.kind in (None, event.kind):
                yield event
        if len(records) <= query.limit:
            return
        past = records[-1].event.number


def get_event(session: CampaignSession, event_id: str) -> Event:
    return shown(session, [readable_event(session, event_id)[1]])[0]


def readable_event(session: CampaignSession, event_id: str) -> tuple[EventRow, Record]:
    row, record = find_event(session, event_id)
    if not shown(session, [record]):
        raise NotFound(f"There is no event {event_id}.")
    return row, record


def events_after(session: CampaignSession, number: int, limit: int) -> list[Record]:
    """They stop at the first that takes them past a bound in bytes."""
    after = (col(EventRow.campaign_id) == session.campaign.id) & (col(EventRow.number) > number)
    sizes = select(func.length(cast(col(EventRow.body), Text))).where(after).order_by(col(EventRow.number)).limit(limit)
    with session.db.exec(sizes.execution_options(yield_per=20)) as found:
        count = 1 + sum(1 for _ in takewhile(lambda total: total < _BYTES_AT_ONCE, accumulate(found)))
    rows = select(EventRow).where(after).order_by(col(EventRow.number)).limit(min(limit, count))
    return [record_in(row) for row in session.db.exec(rows)]


def find_event(session: CampaignSession, event_id: str) -> tuple[EventRow, Record]:
    row = (
        session.db.get(EventRow, (session.campaign.id, number_of(event_id)))
        if re.fullmatch(EVENT_ID, event_id)
        else None
    )
    if row and (record := record_in(row)).event.id == event_id:
        return row, record
    raise NotFound(f"There is no event {event_id[:100]}.")


def scanning_since(
    session: CampaignSession, event: Event, what: str, scan: Callable[[CampaignSession], T], weight: int, key: str = ""
) -> T:
    """A short scan is made at once, and a long one without the lock. `weight` is how many subjects it is made for."""
    is_short = (session.events_at_start - event.number + 1) * weight <= _SHORT_SCAN
    return scan(session) if is_short else session.unlocked((what, event.id, key), scan)


def mentioning(session: CampaignSession, subject: str) -> SelectOfScalar[EventRow]:
    same = (col(MentionRow.campaign_id) == EventRow.campaign_id) & (col(MentionRow.number) == EventRow.number)
    return session.all(EventRow).join(MentionRow, same).where(MentionRow.subject == subject)
