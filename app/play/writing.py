"""One try at a write, in a writer's thread."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from app.common.errors import DiceNeeded, InvalidDice, RefereeError, Unavailable
from app.play.groundwork import Groundwork
from app.play.ledger import Entry
from app.play.session import CampaignSession, Services
from app.play.tokens import Credentials

T = TypeVar("T")


def attempt(
    services: Services,
    credentials: Credentials,
    work: Callable[[CampaignSession], T],
    groundwork: Groundwork,
    deadline: float,
) -> T:
    if (wait := deadline - time.monotonic()) <= 0:
        raise Unavailable("The database is too busy to take this write. Try again.")
    session = None
    try:
        with services.session(credentials, write=True, wait=wait) as session:
            session.groundwork = groundwork
            return work(session)
    except RefereeError as error:
        if session and session.has_probed and not isinstance(error, DiceNeeded | InvalidDice | Unavailable):
            _log_the_refusal(services, credentials, error)
        raise


def _log_the_refusal(services: Services, credentials: Credentials, error: RefereeError) -> None:
    """It may have hung on a hidden sheet, which a player must not be able to measure unseen."""
    with suppress(RefereeError), services.session(credentials, write=True) as session:
        entry = Entry(session, "refused")
        entry.secret = True
        entry.close(f"A call by {session.member.name} on a hidden character was played, and refused: {error.detail}")
