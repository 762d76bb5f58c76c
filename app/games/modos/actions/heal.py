"""Healing by potion, healer or ruling."""

from typing import Annotated, Any, Self

from pydantic import StrictBool, model_validator

from app.common.models import Name, Report
from app.common.names import with_article
from app.engine.action import Action, Secret
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.fields import Notation
from app.engine.references import Ref
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.common.belongings import take
from app.games.modos.mechanics.ability import hindrance
from app.games.modos.mechanics.belongings import INVENTORY
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.healing import cure, mend, recover
from app.games.modos.mechanics.pools import disabled_in
from app.games.modos.mechanics.requests import Deed
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.turns import as_an_action
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.gear import ListedItem
from app.games.modos.rules.names import ATTRIBUTES, Attribute, dice_of
from app.games.modos.sheet import ModosSheet, ModosTable
from app.games.modos.traits import traits


class Heal(Deed):
    """Damage comes out of one of a character's pools. Give `item`, or else `amount`, `revive` or both."""

    target: Targeted[ModosSheet]
    """Who is healed."""
    healer: Acting[ModosSheet] | None = None
    """Who heals. With none, only the GM can commit it."""
    pool: Trusted[Attribute] = "physical"
    """Which pool."""
    amount: Untrusted[Notation | None] = None
    """A number or dice, such as `4` or `1d8`."""
    item: Trusted[Annotated[Name, Ref("item")] | None] = None
    """A potion or the like, which the healer carries and uses up. It has its own pool and die."""
    revive: Untrusted[StrictBool] = False
    """The GM rules that the target is no longer disabled in that pool."""
    combat: Trusted[StrictBool] = False
    """True spends one of the healer's actions."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.amount is None and not (self.revive or self.item):
            raise ValueError("Give amount, revive or item")
        if self.item and (self.healer is None or self.amount is not None or self.revive):
            raise ValueError("An item takes the healer who carries it, and no amount or revive")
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
    cured: Secret[list[str]]
    """The names of the diseases that an item ended, and `Poison` if it ended that."""


def heal(request: Heal, table: ModosTable) -> HealOutcome:
    """Take damage out of a pool. Healing 1 or more ends that pool's disabled state. Dice: the amount, or the item's."""
    scene, target = Scene(table, combat=request.combat, override=request.override), table.seat(request.target)
    item = table.rules.get(ListedItem, request.item) if request.item else None
    if item and not item.is_remedy:
        raise refusal(item, f"{item.name} heals and cures nothing.")
    pool, dice = (item.pool, dice_of(item.heals) if item.heals else None) if item else (request.pool, request.amount)
    was_down = bool(disabled_in(target.sheet, pool))
    if request.revive and not was_down:
        raise refusal(handles.DISABLED, f"{target} is not disabled in {target.sheet.standing(pool).pool}.")
    if request.healer:
        effort = Effort(scene, table.seat(request.healer), "physical")
        effort.require()
        effort.act()
        if item:
            take(INVENTORY, effort.seat, item.key, 1)
            table.say(f"{effort.seat} uses {with_article(item.name)}.")
    healed, cured = 0, cure(target, item.cures) if item else []
    if item and item.cures:
        table.say(f"{target} is treated for {' and '.join(item.cures)}.")
    if dice:
        amount = max(0, table.roll(dice, "healing"))
        table.note(handles.HEALING, f"Healing of {amount}")
        healed = mend(target, pool, amount, handles.HEALING.id)
        table.say(f"{target} is given {amount} healing in {target.sheet.standing(pool).pool}.")
    if request.revive:
        target.note(handles.RULE_ZERO, "The GM rules on recovery")
        recover(target, pool)
    revived = was_down and not disabled_in(target.sheet, pool)
    if revived:
        stays = hindrance(table.rules, target.sheet, traits(target), ATTRIBUTES)
        table.say(f"{target} {'recovers, and still cannot act freely' if stays else 'can act again'}.")
    return HealOutcome(healed=healed, damage_left=target.sheet.damage[pool], revived=revived, cured=cured)


ACTION = Action(
    heal,
    example={"target": {"name": "Ysolde", "damage": {"physical": 6}}, "amount": "1d8"},
    timing=as_an_action,
)
