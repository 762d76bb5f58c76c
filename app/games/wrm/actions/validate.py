"""Judging a build."""

from collections.abc import Iterator

from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.timing import any_time
from app.engine.verdict import Finding, Verdict, finding
from app.games.common.building import name_of
from app.games.wrm.derived import armor_penalty, belongings, defense, max_hp, max_mana, silver_left
from app.games.wrm.legality import violations
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Race
from app.games.wrm.rules.kinds.gear import Item
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSheet, WrmTable
from app.games.wrm.traits import granted_and_picked, traits_of


class Validate(Call):
    """A build to judge."""

    sheet: Acting[WrmSheet]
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
    rules, seat = table.rules, table.seat(request.sheet)
    sheet = seat.sheet
    _explain(table, sheet)
    found = violations(rules, sheet)
    warnings = [] if sheet.listed else list(_doubts(rules, sheet))
    verdict = f"not legal: {' '.join(one.detail for one in found[:3])}" if found else "legal."
    table.say(f"{name_of(request.sheet, seat, 'The sheet')} is {verdict}")
    return ValidateOutcome(
        legal=not found,
        violations=found,
        warnings=warnings,
        silver_left=silver_left(rules, sheet),
        sheet=sheet,
    )


def _explain(table: WrmTable, sheet: WrmSheet) -> None:
    rules, note = table.rules, table.note
    own = traits_of(rules, sheet)
    if sheet.race:
        race = rules.get(Race, sheet.race)
        note(handles.RACES, "The race's talents come on top of the one picked")
        if race.origin == "house":
            note(handles.CUSTOM_RACE, f"{race.name} is this table's own")
        note(race, f"{race.name} grants: {', '.join(race.grants) or 'nothing'}")
    for held in own.talents:
        note(held.rule, f"Has {held.name}")
    hp = max_hp(rules, own, sheet.listed, sheet.gained_hp, note)
    mana = max_mana(rules, own, sheet.listed, sheet.gained_mana, note)
    guard, penalty = defense(rules, own, sheet.listed, note=note), armor_penalty(own, note=note)
    note(handles.DERIVED, f"HP {hp}, mana {mana}, Fate {sheet.fate}, Defense {guard}, armor penalty {penalty}")
    for rule, number, price in belongings(rules, sheet):
        note(rule, f"{number} x {rule.name}: {'not for sale' if price is None else f'{price} SP'}")
    note(handles.MONEY, f"{silver_left(rules, sheet)} SP are left")


def _doubts(rules: Rules, sheet: WrmSheet) -> Iterator[Finding]:
    rule, figures = rules.rule(handles.CREATION), sheet.figures
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    if len(sheet.skills) < rule.skills:
        yield finding(handles.SKILLS, f"Skills left to pick: {rule.skills - len(sheet.skills)}.")
    if len(picked) < rule.talents:
        yield finding(handles.TALENTS, f"Talents left to pick: {rule.talents - len(picked)}.")
    for held in (*granted, *picked):
        if (choice := held.rule.choice) and not held.choice:
            yield finding(held.rule, f"{held.name} is free: add it to the talents, as '{held.rule.key}:<{choice.of}>'.")
    if sheet.spells and not any(book.spellbook and sheet.gear.get(book.key) for book in rules.all(Item)):
        yield finding(handles.CASTING, "There are spells, and no spellbook in `gear` to hold them.")
    if sheet.spells and sheet.attributes.mage < (least := rules.rule(handles.CASTING).least_mage):
        yield finding(handles.CASTING, f"Casting needs Mage {least} or more.")
    if sheet.hp > figures.max_hp or sheet.mana > figures.max_mana:
        yield finding(handles.DERIVED, "Current HP or mana is above its maximum.")
    if not sheet.advances and sheet.silver > max(0, left := silver_left(rules, sheet)):
        yield finding(handles.MONEY, f"`silver` is more than the {left} SP left of the starting money.")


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
    timing=any_time,
)
