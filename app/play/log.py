"""Reading a campaign's events."""

import re
from typing import Annotated, Literal

from pydantic import Field
from sqlmodel import col
from sqlmodel.sql.expression import SelectOfScalar

from app.common.errors import Invalid, NotFound
from app.common.models import Name
from app.play.event import EVENT_ID, Event, Record, number_of, record_in
from app.play.paging import Page, Paging, cut
from app.play.tokens import Credentials, redeem
from app.play.veil import HIDDEN, shown
from app.play.visit import Venue, Visit
from app.store.tables import EventRow, MentionRow


class EventQuery(Paging):
    order: Annotated[Literal["oldest", "newest"], Field(description="Which come first. Default: `oldest`.")] = "oldest"
    subject: Annotated[Name | None, Field(description="Only the events of this character or encounter.")] = None


class EventPage(Page):
    """A page of events."""

    items: list[Event]
    """In the order asked for."""


def list_events(visit: Visit, query: EventQuery) -> EventPage:
    rows = mentioning(visit, query.subject) if query.subject else visit.all(EventRow)
    number = col(MentionRow.number if query.subject else EventRow.number)
    oldest_first = query.order == "oldest"
    if query.cursor:
        if not re.fullmatch(EVENT_ID, query.cursor):
            raise Invalid("The cursor should be an event's id.")
        rows = rows.where(number > number_of(query.cursor) if oldest_first else number < number_of(query.cursor))
    rows = rows.order_by(number if oldest_first else number.desc()).limit(query.limit + 1)
    records, following = cut(map(record_in, visit.session.exec(rows).all()), query, lambda one: one.event.id)
    events = [event for event in shown(visit, records) if not (query.subject and event.kind == HIDDEN)]
    return EventPage(items=events, next=following)


def get_event(visit: Visit, event_id: str) -> Event:
    return shown(visit, [find_event(visit, event_id)[1]])[0]


def events_after(visit: Visit, number: int, limit: int) -> list[Record]:
    rows = visit.all(EventRow).where(EventRow.number > number).order_by(col(EventRow.number)).limit(limit)
    return [record_in(row) for row in visit.session.exec(rows)]


def find_event(visit: Visit, event_id: str) -> tuple[EventRow, Record]:
    row = (
        visit.session.get(EventRow, (visit.campaign.id, number_of(event_id)))
        if re.fullmatch(EVENT_ID, event_id)
        else None
    )
    if row and (record := record_in(row)).event.id == event_id:
        return row, record
    raise NotFound(f"There is no event {event_id[:100]}.")


def mentioning(visit: Visit, subject: str) -> SelectOfScalar[EventRow]:
    same = (col(MentionRow.campaign_id) == EventRow.campaign_id) & (col(MentionRow.number) == EventRow.number)
    return visit.all(EventRow).join(MentionRow, same).where(MentionRow.subject == subject)


class Follower:
    """A place in a campaign's log. Each read checks the token again, so a revoked one gets nothing more."""

    def __init__(self, venue: Venue, token_or_ticket: Credentials | str, after: str | None) -> None:
        if isinstance(token_or_ticket, str):
            with venue.database.transaction() as session:
                token_or_ticket = redeem(session, token_or_ticket)
        self._venue, self._credentials = venue, token_or_ticket
        with venue.visit(self._credentials) as visit:
            self.campaign_id = visit.campaign.id
            if after is None:
                after = next((one.event.id for one in events_after(visit, visit.campaign.last_event - 1, 1)), "0")
            self.start = after
            self.seen = 0 if after == "0" else find_event(visit, after)[0].number

    def read(self) -> list[Event]:
        with self._venue.visit(self._credentials) as visit:
            events = shown(visit, events_after(visit, self.seen, 200))
        self.seen += len(events)
        return events
