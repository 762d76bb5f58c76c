"""Refusing spends that cannot be paid for, before the dice that they would change are seen."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from app.common.errors import Refused
from app.engine.rules import Handle, Rule
from app.engine.sheet import S
from app.engine.table import Seat, Table

UNLIMITED = math.inf


@dataclass(frozen=True)
class Purse(Generic[S]):
    """What some spends are paid from, one for one: Fate points, say, or the uses of a skill."""

    spends: Mapping[str, Handle[Rule]]
    """Each with the rule that a ruleset needs to offer it."""
    holds: Callable[[Seat[S]], float]
    too_few: Callable[[Seat[S], int], Refused]
    """The refusal, given how many were asked for."""


def refuse_unaffordable(table: Table[S, Any], purses: Iterable[Purse[S]]) -> None:
    for seat in table.seats if table.unspent else ():
        for purse in purses:
            wanted = [table.rule(purse.spends[name]) for name in seat.wishes if name in purse.spends]
            if wanted and len(wanted) > purse.holds(seat):
                raise purse.too_few(seat, len(wanted))
