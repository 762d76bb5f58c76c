"""Tokens, of which only hashes are stored, and the tickets that stand in for them in a URL."""

import base64
import hashlib
import hmac
import secrets
import time
from typing import NamedTuple

from sqlmodel import Session

from app.common.errors import Unauthenticated
from app.store.tables import MemberRow

TICKET_SECONDS = 300


class Credentials(NamedTuple):
    token_hash: str
    on_behalf_of: str | None = None


def new_token() -> str:
    return f"ref_{secrets.token_urlsafe(32)}"


def token_from(bearer: str, stub: str) -> str:
    """A token made from the caller's own and a random stub.

    A retried write must get the same token back. Its receipt keeps the stub, which alone is worth nothing.
    """
    return f"ref_{_signature(bearer, stub)}"


def hashed(token: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def ticket_for(holder: MemberRow, member: MemberRow) -> str:
    """Signed with the token's hash, so that any worker can check it and it dies with the token."""
    claim = f"{holder.campaign_id}.{holder.id}.{member.id}.{int(time.time()) + TICKET_SECONDS}"
    return f"{claim}.{_signature(holder.token_hash or '', claim)}"


def redeem(db: Session, ticket: str) -> Credentials:
    claim, _, signature = ticket.rpartition(".")
    if ticket.isascii() and ticket.isprintable() and claim.count(".") == 3:
        campaign_id, holder_id, member_id, expiry = claim.split(".")
        holder = db.get(MemberRow, (campaign_id, holder_id))
        if holder and holder.token_hash and hmac.compare_digest(signature, _signature(holder.token_hash, claim)):
            if int(expiry) < time.time():
                raise Unauthenticated("The ticket has expired. Get another from POST /v1/events/ticket.")
            return Credentials(holder.token_hash, None if member_id == holder_id else member_id)
    raise Unauthenticated("The ticket is not one of ours, or its token was revoked.")


def _signature(key: str, text: str) -> str:
    return base64.urlsafe_b64encode(hmac.digest(key.encode(), text.encode(), "sha256")).decode().rstrip("=")
