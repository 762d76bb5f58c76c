"""Idempotent writes: the answer is saved with the change, and given again to a retry."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlmodel import col, delete

from app.common.errors import KeyReused
from app.play.log import readable_event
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
    if not (answer := _receipt(session, session.member.id, key, fingerprint)):
        _keep(session, session.member.id, key, fingerprint, answer := work())
    return answer


def once_for_all(
    session: CampaignSession, key: str, fingerprint: str, work: Callable[[], Mapping[str, Answer]]
) -> Answer:
    """For a key that the whole campaign shares. `work` gives an answer for each role, and each gets its own."""
    if answer := _receipt(session, session.member.role, key, fingerprint):
        readable_event(session, from_json(answer.body)["event"])  # it may be kept from this player
        return answer
    answers = work()
    for role, its_own in answers.items():
        _keep(session, role, key, fingerprint, its_own)
    return answers[session.member.role]


def _receipt(session: CampaignSession, holder: str, key: str, fingerprint: str) -> Answer | None:
    campaign_id, db = session.campaign.id, session.db
    expired = (col(ReceiptRow.campaign_id) == campaign_id) & (col(ReceiptRow.made) < now() - KEPT_FOR)
    db.connection().execute(delete(ReceiptRow).where(expired))
    if not (receipt := db.get(ReceiptRow, (campaign_id, holder, key))):
        return None
    if receipt.fingerprint != fingerprint:
        raise KeyReused("This Idempotency-Key was first used with a different request. Use a new one.")
    return Answer(receipt.status, receipt.body, receipt.etag, replayed=True)


def _keep(session: CampaignSession, holder: str, key: str, fingerprint: str, answer: Answer) -> None:
    kept: dict[str, Any] = {"status": answer.status, "body": answer.body, "etag": answer.etag}
    session.db.add(
        ReceiptRow(campaign_id=session.campaign.id, member_id=holder, key=key, fingerprint=fingerprint, **kept)
    )
