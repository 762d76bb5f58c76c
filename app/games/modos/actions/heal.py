"""Healing by potion, healer or ruling."""

from typing import Any, Self

from pydantic import StrictBool, model_validator

from app.common.models import Report
from app.engine.action import Action, Secret
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.fields import Notation
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.healing import mend, recover
from app.games.modos.mechanics.pools import disabled_in
from app.games.modos.mechanics.requests import Deed
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.turns import as_an_action
from app.games.modos.rules import handles
from app.games.modos.rules.names import Attribute
from app.games.modos.sheet import ModosSheet, ModosTable


class Heal(Deed):
    """Damage comes out of one of a character's pools. Give `amount`, `revive` or both."""

    target: Targeted[ModosSheet]
    """Who is healed."""
    healer: Acting[ModosSheet] | None = None
    """Who heals. With none, only the GM can commit it."""
    pool: Trusted[Attribute] = "physical"
    """Which pool."""
    amount: Untrusted[Notation | None] = None
    """A number or dice, such as `4` or `1d8`."""
    revive: Untrusted[StrictBool] = False
    """The GM rules that the target is no longer disabled in that pool."""
    combat: Trusted[StrictBool] = False
    """True spends one of the healer's actions."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.amount is None and not self.revive:
            raise ValueError("Give amount or revive")
        if self.combat and self.healer is None:
            raise ValueError("In combat, give the healer whose action it takes")
        return self

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.TARGET if self.revive else super().part_of(role, actor)


class HealOutcome(Report):
    """What the healing did."""

    healed: Secret[int]
    """The damage taken out of the pool."""
    damage_left: Secret[int]
    """The damage still in it."""
    revived: Secret[bool]
    """Whether it ended a disabled state, such as Mostly Dead."""


def heal(request: Heal, table: ModosTable) -> HealOutcome:
    """Take damage out of a pool. Healing 1 or more ends that pool's disabled state. Dice: the amount."""
    scene, pool = Scene(table, combat=request.combat, override=request.override), request.pool
    target = table.seat(request.target)
    was_down = bool(disabled_in(target.sheet, pool))
    if request.revive and not was_down:
        raise refusal(handles.DISABLED, f"{target} is not disabled in {target.sheet.standing(pool).pool}.")
    if request.healer:
        effort = Effort(scene, table.seat(request.healer), "physical")
        effort.require()
        effort.act()
    healed = 0
    if request.amount:
        amount = max(0, table.roll(request.amount, "healing"))
        table.note(handles.HEALING, f"Healing of {amount}")
        healed = mend(target, pool, amount, handles.HEALING.id)
        table.say(f"{target} is given {amount} healing in {target.sheet.standing(pool).pool}.")
    if request.revive:
        target.note(handles.RULE_ZERO, "The GM rules on recovery")
        recover(target, pool)
    revived = was_down and not disabled_in(target.sheet, pool)
    if revived:
        table.say(f"{target} can act again.")
    return HealOutcome(healed=healed, damage_left=target.sheet.damage[pool], revived=revived)


ACTION = Action(
    heal,
    example={"target": {"name": "Ysolde", "damage": {"physical": 6}}, "amount": "1d8"},
    timing=as_an_action,
)
