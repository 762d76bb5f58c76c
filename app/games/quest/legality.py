"""What makes a build illegal."""

from collections.abc import Iterable

from app.engine.verdict import Finding, finding
from app.games.quest.derived import equipment_of, gold_left
from app.games.quest.mechanics import books, equipment
from app.games.quest.mechanics.picks import Findings, pick_violations
from app.games.quest.mechanics.points import creation_violations, points_left, racial_points
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import OwnWeapon
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build, build_of

# Assumed, only to bound how much a player may bring of what has no price.
_UNPRICED = 10


def violations(rules: Rules, sheet: QuestSheet, companions: Iterable[str] = ()) -> list[Finding]:
    """`companions` are the races of the rest of the party."""
    build = build_of(rules, sheet)
    left = points_left(rules, sheet, build)
    return [
        *_profile_violations(rules, sheet, build),
        *creation_violations(rules, sheet, build),
        *([finding(handles.POINTS, f"The build is overspent by {-left}.")] if left < 0 else []),
        *pick_violations(rules, sheet, build),
        *equipment.gear_violations(rules, sheet, build),
        *equipment.party_violations(sheet, build, sheet.figures.stats.willpower, companions),
        *books.spell_violations(rules, sheet, books.shelves(rules, sheet, build)),
    ]


def _profile_violations(rules: Rules, sheet: QuestSheet, build: Build) -> Findings:
    for what, given in (("race", sheet.race), ("class", sheet.class_)):
        if not given:
            yield finding(handles.PROFILE, f"A warrior needs a {what}.")
    if sheet.is_monster or sheet.abilities:
        yield finding(handles.PROFILE, "A warrior is built with no monster type, categories or abilities.")
    if sheet.battle_level > (highest := rules.rule(handles.LEVELS).highest):
        yield finding(handles.LEVELS, f"The highest battle level is {highest}.")
    if sheet.leader and (ban := build.first("forbid", "lead")):
        yield finding(ban.rule, f"{ban.name} rules out leading the party.")


def unearned(rules: Rules, sheet: QuestSheet) -> list[str]:
    """Statistics and points are the player's to state unless the ruleset has the race's."""
    build = build_of(rules, sheet)
    more = {
        "battle_level": sheet.battle_level > 1,
        "points": build.race and build.race.points is not None and (sheet.points or 0) > racial_points(build),
        "monster": sheet.is_monster,
        "abilities": sheet.abilities,
        "weapon": isinstance(sheet.weapon, OwnWeapon),
        "off_hand_weapon": isinstance(sheet.off_hand_weapon, OwnWeapon),
        "stowed": any(isinstance(one.weapon, OwnWeapon) for one in sheet.stowed),
        "gold": sheet.gold > gold_left(rules, sheet),
        "spells": any(one.difficulty is not None for one in sheet.spells),
        "casting": sheet.casting,
        "settlement": sheet.settlement,
        "luck": sheet.luck > (sheet.figures.stats.luck or 0),
        "faith": sheet.faith,
        "kills": sheet.kills,
        "stored_power": sheet.stored_power,
        "power_die": sheet.power_die,
        "conditions": sheet.conditions,
        "custom_conditions": sheet.custom_conditions,
    }
    return [*_too_much_gear(rules, sheet), *(field for field, is_more in more.items() if is_more)]


def _too_much_gear(rules: Rules, sheet: QuestSheet) -> list[str]:
    """Whether or not the ruleset takes it from the purse, it must be no more than the purse would buy."""
    bill = sum((_UNPRICED if one.gold is None else one.gold) * count for one, count in equipment_of(rules, sheet))
    fields = [field for field in ("stowed", "supplies", "armor", "weapon") if getattr(sheet, field)]
    return fields if bill > rules.rule(handles.GOLD).starting_gold else []
