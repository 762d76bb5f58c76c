"""Judging a build."""

from collections.abc import Iterator

from app.engine.action import Action, Call
from app.engine.verdict import Finding, Verdict
from app.games.wrm.character.derived import armor_penalty, complete, defense, max_hp, max_mana
from app.games.wrm.character.picks import skill_faults, talent_faults
from app.games.wrm.character.prices import belongings, silver_left
from app.games.wrm.character.sheet import WrmSheet, WrmTable
from app.games.wrm.character.traits import granted_and_picked, traits_of
from app.games.wrm.rules.equipment import Item
from app.games.wrm.rules.kinds import Race, Skill
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.rules.optional import CUSTOM_RACE, RACES
from app.games.wrm.rules.options import Rules
from app.games.wrm.rules.procedures import ADVANCE, CASTING, CREATION, DERIVED, MONEY, SKILLS, STAT_LINES, TALENTS


class Validate(Call):
    """A build to judge."""

    sheet: WrmSheet
    """A new character, or one whose `advances` account for the rest."""


class ValidateOutcome(Verdict):
    """Whether a sheet is a legal build, and its numbers."""

    silver_left: int
    """The starting money, less the price of all that is on the sheet. Negative if that is too much."""
    sheet: WrmSheet
    """The sheet, with its current and derived values filled in."""


def validate(request: Validate, table: WrmTable) -> ValidateOutcome:
    """List every way in which a sheet breaks the rules for making a character. Money is judged only before the
    first advance."""
    rules = table.rules
    sheet = complete(rules, request.sheet)
    _explain(table, sheet)
    violations = [*_budget(rules, sheet), *_picks(rules, sheet), *_spending(rules, sheet)]
    if sheet.listed or sheet.attacks:
        violations = [Finding(rule=STAT_LINES.id, detail="A stat line is not built by the rules for characters.")]
    warnings = [] if sheet.listed else list(_doubts(rules, sheet))
    verdict = f"not legal: {' '.join(one.detail for one in violations[:3])}" if violations else "legal."
    table.say(f"{sheet.name or 'The sheet'} is {verdict}")
    return ValidateOutcome(
        legal=not violations,
        violations=violations,
        warnings=warnings,
        silver_left=silver_left(rules, sheet),
        sheet=sheet,
    )


def _explain(table: WrmTable, sheet: WrmSheet) -> None:
    rules, note = table.rules, table.note
    own = traits_of(rules, sheet)
    if sheet.race:
        race = rules.get(Race, sheet.race)
        note(RACES, "The race's talents come on top of the one picked")
        if race.origin == "house":
            note(CUSTOM_RACE, f"{race.name} is this table's own")
        note(race, f"{race.name} grants: {', '.join(race.grants) or 'nothing'}")
    for held in own.talents:
        note(held.rule, f"Has {held.name}")
    hp = max_hp(rules, own, sheet.listed, sheet.gained_hp, note)
    mana = max_mana(rules, own, sheet.listed, sheet.gained_mana, note)
    guard, penalty = defense(rules, own, sheet.listed, note=note), armor_penalty(own, note=note)
    note(DERIVED, f"HP {hp}, mana {mana}, Fate {sheet.fate}, Defense {guard}, armor penalty {penalty}")
    for rule, number, price in belongings(rules, sheet):
        note(rule, f"{number} x {rule.name}: {'not for sale' if price is None else f'{price} SP'}")
    note(MONEY, f"{silver_left(rules, sheet)} SP are left")


