"""When in a fight an action may be taken, and how much of a turn it uses. Only a strict campaign asks."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from app.engine.table import Table

Tally = Mapping[str, int]


class NotNow(Exception):
    """Its message says why, as a sentence."""


class Turn(NamedTuple):
    """Where the actor stands in a running encounter."""

    is_own: bool
    tally: Tally
    """What they have done with this round's turn, in the game's own count."""

    def require_own(self) -> None:
        if not self.is_own:
            raise NotNow("It is not their turn.")


class Allowed(NamedTuple):
    fields: Mapping[str, object] = {}
    """What the fight settles of the request, such as how many attacks are left to make."""
    tally: Callable[[Any], Tally] | None = None
    """Given the outcome, what to set in the tally."""


Timing = Callable[[Any, Table[Any, Any], Turn], Allowed]


def any_time(request: object, table: Table[Any, Any], turn: Turn) -> Allowed:
    return Allowed()


def own_turn(request: object, table: Table[Any, Any], turn: Turn) -> Allowed:
    turn.require_own()
    return Allowed()


def between_fights(request: object, table: Table[Any, Any], turn: Turn) -> Allowed:
    raise NotNow("This cannot be done in a fight.")


def once(turn: Turn, *deeds: str) -> Allowed:
    """Each deed is named as it completes "They have made this turn's ..."."""
    turn.require_own()
    for deed in deeds:
        if turn.tally.get(deed):
            raise NotNow(f"They have made this turn's {deed}.")
    return Allowed(tally=lambda outcome: dict.fromkeys(deeds, 1))


def once_a_turn(deed: str) -> Timing:
    return lambda request, table, turn: once(turn, deed)
