"""Harm that is not an attack."""

from typing import Any

from app.common.models import Count, Report
from app.engine.action import Action, Call, Public, Secret
from app.engine.actors import Targeted
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.trust import Untrusted
from app.games.wrm.mechanics.hazards import expose
from app.games.wrm.rules.kinds.conditions import Hazard
from app.games.wrm.rules.names import HazardName
from app.games.wrm.sheet import WrmSheet, WrmTable


class Exposure(Call):
    """One character falls, burns, drowns or is poisoned."""

    target: Targeted[WrmSheet]
    """Who it happens to."""
    hazard: Untrusted[HazardName]
    """What happens, such as `fall` or `mild_poison`."""
    yards: Untrusted[Count | None] = None
    """The height of a fall."""
    rounds: Untrusted[Count | None] = None
    """The length of an exposure to fire or water. Default: 1."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        rule = ruleset.get(Hazard, self.hazard)
        if (self.yards is None) != (rule.per_yards is None):
            yield ("yards",), f"{rule.name} {'needs' if rule.per_yards else 'takes no'} yards."
        if self.rounds is not None and not rule.per_round:
            yield ("rounds",), f"{rule.name} takes no rounds."


class HazardOutcome(Report):
    """What the hazard did."""

    damage: Public[int]
    """What the target took."""
    felled: Secret[bool]
    """Whether it brought the target to 0 HP."""
    lingers: bool
    """Whether it is now among the target's `conditions`, for `pass_time` to work on."""


def hazard(request: Exposure, table: WrmTable) -> HazardOutcome:
    """Deal the damage of a fall, fire, drowning or poison. Dice: the damage, each die finishing before the next."""
    target, rule = table.seat(request.target), table.rules.get(Hazard, request.hazard)
    times = 1 if request.rounds is None else request.rounds
    if rule.per_yards:
        times *= (request.yards or 0) // rule.per_yards
    harm = expose(target, rule, times)
    table.say(f"{rule.name}: {target} takes {harm.damage} damage{', and falls' if harm.felled else ''}.")
    return HazardOutcome(damage=harm.damage, felled=harm.felled, lingers=bool(rule.lingers and times))


ACTION = Action(hazard, example={"target": "npc:bandit", "hazard": "fall", "yards": 7})
