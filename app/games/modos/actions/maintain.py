"""Keeping a power going, where powers need upkeep."""

from typing import Annotated

from pydantic import Field, StrictBool

from app.common import limits
from app.common.models import Name, Report
from app.engine.action import Action, Secret
from app.engine.actors import Acting, Targeted
from app.engine.mechanics.conditions import impose
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.conditions import lasting_on, lifetime
from app.games.modos.mechanics.knowledge import require_known
from app.games.modos.mechanics.requests import Deed
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.turns import as_an_action
from app.games.modos.rules import handles
from app.games.modos.sheet import ModosSheet, ModosTable


class Maintain(Deed):
    """A caster keeps up a power."""

    caster: Acting[ModosSheet]
    """Who cast it, and so knows it."""
    power: Trusted[Name]
    """Its name."""
    targets: Annotated[tuple[Targeted[ModosSheet], ...], Field(max_length=limits.ACTORS_PER_CALL)] = ()
    """Whom it is on. Default: the caster."""
    combat: Trusted[StrictBool] = True
    """False counts no action."""


class MaintainOutcome(Report):
    """What the upkeep bought."""

    seconds: Secret[int]
    """How long the power now lasts on the first target."""


def maintain(request: Maintain, table: ModosTable) -> MaintainOutcome:
    """Spend a Mental action to keep a power through the next round, at its original total. No dice.

    It is refused where powers run on a timer, as they do in the module.
    """
    scene, rule = Scene(table, combat=request.combat, override=request.override), table.rule(handles.POWER_DURATION)
    if rule.upkeep is None:
        raise refusal(rule, f"In {table.rules.ref} a power lasts for its duration, with no upkeep.")
    caster = table.seat(request.caster)
    targets = list(dict.fromkeys(map(table.seat, request.targets))) or [caster]
    effort = Effort(scene, caster, rule.upkeep)
    effort.require()
    effort.act()
    times = []
    for target in targets:
        condition, power = lasting_on(target, request.power)
        require_known(caster, power)
        seconds, words = lifetime(target, power)
        impose(target, condition.with_time_left(seconds), rule, f"{power.name} lasts {words}", ending=[condition])
        times.append(seconds)
    table.say(f"{caster} maintains {power.name}.")
    return MaintainOutcome(seconds=times[0])


ACTION = Action(
    maintain,
    rolls=False,
    needs=handles.POWER,
    example={
        "ruleset": "modos-core",
        "caster": {
            "name": "Maren",
            "powers": ["armor_1"],
            "conditions": [{"kind": "affected", "power": "armor_1", "total": 15, "seconds": 12}],
        },
        "power": "armor_1",
    },
    timing=as_an_action,
)
