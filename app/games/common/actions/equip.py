"""Putting something on, and putting it away."""

from dataclasses import replace
from typing import Any, Generic

from pydantic import StrictBool

from app.common.errors import Refused
from app.common.models import Name, Report
from app.engine.action import Call
from app.engine.actors import Acting
from app.engine.table import Seat, Table
from app.engine.trust import Trusted
from app.games.common.belongings import called, keep, stacks_of, with_spare, without
from app.games.common.bookkeeping import Inventory, Stack
from app.games.common.custom import C
from app.games.common.support import Support


class Equip(Call, Generic[C]):
    """A character wears or takes in hand something that they have, or puts it away."""

    actor: Acting[C]
    """Who does."""
    item: Trusted[Name]
    """A name from `status.items`."""
    equipped: Trusted[StrictBool] = True
    """False puts it away. Default: true."""
    off_hand: Trusted[StrictBool] = False
    """Takes it as a second weapon, in a game whose sheets hold one."""


class EquipOutcome(Report):
    """What is where."""

    item: str
    """Its name."""
    equipped: bool
    """Whether it is worn or in hand now."""
    put_away: list[str]
    """What went back among the items."""


def equip(support: Support[C], request: Equip[C], table: Table[C, Any]) -> EquipOutcome:
    """Wear or wield something that is carried. What was in its slot goes back among the items. No dice."""
    inventory, actor = support.inventory, table.seat(request.actor)
    support.require_able(actor)
    found = called(inventory, actor, request.item)
    stack = next((one for one in found if one.slot), None) or next((one for one in found if one.fits), found[0])
    if not stack.fits:
        raise Refused(f"{stack.name} cannot be worn or wielded.", rule=inventory.rule.id, at="/item")
    if request.off_hand:
        stack = _for_the_off_hand(inventory, actor, found)
    if request.equipped:
        slots = (stack.off_hand,) if request.off_hand and stack.off_hand else stack.fits
        away = [] if stack.slot == slots[0] else _put_on(inventory, actor, stack, slots)
        names = ", ".join(one.name for one in away)
        table.say(f"{actor} has {stack.name} equipped{f', and puts away {names}' if away else ''}.")
    else:
        away = [stack] if stack.slot else []
        if away:
            keep(inventory, actor, _put_away(stacks_of(inventory, actor), away), stack, f"Puts away {stack.name}")
        table.say(f"{actor} has {stack.name} put away.")
    return EquipOutcome(item=stack.name, equipped=request.equipped, put_away=[one.name for one in away])


def _for_the_off_hand(inventory: Inventory[C], actor: Seat[C], found: list[Stack]) -> Stack:
    """The one that is there already, or else a spare one before the one in the other hand."""
    fitting = sorted((one for one in found if one.off_hand), key=lambda one: one.slot != one.off_hand)
    if not fitting:
        raise Refused(
            f"{actor} cannot hold {found[0].name} as a second weapon.", rule=inventory.rule.id, at="/off_hand"
        )
    return fitting[0]


def _put_on(inventory: Inventory[C], actor: Seat[C], stack: Stack, slots: tuple[str, ...]) -> list[Stack]:
    inventory.require_usable(actor, stack)
    stacks = without(stacks_of(inventory, actor), stack, 1)
    away = [one for one in stacks if one.slot and (one.slot in slots or slots[0] in one.fits[1:])]
    stacks = [replace(stack, count=1, slot=slots[0]), *_put_away(stacks, away)]
    keep(inventory, actor, stacks, stack, f"Equips {stack.name}")
    return away


def _put_away(stacks: list[Stack], away: list[Stack]) -> list[Stack]:
    for stack in away:
        stacks = with_spare([one for index, one in enumerate(stacks) if index != stacks.index(stack)], stack)
    return stacks
