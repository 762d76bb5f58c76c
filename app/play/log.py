"""Reading a campaign's events."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field
from sqlmodel import col
from sqlmodel.sql.expression import SelectOfScalar

from app.common.errors import Invalid, NotFound
from app.common.models import Name
from app.engine.actors import STORED
from app.play.event import EVENT_ID, Event, Record, number_of, record_in
from app.play.paging import Page, Paging, cut
from app.play.session import CampaignSession, Services
from app.play.shown import HIDDEN, shown
from app.play.tokens import Credentials, redeem
from app.store.tables import EventRow, MentionRow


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
    rows = session.all(EventRow).where(EventRow.number > number).order_by(col(EventRow.number)).limit(limit)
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


def mentioning(session: CampaignSession, subject: str) -> SelectOfScalar[EventRow]:
    same = (col(MentionRow.campaign_id) == EventRow.campaign_id) & (col(MentionRow.number) == EventRow.number)
    return session.all(EventRow).join(MentionRow, same).where(MentionRow.subject == subject)


class Follower:
    """A place in a campaign's log. Each read checks the token again, so a revoked one gets nothing more."""

    def __init__(self, services: Services, token_or_ticket: Credentials | str, after: str | None) -> None:
        if isinstance(token_or_ticket, str):
            with services.database.transaction() as db:
                token_or_ticket = redeem(db, token_or_ticket)
        self._services, self._credentials = services, token_or_ticket
        with services.session(self._credentials) as session:
            self.campaign_id = session.campaign.id
            if after is None:
                after = next((one.event.id for one in events_after(session, session.campaign.last_event - 1, 1)), "0")
            self.start = after
            self.seen = 0 if after == "0" else find_event(session, after)[0].number

    def read(self) -> list[Event]:
        """Empty only if there is nothing more for this member."""
        events: list[Event] = []
        with self._services.session(self._credentials) as session:
            while not events and (records := events_after(session, self.seen, 200)):
                events = shown(session, records)
                self.seen += len(records)
        return events