def _budget(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    rule, step = rules.rule(CREATION), rules.rule(ADVANCE).attribute_gain
    scores = {name: getattr(sheet.attributes, name) for name in ATTRIBUTES}
    points, picked = sum(scores.values()), granted_and_picked(rules, sheet.race, sheet.talents)[1]
    raised = max(0, points - rule.attribute_points)
    if points < rule.attribute_points or (raised and not sheet.advances):
        yield Finding(rule=rule.id, detail=f"The attributes add up to {points}, and not {rule.attribute_points}.")
    above = {name: score - rule.highest_attribute for name, score in scores.items() if score > rule.highest_attribute}
    if sum(above.values()) > (raised if sheet.advances else 0):
        for name in above:
            yield Finding(rule=rule.id, detail=f"{name.title()} starts at {rule.highest_attribute} at most.")

    skills = max(0, len(set(sheet.skills)) - rule.skills)
    advanced = [held for held in picked if held.rule.advanced]
    talents = max(0, len(picked) - len(advanced) - rule.talents)
    pools = bool(sheet.gained_hp) + bool(sheet.gained_mana)
    if sheet.advances:
        if (needed := -(-raised // step) + skills + talents + len(advanced) + pools) > sheet.advances:
            yield Finding(rule=ADVANCE.id, detail=f"This build takes {needed} advances, and has {sheet.advances}.")
        return
    if skills:
        yield Finding(rule=SKILLS.id, detail=f"A new character has {rule.skills} skills, and this one has more.")
    if talents:
        yield Finding(rule=TALENTS.id, detail=f"Talents picked: {len(picked)}. A new character picks {rule.talents}.")
    for held in advanced:
        yield Finding(rule=held.rule.id, detail=f"{held.name} is gained only by an advance.")
    if pools:
        yield Finding(rule=ADVANCE.id, detail="Gained HP or mana needs an advance, and `advances` is 0.")


def _picks(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    found = [
        fault
        for index, name in enumerate(sheet.skills)
        for fault in skill_faults(sheet, rules.get(Skill, name), sheet.skills[:index])
    ]
    for index, pick in enumerate(picked):
        found += talent_faults(rules, pick, [*granted, *picked[:index], *picked[index + 1 :]], sheet.approved)
    yield from {fault.detail: fault for fault in found}.values()


def _spending(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    if sheet.advances:
        return
    if (left := silver_left(rules, sheet)) < 0:
        purse = rules.rule(MONEY).starting_silver
        yield Finding(rule=MONEY.id, detail=f"The equipment costs {purse - left} SP, and a new character has {purse}.")
    for rule, _, price in belongings(rules, sheet):
        if price is None:
            yield Finding(rule=MONEY.id, detail=f"{rule.name} is not for sale to a new character.")


def _doubts(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    rule, figures = rules.rule(CREATION), sheet.figures
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    if len(sheet.skills) < rule.skills:
        yield Finding(rule=SKILLS.id, detail=f"Skills left to pick: {rule.skills - len(sheet.skills)}.")
    if len(picked) < rule.talents:
        yield Finding(rule=TALENTS.id, detail=f"Talents left to pick: {rule.talents - len(picked)}.")
    for held in (*granted, *picked):
        if (choice := held.rule.choice) and not held.choice:
            yield Finding(rule=held.rule.id, detail=f"Add '{held.rule.key}:<{choice.of}>' to `talents`. It is free.")
    if sheet.spells and not any(book.spellbook and sheet.gear.get(book.key) for book in rules.all(Item)):
        yield Finding(rule=CASTING.id, detail="There are spells, and no spellbook in `gear` to hold them.")
    if sheet.spells and sheet.attributes.mage < (least := rules.rule(CASTING).least_mage):
        yield Finding(rule=CASTING.id, detail=f"Casting needs Mage {least} or more.")
    if sheet.hp > figures.max_hp or sheet.mana > figures.max_mana:
        yield Finding(rule=DERIVED.id, detail="Current HP or mana is above its maximum.")
    if not sheet.advances and sheet.silver > max(0, left := silver_left(rules, sheet)):
        yield Finding(rule=MONEY.id, detail=f"`silver` is more than the {left} SP left of the starting money.")


ACTION = Action(
    validate,
    example={
        "sheet": {
            "race": "dwarf",
            "attributes": {"warrior": 5, "rogue": 3, "mage": 2},
            "skills": ["swords", "athletics", "awareness"],
            "talents": ["massive_attack", "craftsman:smith"],
            "armor": "scale",
            "shield": "small_shield",
            "weapons": ["sword"],
        }
    },
    rolls=False,
)
