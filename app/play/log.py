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
from app.play.redaction import HIDDEN, shown
from app.play.session import CampaignSession, Services
from app.play.tokens import Credentials, redeem
from app.store.tables import EventRow, MentionRow


class EventQuery(Paging):
    order: Annotated[Literal["oldest", "newest"], Field(description="Which come first. Default: `oldest`.")] = "oldest"
    subject: Annotated[Name | None, Field(description="Only the events of this character or encounter.")] = None


class EventPage(Page):
    """A page of events."""

    items: list[Event]
    """In the order asked for."""


def list_events(session: CampaignSession, query: EventQuery) -> EventPage:
    rows = mentioning(session, query.subject) if query.subject else session.all(EventRow)
    number = col(MentionRow.number if query.subject else EventRow.number)
    oldest_first = query.order == "oldest"
    if query.cursor:
        if not re.fullmatch(EVENT_ID, query.cursor):
            raise Invalid("The cursor should be an event's id.")
        rows = rows.where(number > number_of(query.cursor) if oldest_first else number < number_of(query.cursor))
    rows = rows.order_by(number if oldest_first else number.desc()).limit(query.limit + 1)
    records, following = cut(map(record_in, session.db.exec(rows).all()), query, lambda one: one.event.id)
    events = [event for event in shown(session, records) if not (query.subject and event.kind == HIDDEN)]
    return EventPage(items=events, next=following)


def get_event(session: CampaignSession, event_id: str) -> Event:
    return shown(session, [find_event(session, event_id)[1]])[0]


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
        with self._services.session(self._credentials) as session:
            events = shown(session, events_after(session, self.seen, 200))
        self.seen += len(events)
        return events
