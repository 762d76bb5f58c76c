"""All that a character might try."""

from collections.abc import Iterator
from typing import get_args

from app.common.names import slug
from app.games.common.building import FREE_CHOICE, variants
from app.games.common.drafts import Draft, Who, choice, number
from app.games.modos.conditions import Affected, Paralyzed, Unloaded
from app.games.modos.mechanics.knowledge import knows
from app.games.modos.mechanics.prices import for_sale
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Perk, Skill
from app.games.modos.rules.kinds.gear import UNARMED, weapon_of
from app.games.modos.rules.kinds.magic import AnyPower, Power, power_of
from app.games.modos.rules.names import ATTRIBUTES, PostureWord, counted, spoken
from app.games.modos.sheet import ModosSeat

_ACTOR = {"actor": Who.ACTOR}
_DIFFICULTY = number("difficulty", "Difficulty")
_ATTRIBUTES = [(one, one.title()) for one in ATTRIBUTES]


def drafts(seat: ModosSeat) -> Iterator[Draft]:
    for part in (_attacks, _spells, _checks, _recovery, _others, _between_adventures):
        yield from part(seat)


def _attacks(seat: ModosSeat) -> Iterator[Draft]:
    sheet, rules = seat.sheet, seat.table.rules
    needs = [number("attacks", "Blows to strike")]
    if rules.has(handles.POWER_ATTACK):
        needs.append(number("power", "Power attack: extra damage"))
    for weapon in (*(weapon_of(rules, one) for one in sheet.arms), rules.rule(UNARMED)):
        body = {"attacker": Who.ACTOR, "target": Who.TARGET, "weapon": weapon.key}
        yield Draft("attack", "attack", weapon.key, weapon.name, body, needs)


def _powers(seat: ModosSeat) -> list[AnyPower]:
    sheet, rules = seat.sheet, seat.table.rules
    trained = [one for one in rules.all(Power) if sheet.skills.get(one.key)]
    return [*(power_of(rules, one) for one in sheet.powers), *trained] if rules.has(handles.POWER) else []


def _spells(seat: ModosSeat) -> Iterator[Draft]:
    for power in _powers(seat):
        body: dict[str, object] = {"caster": Who.ACTOR, "power": power.key}
        if power.target != "self":
            body["targets"] = [Who.TARGET_OR_SELF if power.welcome else Who.TARGET]
        yield Draft("cast", "cast", power.key, power.name, body)
        if power.maintainable and seat.table.rule(handles.POWER_DURATION).upkeep:
            upkeep = body | {"targets": [Who.TARGET_OR_SELF]}
            yield Draft("other", "maintain", power.key, f"Maintain {power.name}", upkeep)


def _checks(seat: ModosSeat) -> Iterator[Draft]:
    sheet, rules = seat.sheet, seat.table.rules
    for attribute in ATTRIBUTES:
        yield Draft("check", "check", attribute, attribute.title(), _ACTOR | {"attribute": attribute}, [_DIFFICULTY])
    for skill in sorted(rules.all(Skill), key=lambda one: one.key not in sheet.skills):
        yield Draft("check", "check", skill.key, skill.name, _ACTOR | {"skill": skill.key}, [_DIFFICULTY])
    if rules.has(handles.SPRINTING_CLIMBING):
        body = _ACTOR | {"attribute": "physical", "strenuous": True}
        body |= {"skill": "movement"} if rules.find(("skill",), "movement") else {}
        yield Draft("check", "check", "physical+strenuous", "Sprint or climb", body, [_DIFFICULTY])
    powers = {one.key for one in _powers(seat)}
    for name in sheet.skills:
        if name not in powers and not rules.find(("skill", "power"), name):
            needs = [choice("attribute", "Attribute", _ATTRIBUTES), _DIFFICULTY]
            yield Draft("check", "check", name, spoken(name).capitalize(), _ACTOR | {"skill": name}, needs)


def _recovery(seat: ModosSeat) -> Iterator[Draft]:
    for carried in seat.sheet.items:
        if (item := carried.listed(seat.table.rules)) and item.is_remedy:
            body = {"healer": Who.ACTOR, "target": Who.TARGET_OR_SELF, "item": item.key}
            yield Draft("heal", "heal", item.key, item.name, body)
    yield Draft("rest", "rest", "day", "Rest for a day", _ACTOR | {"days": 1}, [number("days", "Days")])


def _others(seat: ModosSeat) -> Iterator[Draft]:
    sheet, rules = seat.sheet, seat.table.rules
    for one in sheet.under(Unloaded):
        yield Draft("other", "reload", slug(one.weapon), f"Reload {one.weapon}", _ACTOR | {"weapon": one.weapon})
    for power in (power_of(rules, one.power) for one in sheet.under(Affected)):
        if not power.welcome:
            yield Draft("other", "resist", power.key, f"Resist {power.name}", _ACTOR | {"power": power.name})
    if sheet.under(Paralyzed):
        yield Draft("other", "paralysis", "escape", "Escape the paralysis", {"target": Who.ACTOR, "escape": True})
    postures = [(one, one.title()) for one in get_args(PostureWord) if one != sheet.posture]
    yield Draft("other", "move", "posture", "Change posture", _ACTOR, [choice("posture", "Posture", postures)])


def _between_adventures(seat: ModosSeat) -> Iterator[Draft]:
    sheet, rules = seat.sheet, seat.table.rules
    skills = [(one.key, one.name) for one in sorted(rules.all(Skill), key=lambda one: sheet.skills.get(one.key, 0))]
    perks = [one for one in variants(rules, rules.all(Perk)) if one.choice != FREE_CHOICE]
    open_slots = {
        "pool": sheet.figures.unspent.pool_perks,
        "racial": int(not sheet.perks),
        "standard": sheet.figures.unspent.perks,
    }
    likeliest = sorted(perks, key=lambda one: (open_slots[one.rule.slot] <= 0, one.rule.slot != "racial"))
    new = [([one.pick], one.name) for one in likeliest if one.rule.repeatable or one.pick not in sheet.perks]
    if not rules.has(handles.LEVEL_DETERMINATION):
        yield Draft("advance", "advance", "level", "Gain a level", _ACTOR | {"new_level": True})
    body = _ACTOR | {"new_level": False}
    yield Draft("advance", "advance", "skill", "Gain a skill point", body, [choice("skill", "Skill", skills)])
    yield Draft("advance", "advance", "attribute", "Raise a score", body, [choice("attribute", "Score", _ATTRIBUTES)])
    yield Draft("advance", "advance", "perk", "Take a perk", body, [choice("perks", "Perk", new)])
    wares = [one for one in for_sale(rules) if not (isinstance(one, Power) and knows(sheet, one))]
    offers = [(one.key, f"{one.name} ({counted(one.price or 0, 'coin')})") for one in wares]
    yield Draft("buy", "buy", "item", "Buy something", _ACTOR, [choice("item", "What to buy", offers)])
