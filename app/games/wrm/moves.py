"""All that a character might try."""

from collections.abc import Iterator

from app.engine.rules import Held
from app.games.common.building import FREE_CHOICE, variants
from app.games.common.drafts import Draft, Who, choice, number
from app.games.wrm.derived import priced
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill, Talent
from app.games.wrm.rules.kinds.gear import Item, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import ARMS, ATTRIBUTES, GOODS, UNARMED
from app.games.wrm.sheet import WrmSeat
from app.games.wrm.traits import traits

_ACTOR = {"actor": Who.ACTOR}
_ATTACK = {"attacker": Who.ACTOR, "target": Who.TARGET}
_DIFFICULTY = [number("difficulty", "Difficulty")]


def drafts(seat: WrmSeat) -> Iterator[Draft]:
    for part in (_attacks, _spells, _checks, _recovery, _others, _between_adventures):
        yield from part(seat)


def _weapons(seat: WrmSeat) -> list[Weapon]:
    """Whoever has no attack of their own has their fists."""
    sheet, rules = seat.sheet, seat.table.rules
    names = (*sheet.weapons, *(name for name, count in sheet.gear.items() if count), *[UNARMED] * (not sheet.attacks))
    found = (rules.find(("weapon",), name) for name in dict.fromkeys(names))
    return [rule for rule in found if isinstance(rule, Weapon)]


def _attacks(seat: WrmSeat) -> Iterator[Draft]:
    sheet, rules, own, weapons = seat.sheet, seat.table.rules, traits(seat), _weapons(seat)
    if len(sheet.attacks) > 1:
        yield Draft("attack", "attack", "all", "All its attacks", _ATTACK)
    for arm in (*(rules.named(ARMS, one.weapon) for one in sheet.attacks), *weapons):
        needs = [number("distance", "Yards to the target")] if isinstance(arm, Weapon) and arm.range else []
        yield Draft("attack", "attack", arm.key, arm.name, _ATTACK | {"weapon": arm.key}, needs)
    arms = [*sheet.weapons, *(one.key for one in weapons if sheet.gear.get(one.key))]
    if own.allows("double_attack") and len(arms) > 1:
        pair = {"weapon": arms[0], "off_hand_weapon": arms[1]}
        yield Draft("attack", "attack", "double", "Attack with both hands", _ATTACK | pair)
    for held in own.talents:
        if held.rule.once_per_combat and held.rule.effects[0].target != "reroll":
            body = _ATTACK | {"weapon": weapon.key} if (weapon := _suited(held, weapons)) else _ATTACK
            if _asks_for(held, "spell"):
                yield from _channelled(seat, held)
            else:
                yield Draft("attack", "attack", held.pick, held.name, {**body, "use": [held.pick]})


def _asks_for(held: Held[Talent], tag: str) -> bool:
    return any(tag in effect.when for effect in held.rule.effects)


def _suited(held: Held[Talent], weapons: list[Weapon]) -> Weapon | None:
    """The first weapon of the sort that a talent is for, or else the first."""
    shoots = _asks_for(held, "ranged")
    return next(
        (one for one in weapons if bool(one.range and not one.thrown_skill) == shoots), next(iter(weapons), None)
    )


def _channelled(seat: WrmSeat, held: Held[Talent]) -> Iterator[Draft]:
    for spell, _ in seat.table.rules.held(Spell, seat.sheet.spells):
        if spell.damage:
            body = {"caster": Who.ACTOR, "spell": spell.key, "targets": [Who.TARGET], "use": [held.pick]}
            yield Draft("cast", "cast", f"{spell.key}+{held.pick}", f"{spell.name}, with {held.name}", body)


def _spells(seat: WrmSeat) -> Iterator[Draft]:
    implement = seat.sheet.implement
    for spell, _ in seat.table.rules.held(Spell, seat.sheet.spells):
        body: dict[str, object] = {"caster": Who.ACTOR, "spell": spell.key}
        if spell.is_attack:
            body["targets"] = [Who.TARGET]
        elif spell.healing or (spell.lasts and spell.effects and spell.delivery != "self"):
            body["targets"] = [Who.TARGET_OR_SELF]
        elif spell.revives:
            body["targets"] = [Who.ANY_TARGET]
        needs = [number("enhancement", "Levels of enhancement")] if spell.enhancements else []
        yield Draft("cast", "cast", spell.key, spell.name, body, needs)
        if implement and spell.key in implement.spells:
            label = f"{spell.name}, from the implement"
            yield Draft("cast", "cast", f"{spell.key}+implement", label, body | {"from_implement": True}, needs)


