"""A character's level, and what it grants and limits."""

from math import isqrt

from app.games.modos import catalog
from app.games.modos.kinds.traits import Perk
from app.games.modos.sheet import ModosSheet, Rules, Unspent
from app.games.modos.words import ATTRIBUTES


def level_of(rules: Rules, sheet: ModosSheet) -> int:
    points = sum(sheet.skills.values())
    if rules.has(catalog.LEVEL_DETERMINATION):
        return isqrt(points)
    return points if sheet.level is None else sheet.level


def skill_cap(rules: Rules, level: int) -> int | None:
    if rules.options.skill_cap and rules.has(catalog.MAXIMUM_SKILL_POINTS):
        return level * rules.rule(catalog.MAXIMUM_SKILL_POINTS).per_level
    return None


def hero_stock(rules: Rules, level: int) -> int:
    return level * rules.rule(catalog.HERO_POINTS).per_level if rules.has(catalog.HERO_POINTS) else 0


def grants_left(left: Unspent) -> list[tuple[str, int, str]]:
    """For each grant that is a hard limit: its rule, how many are left, and what one is called."""
    return [
        (catalog.SKILL_POINT.id, left.skill_points, "skill point"),
        (catalog.CHARACTER_LEVEL.id, left.perks, "perk"),
        (catalog.DAMAGE_POOL_PERK.id, left.pool_perks, "damage pool perk"),
    ]


def unspent(rules: Rules, sheet: ModosSheet, level: int) -> Unspent:
    grants, scores = rules.rule(catalog.CHARACTER_LEVEL), sheet.attributes
    due = len(ATTRIBUTES) * rules.rule(catalog.AVERAGE_PERSON).score + level * grants.attribute_points
    pool_perks = pool_perks_due = 0
    if rules.has(catalog.DAMAGE_POOL_PERK):
        pool_perks_due = level * rules.rule(catalog.DAMAGE_POOL_PERK).per_level
        pool_perks = sum(rules.get(Perk, pick.partition(":")[0]).slot == "pool" for pick in sheet.perks)
    return Unspent(
        attribute_points=due - scores.physical - scores.mental - scores.metaphysical,
        skill_points=0 if grants.skill_points is None else level * grants.skill_points - sum(sheet.skills.values()),
        perks=level * grants.perks - (len(sheet.perks) - pool_perks),
        pool_perks=pool_perks_due - pool_perks,
    )
