"""Idempotent writes: the answer is saved with the change, and given again to a retry."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from sqlmodel import col, delete

from app.common.errors import KeyReused
from app.play.session import CampaignSession
from app.store.tables import ReceiptRow, now

KEPT_FOR = timedelta(days=1)


class Answer(NamedTuple):
    status: int
    body: bytes
    etag: str | None = None
    replayed: bool = False


def once(session: CampaignSession, key: str, fingerprint: str, work: Callable[[], Answer]) -> Answer:
    """The session holds the campaign's lock, so a simultaneous twin waits, and then finds the receipt."""
    campaign_id, db = session.campaign.id, session.db
    expired = (col(ReceiptRow.campaign_id) == campaign_id) & (col(ReceiptRow.made) < now() - KEPT_FOR)
    db.connection().execute(delete(ReceiptRow).where(expired))
    if receipt := db.get(ReceiptRow, (campaign_id, session.member.id, key)):
        if receipt.fingerprint != fingerprint:
            raise KeyReused("This Idempotency-Key was first used with a different request. Use a new one.")
        return Answer(receipt.status, receipt.body, receipt.etag, replayed=True)
    answer = work()
    kept: dict[str, Any] = {"status": answer.status, "body": answer.body, "etag": answer.etag}
    db.add(ReceiptRow(campaign_id=campaign_id, member_id=session.member.id, key=key, fingerprint=fingerprint, **kept))
    return answer
