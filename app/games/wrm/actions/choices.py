"""What a half-built character can still take."""

from functools import partial

from app.common.validation import read
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import finding
from app.games.common.building import BuildChoices, Builder, BuildGroup, Candidate, announced, draft_of, variants
from app.games.wrm.derived import complete, silver_left
from app.games.wrm.legality import violations
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Race, Skill, Talent
from app.games.wrm.rules.kinds.gear import Armor, Item, Shield, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.rules.options import Rules
from app.games.wrm.sheet import WrmSheet, WrmTable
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
    return BuildChoices(draft=draft, legal=not violations(rules, sheet), groups=groups)


def _character(rules: Rules, builder: Builder[WrmSheet]) -> list[BuildGroup]:
    sheet, rule = builder.sheet, rules.rule(handles.CREATION)
    scores = {name: getattr(sheet.attributes, name) for name in ATTRIBUTES}
    granted, picked = granted_and_picked(rules, sheet.race, sheet.talents)
    held = {name for one in (*granted, *picked) for name in (one.pick, one.rule.key)}
    races = [Candidate(Held(one), {"race": one.key}, one.key == sheet.race) for one in rules.all(Race)]
    points = [
        Candidate(Held(rule), {"attributes": sheet.attributes.but(**{name: score + 1})}, score=name)
        for name, score in scores.items()
    ]
    skills = [
        Candidate(Held(one), {"skills": (*sheet.skills, one.key)}, one.key in sheet.skills) for one in rules.all(Skill)
    ]
    talents = [
        Candidate(one, {"talents": (*sheet.talents, one.pick)}, one.pick in held)
        for one in variants(rules, rules.all(Talent))
    ]
    return [
        builder.group("Race", int(not sheet.race and bool(races)), races),
        builder.group("Attributes", rule.attribute_points - sum(scores.values()), points),
        builder.group("Skills", rule.skills - len(sheet.skills), skills),
        builder.group("Talents", rule.talents - len(picked), talents),
    ]


def _equipment(rules: Rules, builder: Builder[WrmSheet], *, has_purse: bool) -> list[BuildGroup]:
    """Silver follows from the sheet unless the draft states it, and then each option must pay from it."""
    sheet, gear = builder.sheet, builder.sheet.gear
    shops = {
        "Weapons": [
            Candidate(Held(one), {"weapons": (*sheet.weapons, one.key)}, one.key in sheet.weapons)
            for one in rules.all(Weapon)
        ],
        "Armor": [Candidate(Held(one), {"armor": one.key}, one.key == sheet.armor) for one in rules.all(Armor)],
        "Shield": [Candidate(Held(one), {"shield": one.key}, one.key == sheet.shield) for one in rules.all(Shield)],
        "Spells": [
            Candidate(Held(one), {"spells": tuple(dict.fromkeys((*sheet.spells, one.key)))}, one.key in sheet.spells)
            for one in rules.all(Spell)
        ],
        "Gear": [
            Candidate(Held(one), {"gear": gear | {one.key: gear.get(one.key, 0) + one.bundle}}, one.key in gear)
            for one in rules.all(Item)
        ],
    }
    if not has_purse:
        return [builder.group(name, silver_left(rules, sheet), wares) for name, wares in shops.items()]
    return [
        builder.group(name, sheet.silver, [_paid(rules, sheet, one) for one in wares]) for name, wares in shops.items()
    ]


def _paid(rules: Rules, sheet: WrmSheet, ware: Candidate) -> Candidate:
    left = sheet.silver + silver_left(rules, sheet.but(**ware.fields)) - silver_left(rules, sheet)
    too_dear = [finding(handles.MONEY, f"That takes {-left} SP more than there is.")] if left < 0 else []
    return ware._replace(fields={**ware.fields, "silver": max(0, left)}, barred=too_dear)


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"race": "dwarf", "attributes": {"warrior": 5, "rogue": 3, "mage": 0}, "skills": ["swords"]}},
    timing=any_time,
)
