"""The numbers that follow from a sheet, and the price of what is on it. Each formula can trace itself."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine.effects import Note, untraced
from app.engine.mechanics.traits import NO_TAGS
from app.engine.rules import Rule
from app.engine.sheet import FULL
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Armor, Goods, Shield, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import GOODS
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import Derived, Listed, WrmSheet
from app.games.wrm.traits import Tags, WrmTraits, traits_of

# The largest current value that a sheet can hold.
MOST = 10_000


def complete(rules: Rules, sheet: WrmSheet) -> WrmSheet:
    """No pool stays above its maximum, and damage that no rage defers any longer lands."""
    traits = traits_of(rules, sheet)
    full = max_hp(rules, traits, sheet.listed, sheet.gained_hp)
    landed = 0 if traits.allows("defer_damage") else sheet.deferred_damage
    hp = max(0, (full if sheet.hp == FULL else min(sheet.hp, full)) - landed)
    derived = _derive(rules, sheet, traits, hp, full)
    return sheet.but(
        hp=hp,
        deferred_damage=sheet.deferred_damage - landed,
        mana=derived.max_mana if sheet.mana == FULL else min(sheet.mana, derived.max_mana),
        fate=starting_fate(rules, traits) if sheet.fate == FULL else sheet.fate,
        silver=max(0, silver_left(rules, sheet)) if sheet.silver == FULL else sheet.silver,
        derived=derived,
    )


def _derive(rules: Rules, sheet: WrmSheet, traits: WrmTraits, hp: int, full: int) -> Derived:
    held = [*traits.talents, *traits.effects.held]
    return Derived(
        warrior=traits.scores["warrior"],
        rogue=traits.scores["rogue"],
        mage=traits.scores["mage"],
        max_hp=full,
        max_mana=max_mana(rules, traits, sheet.listed, sheet.gained_mana),
        base_defense=base_defense(rules, traits, sheet.listed),
        defense=defense(rules, traits, sheet.listed),
        armor_penalty=armor_penalty(traits),
        talents=[one.pick for one in traits.talents],
        reminders=list(dict.fromkeys(one.rule.id for one in held if one.rule.automation == "reminder")),
        seriously_wounded=is_seriously_wounded(rules, traits, hp, full),
        dead_or_dying=not hp,
    )


def _warrior(rules: Rules, traits: WrmTraits) -> int:
    return (traits.scores if rules.options.berserk_derived_values else traits.usual)["warrior"]


def max_hp(rules: Rules, traits: WrmTraits, listed: Listed | None, gained: int, note: Note = untraced) -> int:
    if listed:
        hp = listed.hp
    else:
        hp = traits.adjust(rules.rule(handles.DERIVED).base_hp, "base_hp", note=note) + _warrior(rules, traits)
    return min(MOST, max(1, traits.adjust(hp + gained, "max_hp", note=note)))


def max_mana(rules: Rules, traits: WrmTraits, listed: Listed | None, gained: int, note: Note = untraced) -> int:
    mana = listed.mana if listed else rules.rule(handles.DERIVED).mana_per_mage * traits.usual["mage"]
    return min(MOST, max(0, traits.adjust(mana + gained, "max_mana", note=note)))


def starting_fate(rules: Rules, traits: WrmTraits) -> int:
    return min(MOST, max(rules.rule(handles.DERIVED).least_fate, traits.usual["rogue"]))


def base_defense(
    rules: Rules, traits: WrmTraits, listed: Listed | None, tags: Tags = NO_TAGS, note: Note = untraced
) -> int:
    rule = rules.rule(handles.DERIVED)
    if listed:
        base = listed.defense
    else:
        base = rule.base_defense + (_warrior(rules, traits) + traits.usual["rogue"]) // rule.defense_divisor
    note(handles.STAT_LINES.id if listed else handles.DEFENSE.id, f"Base Defense {base}")
    return traits.adjust(base, "base_defense", tags, note)


def defense(rules: Rules, traits: WrmTraits, listed: Listed | None, tags: Tags = NO_TAGS, note: Note = untraced) -> int:
    total = base_defense(rules, traits, listed, tags, note)
    if listed and listed.hide:
        note(handles.STAT_LINES.id, f"Hide: Defense {listed.hide:+}")
        total += listed.hide
    for worn in (traits.armor, traits.shield):
        if worn:
            note(worn.id, f"{worn.name}: Defense {worn.defense:+}")
            total += worn.defense
    return traits.adjust(total, "defense", tags, note)


def armor_penalty(traits: WrmTraits, tags: Tags = NO_TAGS, note: Note = untraced) -> int:
    penalty = 0
    for worn in (traits.armor, traits.shield):
        if worn and worn.penalty:
            note(worn.id, f"{worn.name}: armor penalty {worn.penalty:+}")
            penalty += worn.penalty
    return max(0, traits.adjust(penalty, "armor_penalty", tags, note))


def is_seriously_wounded(rules: Rules, traits: WrmTraits, hp: int, full: int) -> bool:
    if not (rules.options.serious_wounds and rules.has(handles.SERIOUS_WOUNDS)) or traits.allows("defer_damage"):
        return False
    return 100 * hp < rules.rule(handles.SERIOUS_WOUNDS).below_percent * full


class Priced(NamedTuple):
    rule: Rule
    number: int
    price: int | None
    """For all of them together. None if they are not for sale."""


def priced(rules: Rules, rule: Rule, number: int = 1) -> Priced:
    """What comes in bundles is paid for by the whole bundle."""
    if isinstance(rule, Spell):
        return Priced(rule, number, number * rules.rule(handles.CASTING).circles[rule.circle - 1].price)
    if isinstance(rule, Goods) and rule.price is not None:
        return Priced(rule, number, -(-number // rule.bundle) * rule.price)
    return Priced(rule, number, None)


def priced_implement(rules: Rules, level: int) -> Priced:
    rule = rules.rule(handles.IMPLEMENT)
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
            yield priced(rules, rules.named(GOODS, name), number)
    for name in sheet.spells:
        yield priced(rules, rules.get(Spell, name))
    for implement in filter(None, (sheet.implement, *sheet.spare_implements)):
        yield priced_implement(rules, implement.level)


def silver_left(rules: Rules, sheet: WrmSheet) -> int:
    """Of the starting money, which a stat line never had. Negative if it does not cover the sheet."""
    if sheet.listed:
        return 0
    return rules.rule(handles.MONEY).starting_silver - sum([one.price or 0 for one in belongings(rules, sheet)])
