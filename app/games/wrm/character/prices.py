"""What the things on a sheet cost."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine.rules import Rule
from app.games.wrm.character.sheet import WrmSheet
from app.games.wrm.rules.equipment import Armor, Goods, Shield, Weapon
from app.games.wrm.rules.names import GOODS, named
from app.games.wrm.rules.options import Rules
from app.games.wrm.rules.procedures import CASTING, IMPLEMENT, MONEY
from app.games.wrm.rules.spell import Spell


class Priced(NamedTuple):
    rule: Rule
    number: int
    price: int | None
    """For all of them together. None if they are not for sale."""


def priced(rules: Rules, rule: Rule, number: int = 1) -> Priced:
    """What comes in bundles is paid for by the whole bundle."""
    if isinstance(rule, Spell):
        return Priced(rule, number, number * rules.rule(CASTING).circles[rule.circle - 1].price)
    if isinstance(rule, Goods) and rule.price is not None:
        return Priced(rule, number, -(-number // rule.bundle) * rule.price)
    return Priced(rule, number, None)


def priced_implement(rules: Rules, level: int) -> Priced:
    rule = rules.rule(IMPLEMENT)
    return Priced(rule, 1, rule.prices[level - 1] if level <= len(rule.prices) else None)


def belongings(rules: Rules, sheet: WrmSheet) -> Iterator[Priced]:
    if sheet.armor:
        yield priced(rules, rules.get(Armor, sheet.armor))
    if sheet.shield:
        yield priced(rules, rules.get(Shield, sheet.shield))
    for name in sheet.weapons:
        yield priced(rules, rules.get(Weapon, name))
    for name, number in sheet.gear.items():
        if number:
            yield priced(rules, named(rules, GOODS, name), number)
    for name in sheet.spells:
        yield priced(rules, rules.get(Spell, name))
    if sheet.implement:
        yield priced_implement(rules, sheet.implement.level)


def silver_left(rules: Rules, sheet: WrmSheet) -> int:
    """Of the starting money, which a stat line never had. Negative if it does not cover the sheet."""
    if sheet.listed:
        return 0
    return rules.rule(MONEY).starting_silver - sum([one.price or 0 for one in belongings(rules, sheet)])
