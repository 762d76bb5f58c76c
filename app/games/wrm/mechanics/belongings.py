"""What a character has, and where on the sheet each thing goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.games.common.belongings import custom_items, custom_stack
from app.games.common.bookkeeping import Inventory, Stack
from app.games.wrm.derived import priced_implement
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Goods, Item, Protection, Weapon
from app.games.wrm.rules.names import GOODS, UNARMED
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import Implement, WrmSeat, WrmSheet


def stacks(rules: Rules, sheet: WrmSheet) -> Iterator[Stack]:
    """The first of `weapons` is the one in hand. Fists are no belonging."""
    for slot, name in (("weapon", next(iter(sheet.weapons), None)), ("armor", sheet.armor), ("shield", sheet.shield)):
        if name and name != UNARMED:
            yield _stack(rules.named((slot,), name), slot=slot)
    spare = Counter(sheet.weapons[1:])
    spare.update(sheet.gear)
    del spare[UNARMED]
    for name, count in spare.items():
        yield _stack(rules.named(GOODS, name), count)
    if sheet.implement:
        yield replace(_implement(rules, sheet.implement), slot="implement")
    yield from (_implement(rules, one) for one in sheet.spare_implements)
    yield from map(custom_stack, sheet.custom_items)


def _stack(rule: object, count: int = 1, slot: str | None = None) -> Stack:
    assert isinstance(rule, Goods)
    fits = () if isinstance(rule, Item) else (rule.kind,)
    return Stack(name=rule.name, what=rule, count=count, fits=fits, slot=slot, price=rule.price, bundle=rule.bundle)


def _implement(rules: Rules, implement: Implement) -> Stack:
    price = priced_implement(rules, implement.level).price
    return Stack(name=f"Level {implement.level} implement", what=implement, fits=("implement",), price=price)


def _listed(rules: Rules, name: str) -> Stack | None:
    rule = rules.find(GOODS, name)
    return _stack(rule) if rule and rule.key != UNARMED else None


def _fields(rules: Rules, sheet: WrmSheet, held: Sequence[Stack]) -> dict[str, object]:
    equipped = {one.slot: one.what.key if isinstance(one.what, Goods) else one.what for one in held if one.slot}
    weapons = [equipped["weapon"]] if "weapon" in equipped else []
    gear: dict[str, int] = {}
    implements: list[Implement] = []
    for one in held:
        what, spare = one.what, one.count - bool(one.slot)
        if isinstance(what, Implement):
            implements += [what] * spare
        elif isinstance(what, Weapon) and weapons and what.key not in sheet.gear and _is_at_hand(what, spare):
            weapons += [what.key] * spare
        elif isinstance(what, Goods) and (spare or not isinstance(what, Weapon | Protection) or what.bundle > 1):
            gear[what.key] = gear.get(what.key, 0) + spare  # at 0 too, or ammunition would no longer be counted
    gone = {one.what.key for one in held if isinstance(one.what, Weapon)} - {*weapons, *filter(gear.get, gear)}
    return {
        "unloaded": tuple(name for name in sheet.unloaded if name not in gone),
        "weapons": (*weapons, *[UNARMED] * (UNARMED in sheet.weapons)),
        "armor": equipped.get("armor"),
        "shield": equipped.get("shield"),
        "gear": gear,
        "implement": equipped.get("implement"),
        "spare_implements": tuple(implements),
        "custom_items": custom_items(held),
    }


def _is_at_hand(weapon: Weapon, count: int) -> bool:
    """`weapons` lists each one by itself, so a load of them is counted in `gear`."""
    return weapon.bundle == 1 and count <= 10


def _earn(seat: WrmSeat, amount: int) -> None:
    seat.change(handles.MONEY, f"Silver {amount:+}", silver=seat.sheet.silver + amount)


INVENTORY = Inventory(stacks=stacks, fields=_fields, listed=_listed, earn=_earn, rule=handles.MONEY)
