"""Things and money changing hands."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Generic

from pydantic import Field, StrictBool

from app.common.errors import Invalid, Refused
from app.common.models import Count, Large, Model, Name, Positive, Report
from app.common.names import loosely
from app.engine.action import Call, Public
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.references import Flaws
from app.engine.table import Seat, Table
from app.engine.trust import Trusted
from app.games.common.belongings import custom_stack, put, take, take_all
from app.games.common.bookkeeping import Inventory, Stack
from app.games.common.custom import C, CustomItem
from app.games.common.support import Support


class GiftItem(Model):
    """Some of one thing."""

    name: Trusted[Name]
    """As the giver's status has it. With no giver: the ruleset's thing of this name, or else a free-text item."""
    count: Trusted[Positive] = 1
    """How many. Default: 1."""
    weight: Trusted[Count] = 0
    """Of each, for a free-text item that is found, in a game that counts weight."""


class Give(Call, Generic[C]):
    """Things or money pass from a giver to a receiver. With no giver they are found, and with no receiver lost."""

    giver: Acting[C] | None = None
    """Who parts with them. A player can loot a body that they can see and that is nobody's character."""
    receiver: Targeted[C] | None = None
    """Who gets them."""
    items: Trusted[Annotated[tuple[GiftItem, ...], Field(max_length=50)]] = ()
    """The things. Spare ones go before those that are equipped."""
    money: Trusted[Large] = 0
    """The money."""
    everything: Trusted[StrictBool] = False
    """All that the giver has, in place of `items` and `money`."""

    def part_given(self, is_body: Callable[[str], bool], role: str, actor: Actor[Any]) -> Part:
        if self.receiver and (self.giver is None or is_body("giver")):
            return Part.ACTS if role == "receiver" else Part.TARGET
        return actor.part

    def flaws(self, ruleset: Any) -> Flaws:
        if not (self.giver or self.receiver):
            yield ("receiver",), "Give a giver, a receiver or both."
        if self.everything and (self.items or self.money or not self.giver):
            yield ("everything",), "This takes a giver, and no items or money."
        if not (self.items or self.money or self.everything):
            yield ("items",), "Give items, money or everything."
        for index, item in enumerate(self.items):
            if not loosely(item.name):
                yield ("items", index, "name"), "A name needs a letter or a digit."


class GivenItem(Report):
    """Some of one thing that changed hands."""

    name: str
    """As a status has it."""
    count: int
    """How many."""


class GiveOutcome(Report):
    """What changed hands."""

    items: list[GivenItem]
    """The things."""
    money: Public[int]
    """The money."""


def give(support: Support[C], request: Give[C], table: Table[C, Any]) -> GiveOutcome:
    """Hand over, find, drop or loot things and money: all of them, or none. No dice."""
    inventory = support.inventory
    giver, receiver = (table.seat(actor) if actor else None for actor in (request.giver, request.receiver))
    if giver is receiver:
        raise Invalid(f"{giver} cannot both give and receive.", at="/receiver")
    if giver and receiver and support.status(giver).can_act:
        inventory.require_generous(giver)
    elif giver and receiver:
        support.require_able(receiver, calm=True)  # it is the receiver who loots
    if giver:
        stacks, money = _parted_with(support, request, giver)
    else:
        stacks, money = [_found(inventory, table, item) for item in request.items], request.money
    if receiver:
        for stack in stacks:
            put(inventory, receiver, stack)
        if money:
            inventory.earn(receiver, money)
    things = [one.name if one.count == 1 else f"{one.count} x {one.name}" for one in stacks]
    what = ", ".join([*things, *([f"{money} in money"] if money else [])]) or "nothing"
    source = f" from {giver}" if giver else ""
    table.said.insert(0, f"{receiver} gets {what}{source}." if receiver else f"{giver} parts with {what}.")
    return GiveOutcome(items=[GivenItem(name=one.name, count=one.count) for one in stacks], money=money)


def _parted_with(support: Support[C], request: Give[C], giver: Seat[C]) -> tuple[list[Stack], int]:
    inventory, purse, stacks = support.inventory, support.status(giver).money, []
    money = purse if request.everything else request.money
    if money > purse:
        raise Refused(f"{giver} has {purse} in money, and not {money}.", rule=inventory.rule.id, at="/money")
    for index, item in enumerate(request.items):
        stacks += take(inventory, giver, item.name, item.count, f"/items/{index}")
    if request.everything:
        stacks = take_all(inventory, giver)
    if money:
        inventory.earn(giver, -money)
    return stacks, money


def _found(inventory: Inventory[C], table: Table[C, Any], item: GiftItem) -> Stack:
    listed = inventory.listed(table.rules, item.name)
    return replace(listed or custom_stack(CustomItem(name=item.name, weight=item.weight)), count=item.count)


def favours(request: Give[C], table: Table[C, Any]) -> Flaws:
    if request.giver is None:
        yield ("giver",), "Only the GM says what is found."
