"""What a half-built character can still take."""

from functools import partial

from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import Finding, finding
from app.games.common.building import BuildChoices, Builder, BuildGroup, Candidate, announced, draft_of, variants
from app.games.modos.derived import complete
from app.games.modos.legality import violations
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk, Skill
from app.games.modos.rules.kinds.gear import Armor, Shield, Weapon
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.names import ATTRIBUTES
from app.games.modos.rules.options import Rules
from app.games.modos.sheet import ModosSheet, ModosTable

_MOST_IN_HAND = 10


class Choices(Call):
    """A build in progress."""

    sheet: Acting[ModosSheet] | None = None
    """As much of the character as is settled. Default: a blank one."""


def choices(request: Choices, table: ModosTable) -> BuildChoices:
    """List what a partial sheet can still take, and why not for the rest. No dice."""
    rules = table.rules
    blank = {} if rules.has(handles.LEVEL_DETERMINATION) else {"level": 1}
    sheet = table.seat(request.sheet).sheet if request.sheet else complete(rules, ModosSheet().but(**blank))
    builder = Builder(sheet, partial(violations, rules), len(sheet.perks) + len(sheet.skills))
    groups = [*_character(rules, builder), *_equipment(rules, builder)]
    table.note(handles.CHARACTER_LEVEL, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    return BuildChoices(
        draft=draft_of(request.sheet, sheet, blank), legal=not any(violations(rules, sheet)), groups=groups
    )


def _character(rules: Rules, builder: Builder[ModosSheet]) -> list[BuildGroup]:
    sheet, left = builder.sheet, builder.sheet.figures.unspent
    skill_points, no_skill_point = left.skill_points, list[Finding]()
    if rules.has(handles.LEVEL_DETERMINATION):
        skill_points = max(0, rules.rule(handles.LEVEL_DETERMINATION).starting_points - sum(sheet.skills.values()))
        no_skill_point += [finding(handles.LEVEL_DETERMINATION, "More skill points are earned in play.")] * (
            not skill_points
        )
    no_score_point = [finding(handles.CHARACTER_LEVEL, "No attribute point is left.")] * (left.attribute_points < 1)
    skills = [
        Candidate(
            Held(one),
            {"skills": sheet.skills | {one.key: sheet.skills.get(one.key, 0) + 1}},
            one.key in sheet.skills,
            no_skill_point,
        )
        for one in rules.all(Skill)
    ]
    points = [
        Candidate(
            Held(rules.rule(handles.ATTRIBUTE)),
            {"attributes": sheet.attributes.plus(one, 1)},
            barred=no_score_point,
            score=one,
        )
        for one in ATTRIBUTES
    ]
    perks = [
        Candidate(one, {"perks": (*sheet.perks, one.pick)}, one.pick in sheet.perks)
        for one in variants(rules, rules.all(Perk))
    ]
    return [
        builder.group("Skills", skill_points, skills),
        builder.group("Attributes", left.attribute_points, points),
        builder.group("Perks", left.perks + left.pool_perks, perks),
    ]


def _equipment(rules: Rules, builder: Builder[ModosSheet]) -> list[BuildGroup]:
    """The game puts no price on any of this."""
    sheet = builder.sheet
    full = [finding(handles.WEAPON, "No more weapons fit in hand.")] * (len(sheet.weapons) >= _MOST_IN_HAND)
    offered = {
        "Powers": [
            Candidate(Held(one), {"powers": tuple(dict.fromkeys((*sheet.powers, one.key)))}, one.key in sheet.powers)
            for one in rules.all(Power)
        ],
        "Weapons": [
            Candidate(Held(one), {"weapons": (*sheet.weapons, one.key)}, one.key in sheet.weapons, full)
            for one in rules.all(Weapon)
            if one.size != "unarmed"
        ],
        "Armor": [Candidate(Held(one), {"armor": one.key}, one.key == sheet.armor) for one in rules.all(Armor)],
        "Shield": [Candidate(Held(one), {"shield": one.key}, one.key == sheet.shield) for one in rules.all(Shield)],
    }
    return [builder.group(name, None, candidates) for name, candidates in offered.items()]


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"skills": {"armed": 1, "parry": 1}, "perks": ["northerner"]}},
    timing=any_time,
)
