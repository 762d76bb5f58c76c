"""What a half-built character can still take."""

from collections.abc import Iterator
from functools import partial

from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import Finding, finding
from app.games.common.building import BuildChoices, Builder, BuildGroup, Candidate, announced, draft_of, variants
from app.games.modos.derived import complete, starting_points
from app.games.modos.legality import violations
from app.games.modos.mechanics.prices import for_sale, worth
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk, Skill
from app.games.modos.rules.kinds.gear import Armor, Helmet, Item, ListedItem, Shield, Weapon
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.names import ATTRIBUTES, AttributeWord, counted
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
    blank = _blank(rules)
    sheet = table.seat(request.sheet).sheet if request.sheet else complete(rules, ModosSheet.model_validate(blank))
    builder = Builder(sheet, partial(violations, rules), len(sheet.perks) + len(sheet.skills))
    groups = [*_character(rules, builder), *_equipment(rules, builder)]
    table.note(handles.CHARACTER_LEVEL, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    return BuildChoices(
        draft=draft_of(request.sheet, sheet, blank), legal=not any(violations(rules, sheet)), groups=groups
    )


def _blank(rules: Rules) -> dict[str, object]:
    """Scores start at their lowest where a ruleset has one, since an option can only add a point."""
    has_level = not rules.has(handles.LEVEL_DETERMINATION)
    if not rules.has(handles.NEW_CHARACTER):
        return {"level": 1} if has_level else {}
    start = rules.rule(handles.NEW_CHARACTER)
    blank: dict[str, object] = {"attributes": dict.fromkeys(ATTRIBUTES, start.lowest_score), "coins": start.coins}
    return blank | {"level": start.level} if has_level else blank


def _character(rules: Rules, builder: Builder[ModosSheet]) -> list[BuildGroup]:
    sheet, left = builder.sheet, builder.sheet.figures.unspent
    skill_points, no_skill_point = left.skill_points, list[Finding]()
    if rules.has(handles.LEVEL_DETERMINATION):
        skill_points = max(0, starting_points(rules) - sum(sheet.skills.values()))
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
            barred=[*no_score_point, *_too_high(rules, sheet, one)],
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


def _too_high(rules: Rules, sheet: ModosSheet, attribute: AttributeWord) -> Iterator[Finding]:
    if rules.has(handles.NEW_CHARACTER):
        start = rules.rule(handles.NEW_CHARACTER)
        if sheet.figures.level <= start.level and sheet.attributes[attribute] >= start.highest_score:
            yield finding(start, f"A new character's scores are at most {start.highest_score}.")


def _equipment(rules: Rules, builder: Builder[ModosSheet]) -> list[BuildGroup]:
    """All of it is free, unless the ruleset gives a new character coins."""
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
    if not rules.has(handles.NEW_CHARACTER):
        return [builder.group(name, None, candidates) for name, candidates in offered.items()]
    offered["Helmet"] = [
        Candidate(Held(one), {"helmet": one.key}, one.key == sheet.helmet) for one in rules.all(Helmet)
    ]
    offered["Items"] = [_one_more(rules, sheet, one) for one in rules.all(ListedItem)]
    before, wares = worth(rules, sheet), {one.id for one in for_sale(rules)}

    def paid(ware: Candidate) -> Candidate:
        """What it replaces is paid back in full."""
        left = sheet.coins + before - worth(rules, sheet.but(**ware.fields))
        too_dear = [finding(handles.NEW_CHARACTER, f"That takes {counted(-left, 'coin')} more than there is.")]
        return ware._replace(
            fields={**ware.fields, "coins": max(0, left)}, barred=[*ware.barred, *too_dear * (left < 0)]
        )

    return [
        builder.group(name, sheet.coins, [paid(one) for one in candidates if one.held.rule.id in wares])
        for name, candidates in offered.items()
    ]


def _one_more(rules: Rules, sheet: ModosSheet, item: ListedItem) -> Candidate:
    held = sum(one.count for one in sheet.items if one.listed(rules) is item)
    others = (one for one in sheet.items if one.listed(rules) is not item)
    more = Item(name=item.name, weight=item.weight).but(count=held + 1)
    return Candidate(Held(item), {"items": (*others, more)}, bool(held))


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"skills": {"armed": 1, "parry": 1}, "perks": ["northerner"]}},
    timing=any_time,
)
