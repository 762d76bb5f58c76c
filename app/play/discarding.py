"""Deleting a campaign a little at a time, so that no other waits for it."""

from functools import partial
from typing import Any

from sqlalchemy import delete, tuple_
from sqlmodel import Session, col, select

from app.play.session import CampaignSession, Services
from app.store.tables import (
    CampaignRow,
    CharacterRow,
    EncounterRow,
    EventRow,
    MemberRow,
    MentionRow,
    ReceiptRow,
    RulesetRow,
    now,
)

_AT_ONCE = {EventRow: 200, MentionRow: 2_000, CharacterRow: 200, EncounterRow: 200, ReceiptRow: 200, RulesetRow: 2}


def close_campaign(session: CampaignSession) -> str:
    """With its members gone, so are its tokens, and nobody can reach the rest."""
    session.require_gm("delete the campaign")
    session.campaign.discard_after = now()
    session.db.connection().execute(delete(MemberRow).where(col(MemberRow.campaign_id) == session.campaign.id))
    return session.campaign.id


def discard(services: Services, campaign_id: str) -> None:
    for table, count in _AT_ONCE.items():
        while services.write(partial(_delete_some, table, count, campaign_id)) == count:
            pass
    services.write(lambda db: db.connection().execute(delete(CampaignRow).where(col(CampaignRow.id) == campaign_id)))


def discard_leftovers(services: Services) -> None:
    """Those whose import or deletion was cut short."""
    with services.database.transaction() as db:
        leftovers = list(db.exec(select(CampaignRow.id).where(col(CampaignRow.discard_after) <= now())))
    for campaign_id in leftovers:
        discard(services, campaign_id)


def _delete_some(table: Any, count: int, campaign_id: str, db: Session) -> int:
    own, *rest = table.__table__.primary_key.columns
    some = select(*rest).where(own == campaign_id).limit(count)
    return db.connection().execute(delete(table).where(own == campaign_id, tuple_(*rest).in_(some))).rowcount
