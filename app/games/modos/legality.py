"""What makes a build illegal."""

from collections import Counter
from collections.abc import Iterator

from app.engine.verdict import Finding, finding
from app.games.modos.derived import grants_left, level_of, skill_cap, starting_points, unspent
from app.games.modos.mechanics.prices import owned, worth
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk
from app.games.modos.rules.kinds.inline import Inline
from app.games.modos.rules.names import ATTRIBUTES, counted, spoken
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSheet


def violations(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    level = level_of(rules, sheet)
    left, cap = unspent(rules, sheet, level), skill_cap(rules, level)
    for skill, points in sheet.skills.items():
        if cap is not None and points > cap:
            detail = (
                f"At level {level} a skill holds at most {counted(cap, 'point')}, and {spoken(skill)} has {points}."
            )
            yield finding(handles.MAXIMUM_SKILL_POINTS, detail)
    for rule, number, noun in grants_left(left):
        if number < 0:
            yield finding(rule, f"The sheet has {counted(-number, noun)} more than level {level} grants.")
    yield from _perks(rules, sheet)


def _perks(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    held = rules.held(Perk, sheet.perks)
    taken = Counter(sheet.perks)
    for perk in {one.pick: one for one in held}.values():
        if taken[perk.pick] > 1 and not perk.rule.repeatable:
            yield finding(perk.rule, f"{perk.name} can be taken only once.")
    rule = rules.rule(handles.CHARACTER_LEVEL)
    standard = [one for one in held if one.rule.slot != "pool"]
    if rule.racial_first and not sheet.npc and standard and standard[0].rule.slot != "racial":
        yield finding(rule, f"The first standard perk must be racial, and {standard[0].name} is not.")
    if len({one.pick for one in held if one.rule.slot == "racial"}) > 1:
        yield finding(rule, "A character has only one racial perk.")


def unearned(rules: Rules, sheet: ModosSheet) -> list[str]:
    """Anything that a sheet describes is the GM's. Only some rulesets set a starting level and money."""

    def described(*things: object) -> bool:
        return any(isinstance(one, Inline) for one in things)

    figures = sheet.figures
    more = {
        "attributes": figures.unspent.attribute_points < 0,
        "npc": sheet.npc,
        "hero_points": sheet.hero_points > figures.daily_hero_points,
        "powers": described(*sheet.powers),
        "weapons": described(*sheet.weapons),
        "stowed": described(*(one.thing(rules) for one in sheet.stowed)),
        **{field: described(getattr(sheet, field)) for field in ("armor", "helmet", "shield", "natural_armor")},
        "items": any(item.effects for item in sheet.items),
        "poison_resistance": sheet.poison_resistance,
        "magic_resistance": sheet.magic_resistance,
        "regeneration": any(sheet.regeneration[one] for one in ATTRIBUTES),
        "conditions": sheet.conditions,
        "posture": sheet.posture != "offensive",
        "custom_conditions": sheet.custom_conditions,
    }
    found = [field for field, is_more in more.items() if is_more]
    return list(dict.fromkeys([*found, *_past_the_start(rules, sheet)]))


def _past_the_start(rules: Rules, sheet: ModosSheet) -> Iterator[str]:
    if not rules.has(handles.NEW_CHARACTER):
        return
    start = rules.rule(handles.NEW_CHARACTER)
    if not rules.has(handles.LEVEL_DETERMINATION):
        yield from ["level"] * (sheet.figures.level > start.level)
    elif sum(sheet.skills.values()) > starting_points(rules):
        yield "skills"
    if not all(start.lowest_score <= sheet.attributes[one] <= start.highest_score for one in ATTRIBUTES):
        yield "attributes"
    yield from (one.field for one in owned(rules, sheet) if one.ware.price is None)
    if sheet.coins + worth(rules, sheet) > start.coins:
        yield "coins"
