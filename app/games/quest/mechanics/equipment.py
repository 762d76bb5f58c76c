"""What a warrior may carry, and whom they may travel with."""

from collections.abc import Iterable

from app.common.models import Report
from app.engine.effects import Active
from app.engine.verdict import finding
from app.games.quest.mechanics.gold import gold_cap
from app.games.quest.mechanics.picks import Findings
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Trait
from app.games.quest.rules.kinds.gear import Armor, Weapon
from app.games.quest.rules.kinds.stats import label
from app.games.quest.rules.options import Rules
from app.games.quest.sheet import QuestSheet
from app.games.quest.traits import Build, gear_tags, weapon_of

_UNCAPPED = 1_000_000


class Ban(Report):
    """Equipment that one rule keeps from the warrior."""

    rule: str
    """The rule's id."""
    name: str
    """Its name."""
    weapons: list[str]
    """The ruleset's weapons that it forbids."""
    armor: list[str]
    """The ruleset's armor that it forbids."""


def bans_on(gear: Weapon | Armor, build: Build) -> list[Active]:
    tags = gear_tags(gear, build)
    if isinstance(gear, Weapon):
        return build.each("forbid", "wield", {*tags, "missile" if gear.reach == "missile" else "melee"})
    return build.each("forbid", "wear", tags) or _caps_below(gear.armor, build)


def _caps_below(armor: int, build: Build) -> list[Active]:
    caps = build.each("at_most", "armor")
    return [cap for cap in caps if build.size(cap) < armor]


def armor_cap(build: Build) -> int | None:
    return min((build.size(cap) for cap in _caps_below(_UNCAPPED, build)), default=None)


def equipment_bans(rules: Rules, build: Build) -> list[Ban]:
    bans: dict[str, Ban] = {}
    for gear in _all_gear(rules):
        for active in bans_on(gear, build):
            ban = bans.setdefault(active.rule, Ban(rule=active.rule, name=active.name, weapons=[], armor=[]))
            (ban.weapons if isinstance(gear, Weapon) else ban.armor).append(gear.key)
    return list(bans.values())


def gear_violations(rules: Rules, sheet: QuestSheet, build: Build) -> Findings:
    weapons, pieces = _carried(rules, sheet)
    for weapon in weapons:
        for ban in bans_on(weapon, build):
            yield finding(ban.rule, f"{ban.name} forbids the {weapon.name}.")
    banned = set()
    for piece in pieces:
        for ban in build.each("forbid", "wear", gear_tags(piece, build)):
            banned.add(ban.rule)
            yield finding(ban.rule, f"{ban.name} forbids the {piece.name}.")
    total = (sheet.stats.armor or 0) + sum(piece.armor for piece in pieces)
    for cap in _caps_below(total, build):
        if cap.rule not in banned:
            yield finding(cap.rule, f"{cap.name} allows {build.size(cap)} armor, and {total} is worn.")
    slots = [piece.slot for piece in pieces]
    for slot in dict.fromkeys(slot for slot in slots if slots.count(slot) > 1):
        yield finding(handles.EQUIPMENT, f"Only one {slot} can be worn.")
    if sheet.off_hand_weapon and not all(weapon.pairs_up for weapon in weapons):
        yield finding(handles.TWO_WEAPONS, "Two weapons must both be one-handed melee weapons.")
    if (limit := gold_cap(build)) and sheet.gold > limit[0]:
        yield finding(limit[1], f"At most {limit[0]} gold can be kept, and the sheet has {sheet.gold}.")


def gear_warnings(rules: Rules, sheet: QuestSheet, build: Build) -> Findings:
    weapons, pieces = _carried(rules, sheet)
    carried: list[Weapon | Armor] = [*weapons, *pieces]
    for gear in carried:
        if "foreign" in gear_tags(gear, build):
            yield finding(handles.EQUIPMENT, f"The {gear.name} is not sold to this race.")
    if any(piece.slot == "shield" for piece in pieces) and (sheet.off_hand_weapon or any(w.hands > 1 for w in weapons)):
        yield finding(handles.EQUIPMENT, "The shield does nothing while both hands hold weapons.")
    needy = [one.rule for one in build.held if isinstance(one.rule, Trait) and one.rule.gear]
    allowed = (gear for gear in _all_gear(rules) if not bans_on(gear, build))
    usable = {tag.partition(":")[2] for gear in allowed for tag in gear_tags(gear, build)} if needy else set()
    for rule in needy:
        if rule.gear and rule.gear not in usable:
            yield finding(rule, f"{rule.name} needs equipment that this warrior may not use: {label(rule.gear)}.")


def race_tags(sheet: QuestSheet, other: str) -> set[str]:
    return {f"foe_race:{other}", *(["same_race"] if other == sheet.race else [])}


def party_violations(sheet: QuestSheet, build: Build, willpower: int | None, races: Iterable[str]) -> Findings:
    for race in dict.fromkeys(races):
        tags = race_tags(sheet, race)
        for ban in build.each("forbid", "companion", tags):
            yield finding(ban.rule, f"{ban.name} rules out a party with the race {label(race)}.")
        if (willpower or 0) < (needed := build.adjust(0, "companion_willpower", tags)):
            cause = build.on("companion_willpower", tags)[0]
            yield finding(cause.rule, f"{cause.name} needs Willpower {needed} in a party with the race {label(race)}.")


def _carried(rules: Rules, sheet: QuestSheet) -> tuple[list[Weapon], list[Armor]]:
    weapons = [weapon_of(rules, arm) for arm in (sheet.weapon, sheet.off_hand_weapon) if arm]
    return weapons, [rules.get(Armor, piece) for piece in sheet.armor]


def _all_gear(rules: Rules) -> list[Weapon | Armor]:
    return [*rules.all(Weapon), *rules.all(Armor)]
