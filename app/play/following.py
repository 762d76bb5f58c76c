"""Following a campaign's log. One read serves everyone who has got to the same place."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlmodel import col, select

from app.common.errors import RefereeError
from app.play.event import Event
from app.play.log import events_after, find_event
from app.play.session import CampaignSession, Services
from app.play.shown import Audience
from app.play.tokens import Credentials, redeem
from app.store.tables import CampaignRow, MemberRow


class Follower:
    """A place in a campaign's log."""

    def __init__(self, services: Services, token_or_ticket: Credentials | str, after: str | None) -> None:
        if isinstance(token_or_ticket, str):
            with services.database.transaction() as db:
                token_or_ticket = redeem(db, token_or_ticket)
        self.credentials = token_or_ticket
        with services.session(self.credentials) as session:
            self.campaign_id = session.campaign.id
            if after is None:
                after = next((one.event.id for one in events_after(session, session.campaign.last_event - 1, 1)), "0")
            self.start = after
            self.seen = 0 if after == "0" else find_event(session, after)[0].number


class News(NamedTuple):
    last: int
    """The number of the last event that was read."""
    events: dict[Credentials, list[Event]]
    """As each reader may see them. One whose token no longer holds is left out."""


def news(services: Services, campaign_id: str, seen: int, readers: Collection[Credentials]) -> News:
    with services.database.transaction() as db:
        campaign = db.get(CampaignRow, campaign_id)
        own = select(MemberRow).where(col(MemberRow.campaign_id) == campaign_id)
        holders = {row.token_hash: row for row in db.exec(own)}
        sessions = {}
        for one in readers:
            with suppress(RefereeError):
                if campaign and (holder := holders.get(one.token_hash)):
                    session = CampaignSession(services, db, campaign, holder, holder)
                    sessions[one] = session.speaking_for(one.on_behalf_of)
        if not (campaign and sessions):
            return News(seen, {})
        records = events_after(next(iter(sessions.values())), seen, 200)
        audience = Audience(next(iter(sessions.values())), records)
        events = {one: audience.shown_to(session.member) for one, session in sessions.items()}
        return News(seen + len(records), events)
