"""What a half-built character can still take."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from app.common.validation import read
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import finding
from app.games.common.building import (
    BuildChoices,
    Builder,
    BuildGroup,
    Candidate,
    announced,
    draft_of,
    listed,
    paid,
    score,
    sole,
    tallied,
    variants,
)
from app.games.wrm.derived import complete, priced, silver_left
from app.games.wrm.legality import violations
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Race, Skill, Talent
from app.games.wrm.rules.kinds.gear import Armor, Item, Shield, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSheet, WrmTable
from app.games.wrm.status import status
from app.games.wrm.traits import granted_and_picked

_BLANK = {"attributes": dict.fromkeys(ATTRIBUTES, 0)}


class Choices(Call):
    """A build in progress."""

    sheet: Acting[WrmSheet] | None = None
    """As much of the character as is settled. Default: a blank one."""


def choices(request: Choices, table: WrmTable) -> BuildChoices:
    """List what a partial sheet can still take, and why not for the rest. No dice."""
    rules = table.rules
    sheet = table.seat(request.sheet).sheet if request.sheet else complete(rules, read(WrmSheet, _BLANK))
    picks = len(sheet.skills) + len(sheet.talents) + len(sheet.weapons) + len(sheet.gear) + len(sheet.spells)
    builder = Builder(sheet, partial(violations, rules, finished=False), picks)
    draft = draft_of(request.sheet, sheet, _BLANK)
    groups = [*_character(rules, builder), *_equipment(rules, builder, has_purse="silver" in draft)]
    table.note(handles.CREATION, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    return BuildChoices(draft=draft, legal=not violations(rules, sheet), groups=groups, status=status(rules, sheet))


def _character(rules: Rules, builder: Builder[WrmSheet]) -> list[BuildGroup]:
    sheet, rule = builder.sheet, rules.rule(handles.CREATION)
    scores = {name: getattr(sheet.attributes, name) for name in ATTRIBUTES}
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    held = {name for one in (*granted, *picked) for name in (one.pick, one.rule.key)}
    races = [sole(one, "race", sheet.race) for one in rules.all(Race)]
    points = [score(rule, name, name.title(), now, partial(_at, sheet, name), 0) for name, now in scores.items()]
    skills = [listed(Held(one), "skills", sheet.skills) for one in rules.all(Skill)]
    talents = [_talent(sheet, one, one.pick in held) for one in variants(rules, rules.all(Talent), [*granted, *picked])]
    return [
        builder.group("Race", int(not sheet.race and bool(races)), races),
        builder.group("Attributes", rule.attribute_points - sum(scores.values()), points, "Attribute points"),
        builder.group("Skills", rule.skills - len(sheet.skills), skills, "Skills"),
        builder.group("Talents", rule.talents - len(picked), talents, "Talents"),
    ]


def _at(sheet: WrmSheet, attribute: str, value: int) -> dict[str, object]:
    return {"attributes": sheet.attributes.but(**{attribute: value})}


def _talent(sheet: WrmSheet, talent: Held[Talent], is_held: bool) -> Candidate:
    """One that the race grants is held, and cannot be given back."""
    stacks = talent.rule.repeatable and not talent.choice
    return listed(talent, "talents", sheet.talents, repeats=stacks)._replace(taken=is_held)


def _equipment(rules: Rules, builder: Builder[WrmSheet], *, has_purse: bool) -> list[BuildGroup]:
    """Silver follows from the sheet unless the draft states it, and then each option must pay from it."""
    sheet = builder.sheet
    shops = {
        "Weapons": [listed(Held(one), "weapons", sheet.weapons, repeats=True) for one in rules.all(Weapon)],
        "Armor": [sole(one, "armor", sheet.armor) for one in rules.all(Armor)],
        "Shield": [sole(one, "shield", sheet.shield) for one in rules.all(Shield)],
        "Spells": [listed(Held(one), "spells", sheet.spells) for one in rules.all(Spell)],
        "Gear": [tallied(one, "gear", sheet.gear, one.bundle) for one in rules.all(Item)],
    }
    unspent = silver_left(rules, sheet)
    purse = sheet.silver if has_purse else unspent

    def left_with(fields: Mapping[str, object]) -> int:
        return purse + silver_left(rules, sheet.but(**fields)) - unspent

    def for_sale(ware: Candidate) -> Candidate:
        rule: Any = ware.held.rule
        ware = ware._replace(price=priced(rules, rule, getattr(rule, "bundle", 1)).price)
        if not has_purse:
            return ware
        left = left_with(ware.fields)
        too_dear = [finding(handles.MONEY, f"That takes {-left} SP more than there is.")] if left < 0 else []
        return paid(ware, "silver", left_with)._replace(barred=too_dear)

    return [builder.group(name, purse, [for_sale(one) for one in wares], "Silver") for name, wares in shops.items()]


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"race": "dwarf", "attributes": {"warrior": 5, "rogue": 3, "mage": 0}, "skills": ["swords"]}},
    timing=any_time,
)