def _checks(seat: WrmSeat) -> Iterator[Draft]:
    for attribute in ATTRIBUTES:
        yield Draft("check", "check", attribute, attribute.title(), _ACTOR | {"attribute": attribute}, _DIFFICULTY)
    for skill in sorted(seat.table.rules.all(Skill), key=lambda one: one.key not in seat.sheet.skills):
        yield Draft("check", "check", skill.key, skill.name, _ACTOR | {"skill": skill.key}, _DIFFICULTY)


def _recovery(seat: WrmSeat) -> Iterator[Draft]:
    for name, count in seat.sheet.gear.items():
        item = seat.table.rules.named(GOODS, name)
        if count and isinstance(item, Item) and (item.heals or item.restores_mana):
            body = {"healer": Who.ACTOR, "target": Who.TARGET_OR_SELF, "item": name}
            yield Draft("heal", "heal", name, item.name, body)
    yield Draft("rest", "rest", "day", "Rest for a day", _ACTOR | {"days": 1}, [number("days", "Days")])
    if seat.sheet.figures.max_mana:
        yield Draft("rest", "rest", "sleep", "Sleep", _ACTOR | {"sleep": True})
        yield Draft("rest", "rest", "meditate", "Meditate for an hour", _ACTOR | {"meditation_hours": 1})


def _others(seat: WrmSeat) -> Iterator[Draft]:
    sheet, table, own = seat.sheet, seat.table, traits(seat)
    if table.has(handles.BERSERKER) and sheet.under(table.rule(handles.BERSERK).key):
        yield Draft("other", "end_berserk", "rage", "End the rage", _ACTOR)
    elif table.has(handles.BERSERKER) and own.allows("berserk"):
        yield Draft("other", "berserk", "rage", "Go berserk", _ACTOR)
    for weapon, _ in table.rules.held(Weapon, sheet.unloaded):
        yield Draft("other", "reload", weapon.key, f"Reload {weapon.name}", _ACTOR | {"weapon": weapon.key})
    for condition in sheet.conditions:
        if spell := table.rules.find(("spell",), condition.name):
            yield Draft("other", "dismiss", spell.key, f"Dismiss {spell.name}", _ACTOR | {"spell": spell.key})
    if own.effects.acts_on("forage"):
        yield Draft("other", "forage", "food", "Forage", _ACTOR, [number("people", "People to feed", required=True)])
    if sheet.implement:
        needs = [number("mana", "Mana to store", required=True)]
        yield Draft("other", "charge", "implement", "Charge the implement", {"caster": Who.ACTOR}, needs)
    if table.has(handles.FATE_DETAIL):
        yield Draft("other", "spend_fate", "detail", "Spend Fate on a detail", _ACTOR)


def _between_adventures(seat: WrmSeat) -> Iterator[Draft]:
    sheet, rules, own = seat.sheet, seat.table.rules, traits(seat)
    scores = [*((one, one.title()) for one in ATTRIBUTES), ("hp", "HP"), ("mana", "Mana")]
    skills = [
        (one.key, one.name) for one in rules.all(Skill) if one.key not in sheet.skills and own.written[one.attribute]
    ]
    talents = [one for one in variants(rules, rules.all(Talent)) if one.choice != FREE_CHOICE]
    new = [(one.pick, one.name) for one in talents if one.rule.repeatable or one not in own.talents]
    for field, label, answers in (
        ("improve", "Raise a score", scores),
        ("skill", "Learn a skill", skills),
        ("talent", "Gain a talent", new),
    ):
        yield Draft("advance", "advance", field, label, _ACTOR, [choice(field, label, answers)])
    wares = [rule for kind in (*GOODS, "spell") for rule in rules.all(rules.vocabulary.models[kind])]
    prices = [(priced(rules, rule).price, rule) for rule in wares if rule.key not in sheet.spells]
    for_sale = sorted(((price, rule.key, rule.name) for price, rule in prices if price is not None))
    offers = [(key, f"{name} ({price} SP)") for price, key, name in for_sale]
    yield Draft("buy", "buy", "item", "Buy something", _ACTOR, [choice("item", "What to buy", offers)])
