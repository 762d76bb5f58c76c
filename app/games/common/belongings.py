"""Taking things off a sheet, and putting them on one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.common.errors import Refused
from app.common.names import hint, loosely
from app.engine.rules import Rule
from app.engine.table import Cited, Seat
from app.games.common.bookkeeping import Inventory, Stack
from app.games.common.custom import C, CustomItem


def custom_stack(item: CustomItem) -> Stack:
    return Stack(name=item.name, what=item.but(count=1), count=item.count)


def custom_items(stacks: Iterable[Stack]) -> tuple[CustomItem, ...]:
    return tuple(one.what.but(count=one.count) for one in stacks if isinstance(one.what, CustomItem) and one.count)


def stacks_of(inventory: Inventory[C], seat: Seat[C]) -> list[Stack]:
    return list(inventory.stacks(seat.table.rules, seat.sheet))


def called(inventory: Inventory[C], seat: Seat[C], name: str, count: int = 1, at: str = "/item") -> list[Stack]:
    """The character's stacks of that name, spare ones first. Refused unless they hold `count` between them."""
    stacks = [one for one in stacks_of(inventory, seat) if one.count]
    listed = inventory.listed(seat.table.rules, name)
    found = [one for one in stacks if loosely(one.name) == loosely(name) or (listed and one.what == listed.what)]
    if (held := sum(one.count for one in found)) < count:
        lack = f"only {held} x {found[0].name}." if held else f"no {name}.{hint(name, (one.name for one in stacks))}"
        raise Refused(f"{seat} has {lack}", rule=inventory.rule.id, at=at)
    return sorted(found, key=lambda one: bool(one.slot))


def take(inventory: Inventory[C], seat: Seat[C], name: str, count: int, at: str = "/item") -> list[Stack]:
    stacks, taken, wanted = stacks_of(inventory, seat), [], count
    for stack in called(inventory, seat, name, count, at):
        if number := min(wanted, stack.count):
            stacks, wanted = without(stacks, stack, number), wanted - number
            taken.append(replace(stack, count=number))
    keep(inventory, seat, stacks, taken[0], f"Parts with {count} x {taken[0].name}")
    return taken


def take_all(inventory: Inventory[C], seat: Seat[C]) -> list[Stack]:
    stacks = stacks_of(inventory, seat)
    emptied = [replace(one, count=0, slot=None) for one in stacks]
    seat.change(inventory.rule, "Parts with everything", **inventory.fields(seat.table.rules, seat.sheet, emptied))
    return [one for one in stacks if one.count]


def sell_for(inventory: Inventory[C], seat: Seat[C], name: str, count: int, price: int | None) -> int:
    """Returns the price."""
    sold = take(inventory, seat, name, count)[0]
    if price is None:
        if sold.price is None:
            raise Refused(f"The ruleset has no price for {sold.name}: give one.", rule=inventory.rule.id, at="/price")
        price = sold.price * count // sold.bundle // 2
        seat.note(inventory.rule, f"Assumed, as no rule says: half the list price, {price}")
    inventory.earn(seat, price)
    seat.table.say(f"{seat} sells {count} x {sold.name} for {price}.")
    return price


def put(inventory: Inventory[C], seat: Seat[C], stack: Stack) -> None:
    keep(inventory, seat, with_spare(stacks_of(inventory, seat), stack), stack, f"Gets {stack.count} x {stack.name}")


def keep(inventory: Inventory[C], seat: Seat[C], stacks: Sequence[Stack], about: Stack, text: str) -> None:
    rule: Cited = about.what if isinstance(about.what, Rule) else inventory.rule
    seat.change(rule, text, **inventory.fields(seat.table.rules, seat.sheet, stacks))


def without(stacks: Sequence[Stack], stack: Stack, count: int) -> list[Stack]:
    """An empty stack stays, out of its slot, for a game that tells no arrows from arrows that nobody counts."""
    index, left = stacks.index(stack), stack.count - count
    return [*stacks[:index], replace(stack, count=left, slot=stack.slot if left else None), *stacks[index + 1 :]]


def with_spare(stacks: Sequence[Stack], stack: Stack) -> list[Stack]:
    for index, one in enumerate(stacks):
        if not one.slot and _alike(one.what, stack.what):
            return [*stacks[:index], replace(one, count=one.count + stack.count), *stacks[index + 1 :]]
    return [*stacks, replace(stack, slot=None)]


def _alike(held: object, new: object) -> bool:
    if isinstance(held, CustomItem) and isinstance(new, CustomItem):
        return loosely(held.name) == loosely(new.name) and new.weight in (0, held.weight)
    return held == new
