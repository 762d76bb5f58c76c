"""A dose of poison that no attack delivered."""

from app.common.models import Report
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Targeted
from app.engine.trust import Untrusted
from app.games.modos.mechanics.afflictions.poison import give_dose
from app.games.modos.mechanics.pools import disabled_in
from app.games.modos.rules import handles
from app.games.modos.rules.names import Rating
from app.games.modos.sheet import ModosSheet, ModosTable


class Poison(Call):
    """A character is poisoned."""

    target: Targeted[ModosSheet]
    """Who is poisoned."""
    rating: Untrusted[Rating]
    """How many rounds it lasts, before resistance."""


class PoisonOutcome(Report):
    """What the dose does."""

    rounds: Secret[int]
    """How many rounds it deals damage in, this one included."""
    damage: Public[int]
    """What lands now. `pass_time` deals the rest."""
    disabled: Secret[bool]
    """Whether the target is now Mostly Dead."""


def poison(request: Poison, table: ModosTable) -> PoisonOutcome:
    """Deal a point now and one at the start of each later round, for the rating less resistance in all. No dice."""
    target = table.seat(request.target)
    rounds, damage = give_dose(target, request.rating)
    fate = f"is poisoned, and takes {damage} damage" if rounds else "shrugs off the poison"
    table.said.insert(0, f"{target} {fate}.")
    pool = table.rule(handles.POISON_DAMAGE).pool
    return PoisonOutcome(rounds=rounds, damage=damage, disabled=bool(disabled_in(target.sheet, pool)))


ACTION = Action(
    poison,
    rolls=False,
    needs=handles.POISON_DAMAGE,
    example={"target": {"name": "Ysolde", "poison_resistance": 2}, "rating": 5},
)
