"""The free defense that stagger, paralysis and disease all allow."""

from typing import NamedTuple

from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.contest import Fixed, GmRoll, settle
from app.games.modos.mechanics.learning import learn
from app.games.modos.mechanics.requests import Threat
from app.games.modos.rules import handles
from app.games.modos.rules.names import Result

Strength = Fixed | int | str
"""An attack's total, or a difficulty for the GM to roll with."""


class Resisted(NamedTuple):
    result: Result
    total: int | None
    opposing: int


def strength_of(threat: Threat) -> Strength:
    return Fixed(threat.attack_total or 0) if threat.difficulty is None else threat.difficulty


def resist(effort: Effort, purpose: str, against: Strength, plus: int = 0) -> Resisted:
    effort.seat.note(handles.NON_ACTION, f"The {purpose} takes no action")
    effort.roll(purpose, plus)
    theirs = _opposition(effort, against)
    result = settle(effort, theirs, defending=True)
    learn(effort)
    return Resisted(result, effort.total, theirs.total)


def give_in(effort: Effort, against: Strength) -> Resisted:
    """Declining the roll is a Con. The other side still has a total."""
    return Resisted("con", None, _opposition(effort, against).total)


def _opposition(effort: Effort, against: Strength) -> Fixed | GmRoll:
    return against if isinstance(against, Fixed) else GmRoll(effort, against)
