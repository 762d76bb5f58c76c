"""Judging a build."""

from collections.abc import Iterator

from app.common.names import hint
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.verdict import Finding, Verdict
from app.games.modos import catalog
from app.games.modos.kinds.gear import Armor, Weapon, weapon_of
from app.games.modos.kinds.powers import power_of
from app.games.modos.kinds.traits import Perk, Skill
from app.games.modos.mechanics.legality import violations
from app.games.modos.mechanics.levels import grants_left
from app.games.modos.mechanics.outfit import outfit_of
from app.games.modos.sheet import Derived, ModosSheet, ModosTable, Rules
from app.games.modos.words import ATTRIBUTES, counted, spoken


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
    sheet, facts = seat.sheet, seat.sheet.facts
    if rules.has(catalog.LEVEL_DETERMINATION):
        points = counted(sum(sheet.skills.values()), "skill point")
        seat.note(catalog.LEVEL_DETERMINATION, f"Level {facts.level}, from {points}")
    else:
        seat.note(catalog.CHARACTER_LEVEL, f"Level {facts.level}")
    seat.note(catalog.AVERAGE_PERSON, f"An average score is {rules.rule(catalog.AVERAGE_PERSON).score}")
    for standing in map(sheet.standing, ATTRIBUTES):
        seat.note(catalog.MAXIMUM_DAMAGE, f"{standing.pool} can hold {standing.max_damage}")
    found = list(violations(rules, sheet))
    warnings = [*_unfinished(rules, sheet), *_burdens(sheet), *_idle(rules, sheet), *_misnamed(rules, sheet)]
    verdict = f"breaks the rules in {counted(len(found), 'way')}" if found else f"is legal at level {facts.level}"
    table.say(f"{seat} {verdict}.")
    return ValidateOutcome(legal=not found, violations=found, warnings=warnings, derived=facts)


def _unfinished(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    left, level = sheet.facts.unspent, sheet.facts.level
    if rules.has(catalog.GOALS_AND_FLAWS) and not sheet.npc and not (sheet.goals and sheet.flaws_):
        yield Finding(rule=catalog.GOALS_AND_FLAWS.id, detail="A character should have a goal and a flaw.")
    if left.attribute_points < 0:
        detail = f"The scores add up to {-left.attribute_points} more than is usual at level {level}."
        yield Finding(rule=catalog.ATTRIBUTE.id, detail=detail)
    for rule, number, noun in [(catalog.ATTRIBUTE.id, left.attribute_points, "attribute point"), *grants_left(left)]:
        if number > 0:
            yield Finding(rule=rule, detail=f"Level {level} leaves {counted(number, noun)} to take.")
    if rules.has(catalog.LEVEL_DETERMINATION):
        root = rules.rule(catalog.LEVEL_DETERMINATION)
        if sheet.level not in (None, level):
            yield Finding(
                rule=root.id, detail=f"The sheet says level {sheet.level}, but its skill points make {level}."
            )
        if sum(sheet.skills.values()) < root.starting_points:
            yield Finding(rule=root.id, detail=f"A new character has {counted(root.starting_points, 'skill point')}.")


def _burdens(sheet: ModosSheet) -> Iterator[Finding]:
    facts = sheet.facts
    if facts.encumbered:
        detail = f"Encumbered, with a weight of {facts.weight} and {counted(facts.items, 'item')}."
        yield Finding(rule=catalog.ENCUMBERED.id, detail=detail)
    for pool in ATTRIBUTES:
        if sheet.damage[pool] > (standing := sheet.standing(pool)).max_damage:
            detail = f"{standing.pool} holds {sheet.damage[pool]}, which is over its {standing.max_damage}."
            yield Finding(rule=catalog.MAXIMUM_DAMAGE.id, detail=detail)


def _idle(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    """What is on the sheet and does nothing in this ruleset."""
    for field, given, handle in (
        ("helmet", sheet.helmet, catalog.HELMET_MODIFIER),
        ("poison_resistance", sheet.poison_resistance, catalog.POISON_RESISTANCE),
        ("magic_resistance", sheet.magic_resistance, catalog.MAGIC_RESISTANCE),
        ("regeneration", any(sheet.regeneration[pool] for pool in ATTRIBUTES), catalog.REGENERATION),
    ):
        if given and not rules.has(handle):
            yield Finding(rule=catalog.RULE_ZERO.id, detail=f"'{field}' does nothing without the rule '{handle.id}'.")


def _misnamed(rules: Rules, sheet: ModosSheet) -> Iterator[Finding]:
    """Skills and perks' choices are free text, so a slip in one is otherwise silent."""
    powers = {power_of(rules, given).key for given in sheet.powers}
    for skill in sheet.skills:
        if skill not in powers and not rules.find(("skill", "power"), skill):
            nearest = hint(skill, [listed.key for listed in rules.all(Skill)])
            yield Finding(rule=catalog.SKILL.id, detail=f"The ruleset does not list the skill '{skill}'.{nearest}")
    weapons = [*rules.all(Weapon), *(weapon_of(rules, given) for given in sheet.weapons)]
    armors = [*rules.all(Armor), outfit_of(rules, sheet).armor, sheet.natural_armor]
    known = {
        "weapon": {name for weapon in weapons for name in (weapon.key, *weapon.types)},
        "armor": {armor.key for armor in armors if armor},
    }
    for perk, choice in rules.held(Perk, dict.fromkeys(sheet.perks)):
        if choice and perk.choice and choice not in known.get(perk.choice.of, {choice}):
            detail = f"No {perk.choice.of} in the ruleset or on the sheet is called '{spoken(choice)}'."
            yield Finding(rule=perk.id, detail=detail + hint(choice, sorted(known[perk.choice.of])))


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
)
