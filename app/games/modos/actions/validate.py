"""Judging a build."""

from collections.abc import Iterator

from app.common.names import by_name, hint
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.timing import any_time
from app.engine.verdict import Finding, Verdict, finding
from app.games.modos.derived import grants_left, starting_points
from app.games.modos.legality import violations
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk, Skill
from app.games.modos.rules.kinds.gear import Armor, Weapon, names_of, weapon_of
from app.games.modos.rules.kinds.magic import power_of
from app.games.modos.rules.names import ATTRIBUTES, counted, spoken
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import Derived, ModosSheet, ModosTable
from app.games.modos.traits import traits_of


class Validate(Call):
    """A sheet to judge."""

    sheet: Acting[ModosSheet]
    """The character."""


class ValidateOutcome(Verdict):
    """Whether a sheet is a legal build, and what follows from it."""

    derived: Derived
    """Its level, pools, protection, load and unspent grants."""


def validate(request: Validate, table: ModosTable) -> ValidateOutcome:
    """List everything that makes a build illegal, and what is legal but probably not meant. No dice."""
    seat, rules = table.seat(request.sheet), table.rules
    sheet, figures = seat.sheet, seat.sheet.figures
    if rules.has(handles.LEVEL_DETERMINATION):
        points = counted(sum(sheet.skills.values()), "skill point")
        source = "as the NPC's sheet states" if sheet.npc and sheet.level == figures.level else f"from {points}"
        seat.note(handles.LEVEL_DETERMINATION, f"Level {figures.level}, {source}")
    else:
        seat.note(handles.CHARACTER_LEVEL, f"Level {figures.level}")
    seat.note(handles.AVERAGE_PERSON, f"An average score is {rules.rule(handles.AVERAGE_PERSON).score}")
    for standing in map(sheet.standing, ATTRIBUTES):
        seat.note(handles.MAXIMUM_DAMAGE, f"{standing.pool} can hold {standing.max_damage}")
    found = list(violations(rules, sheet))
    warnings = [*_unfinished(rules, sheet), *_burdens(sheet), *_idle(rules, sheet), *_misnamed(rules, sheet)]
    verdict = f"breaks the rules in {counted(len(found), 'way')}" if found else f"is legal at level {figures.level}"
    table.say(f"{seat} {verdict}.")
    return ValidateOutcome(legal=not found, violations=found, warnings=warnings, derived=figures)


def _unfinished(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    left, level = sheet.figures.unspent, sheet.figures.level
    if rules.has(handles.GOALS_AND_FLAWS) and not sheet.npc and not (sheet.goals and sheet.flaws_):
        yield finding(handles.GOALS_AND_FLAWS, "A character should have a goal and a flaw.")
    if left.attribute_points < 0:
        detail = f"The scores add up to {-left.attribute_points} more than is usual at level {level}."
        yield finding(handles.ATTRIBUTE, detail)
    for rule, number, noun in [(handles.ATTRIBUTE.id, left.attribute_points, "attribute point"), *grants_left(left)]:
        if number > 0:
            yield finding(rule, f"Level {level} leaves {counted(number, noun)} to take.")
    if rules.has(handles.LEVEL_DETERMINATION):
        root = rules.rule(handles.LEVEL_DETERMINATION)
        if sheet.level not in (None, level):
            yield finding(root, f"The sheet says level {sheet.level}, but its skill points make {level}.")
        if sum(sheet.skills.values()) < (points := starting_points(rules)) and not sheet.npc:
            yield finding(root, f"A new character has {counted(points, 'skill point')}.")


def _burdens(sheet: ModosSheet) -> Iterator[Finding]:
    figures = sheet.figures
    if figures.encumbered:
        detail = f"Encumbered, with a weight of {figures.weight} and {counted(figures.items, 'item')}."
        yield finding(handles.ENCUMBERED, detail)


def _idle(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    """What is on the sheet and does nothing in this ruleset."""
    for field, given, handle in (
        ("helmet", sheet.helmet, handles.HELMET_MODIFIER),
        ("poison_resistance", sheet.poison_resistance, handles.POISON_RESISTANCE),
        ("magic_resistance", sheet.magic_resistance, handles.MAGIC_RESISTANCE),
        ("regeneration", any(sheet.regeneration[pool] for pool in ATTRIBUTES), handles.REGENERATION),
    ):
        if given and not rules.has(handle):
            yield finding(handles.RULE_ZERO, f"'{field}' does nothing without the rule '{handle.id}'.")


def _misnamed(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    """Skills and perks' choices are free text, so a slip in one is otherwise silent."""
    powers = {power_of(rules, given).key for given in sheet.powers}
    for skill in sheet.skills:
        if not by_name(skill, powers) and not rules.find(("skill", "power"), skill):
            nearest = hint(skill, [listed.key for listed in rules.all(Skill)])
            yield finding(handles.SKILL, f"The ruleset does not list the skill '{skill}'.{nearest}")
    weapons = [*rules.all(Weapon), *(weapon_of(rules, given) for given in sheet.weapons)]
    armors = [*rules.all(Armor), traits_of(rules, sheet).armor, sheet.natural_armor]
    known = {
        "weapon": {name for weapon in weapons for name in names_of(weapon)},
        "armor": {armor.key for armor in armors if armor},
    }
    for perk, choice in rules.held(Perk, dict.fromkeys(sheet.perks)):
        if choice and perk.choice and not by_name(choice, known.get(perk.choice.of, {choice})):
            detail = f"No {perk.choice.of} in the ruleset or on the sheet is called '{spoken(choice)}'."
            yield finding(perk, detail + hint(choice, sorted(known[perk.choice.of])))


ACTION = Action(
    validate,
    rolls=False,
    example={
        "sheet": {
            "name": "Ysolde",
            "goals": ["Find her brother"],
            "flaws": ["Never backs down"],
            "attributes": {"physical": 14, "mental": 10, "metaphysical": 8},
            "skills": {"armed": 2, "parry": 1, "movement": 1},
            "perks": ["northerner", "tough", "weapon_training:sword", "endurance"],
            "weapons": ["sword"],
            "armor": "mail",
        }
    },
    timing=any_time,
)
