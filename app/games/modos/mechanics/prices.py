"""What is for sale, and what the things on a sheet are worth."""

from collections.abc import Iterator
from typing import NamedTuple

from app.games.modos.mechanics.knowledge import knows
from app.games.modos.rules.kinds.gear import GEAR, UNARMED, gear_of, weapon_of
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.kinds.wares import WARES, Ware
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSheet


class Owned(NamedTuple):
    field: str
    ware: Ware
    number: int = 1


def for_sale(rules: Rules) -> list[Ware]:
    """Cheapest first."""
    listed = (rule for kind in WARES for rule in rules.all(rules.vocabulary.models[kind]))
    wares = [rule for rule in listed if isinstance(rule, Ware) and rule.price is not None]
    return sorted(wares, key=lambda ware: ware.price or 0)


def owned(rules: Rules, sheet: ModosSheet) -> Iterator[Owned]:
    """The ruleset's own things, without fists or anything that the sheet describes."""
    things: list[tuple[str, object, int]] = [("weapons", weapon_of(rules, one), 1) for one in sheet.weapons]
    things += [(kind, gear_of(rules, kind, worn), 1) for kind in GEAR[1:] if (worn := getattr(sheet, kind))]
    things += [("stowed", one.thing(rules), one.count) for one in sheet.stowed]
    things += [("items", one.listed(rules), one.count) for one in sheet.items]
    for power in rules.all(Power):
        if knows(sheet, power):
            things.append(("powers" if power.key in sheet.powers else "skills", power, 1))
    return (
        Owned(field, one, number) for field, one, number in things if isinstance(one, Ware) and one.id != UNARMED.id
    )


def worth(rules: Rules, sheet: ModosSheet) -> int:
    return sum((one.ware.price or 0) * one.number for one in owned(rules, sheet))
