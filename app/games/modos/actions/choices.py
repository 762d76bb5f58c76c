"""What a half-built character can still take."""

from collections.abc import Iterator, Mapping
from functools import partial

from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.rules import Held
from app.engine.timing import any_time
from app.engine.verdict import Finding, finding
from app.games.common.building import (
    BuildChoices,
    Builder,
    BuildGroup,
    BuildNeed,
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
from app.games.modos.status import status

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
    needs = list(_story(sheet)) if rules.has(handles.GOALS_AND_FLAWS) else []
    if needs:
        groups.append(builder.group("Story", None, [], text=rules.rule(handles.GOALS_AND_FLAWS).text))
    table.note(handles.CHARACTER_LEVEL, "Each option is tried on the sheet")
    table.say(announced(sheet, groups))
    return BuildChoices(
        draft=draft_of(request.sheet, sheet, blank),
        legal=not any(violations(rules, sheet)),
        groups=groups,
        needs=needs,
        status=status(rules, sheet),
    )


def _story(sheet: ModosSheet) -> Iterator[BuildNeed]:
    for label, field, had in (("Goal", "goals", sheet.goals), ("Flaw", "flaws", sheet.flaws_)):
        value = had[0] if had else None
        yield BuildNeed(pointer=f"/{field}/0", label=label, required=False, type="text", group="story", value=value)


def _blank(rules: Rules) -> dict[str, object]:
    """Scores start at their lowest where a ruleset has one, so that all the points are there to spend."""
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
    skills = [tallied(one, "skills", sheet.skills)._replace(barred=no_skill_point) for one in rules.all(Skill)]
    lowest = rules.rule(handles.NEW_CHARACTER).lowest_score if rules.has(handles.NEW_CHARACTER) else 1
    points = [
        score(
            rules.rule(handles.ATTRIBUTE), one, one.title(), sheet.attributes[one], partial(_at, sheet, one), lowest
        )._replace(barred=[*no_score_point, *_too_high(rules, sheet, one)])
        for one in ATTRIBUTES
    ]
    perks = [
        listed(one, "perks", sheet.perks, repeats=one.rule.repeatable)
        for one in variants(rules, rules.all(Perk), rules.held(Perk, sheet.perks))
    ]
    spread = ""
    advice = "The first standard perk must be a racial one." * rules.rule(handles.CHARACTER_LEVEL).racial_first
    if rules.has(handles.LEVEL_DETERMINATION):
        spread = "Skill points set the level. A skill that is full may take more once others have some."
        advice = f"Perks come with levels, and levels with skill points, so spend those first. {advice}"
    return [
        builder.group("Skills", skill_points, skills, "Skill points", spread),
        builder.group("Attributes", left.attribute_points, points, "Attribute points"),
        builder.group("Perks", left.perks + left.pool_perks, perks, "Perks", advice.strip()),
    ]


def _at(sheet: ModosSheet, attribute: AttributeWord, value: int) -> dict[str, object]:
    return {"attributes": sheet.attributes.plus(attribute, value - sheet.attributes[attribute])}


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
        "Powers": [listed(Held(one), "powers", sheet.powers) for one in rules.all(Power)],
        "Weapons": [
            listed(Held(one), "weapons", sheet.weapons, repeats=True)._replace(barred=full)
            for one in rules.all(Weapon)
            if one.size != "unarmed"
        ],
        "Armor": [sole(one, "armor", sheet.armor) for one in rules.all(Armor)],
        "Shield": [sole(one, "shield", sheet.shield) for one in rules.all(Shield)],
    }
    if not rules.has(handles.NEW_CHARACTER):
        return [builder.group(name, None, candidates) for name, candidates in offered.items()]
    offered["Helmet"] = [sole(one, "helmet", sheet.helmet) for one in rules.all(Helmet)]
    offered["Items"] = [_one_more(rules, sheet, one) for one in rules.all(ListedItem)]
    before, prices = worth(rules, sheet), {one.id: one.price for one in for_sale(rules)}

    def left_with(fields: Mapping[str, object]) -> int:
        """What they replace is paid back in full."""
        return sheet.coins + before - worth(rules, sheet.but(**fields))

    def sold(ware: Candidate) -> Candidate:
        left = left_with(ware.fields)
        too_dear = [finding(handles.NEW_CHARACTER, f"That takes {counted(-left, 'coin')} more than there is.")]
        barred = [*ware.barred, *too_dear * (left < 0)]
        return paid(ware, "coins", left_with)._replace(barred=barred, price=prices[ware.held.rule.id])

    return [
        builder.group(name, sheet.coins, [sold(one) for one in candidates if one.held.rule.id in prices], "Coins")
        for name, candidates in offered.items()
    ]


def _one_more(rules: Rules, sheet: ModosSheet, item: ListedItem) -> Candidate:
    held = sum(one.count for one in sheet.items if one.listed(rules) is item)
    others = tuple(one for one in sheet.items if one.listed(rules) is not item)

    def having(count: int) -> dict[str, object]:
        return {"items": others + (Item(name=item.name, weight=item.weight).but(count=count),) * (count > 0)}

    return Candidate(Held(item), having(held + 1), bool(held), drop=having(held - 1) if held else None, number=held)


ACTION = Action(
    choices,
    rolls=False,
    example={"sheet": {"skills": {"armed": 1, "parry": 1}, "perks": ["northerner"]}},
    timing=any_time,
)
