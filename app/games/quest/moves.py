"""All that a warrior or a monster might try."""

from collections.abc import Iterator

from app.common.names import slug, with_article
from app.games.common.drafts import Draft, Kind, Who, choice, number
from app.games.quest.mechanics.books import casting_of, is_prepared, shelf_with, shelves
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.rules.kinds.magic import Spell
from app.games.quest.rules.kinds.places import Settlement, Terrain
from app.games.quest.rules.kinds.stats import label
from app.games.quest.sheet import QuestSeat
from app.games.quest.traits import weapon_of

_ACTOR = {"actor": Who.ACTOR}
_ATTACK = {"attacker": Who.ACTOR, "target": Who.TARGET}
_TESTED = ("strength", "toughness", "initiative", "willpower", "intelligence")
_AIMS = {"one": Who.TARGET, "one_or_self": Who.TARGET_OR_SELF, "any": Who.ANY_TARGET}


def drafts(seat: QuestSeat) -> Iterator[Draft]:
    creature = Creature(seat)
    for part in (_attacks, _spells, _checks, _recovery, _others, _between_adventures):
        yield from part(creature)


def _attacks(creature: Creature) -> Iterator[Draft]:
    sheet, rules, traits = creature.sheet, creature.table.rules, creature.traits
    yield Draft("attack", "attack", slug(traits.weapon.name), traits.weapon.name, _ATTACK)
    for arm in filter(None, (sheet.off_hand_weapon, *(one.weapon for one in sheet.stowed))):
        name, given = (
            weapon_of(rules, arm).name,
            arm if isinstance(arm, str) else arm.model_dump(mode="json", exclude_defaults=True),
        )
        yield Draft("attack", "attack", slug(name), name, _ATTACK | {"weapon": given})
    if traits.weapon.reach == "either":
        throw = f"Throw the {traits.weapon.name}"
        yield Draft("attack", "attack", f"{slug(traits.weapon.name)}+thrown", throw, _ATTACK | {"thrown": True})
    if traits.weapon.deathblow and traits.weapon.reach != "missile" and rules.has(handles.DEATHBLOW):
        yield Draft("attack", "attack", "deathblow", "Deathblow", _ATTACK | {"deathblow": True})
    for held in traits.build.held:
        if isinstance(held.rule, Skill) and held.rule.strike:
            yield Draft("attack", "attack", held.rule.key, held.name, _ATTACK | {"skills": [held.rule.key]})


def _spells(creature: Creature) -> Iterator[Draft]:
    rules, build = creature.table.rules, creature.traits.build
    sheet = creature.sheet
    if not casting_of(rules, sheet, build):
        return
    opened, stated = shelves(rules, sheet, build), [number("difficulty", "Difficulty", required=True)]
    for spell in rules.all(Spell):
        if shelf_with(spell.book, opened) or is_prepared(rules, sheet, spell):
            is_hostile = spell.damage or (spell.impose and not spell.friendly)
            yield _casting(spell.key, spell.name, harms=bool(is_hostile), helps=bool(spell.healing or spell.impose))
    for own in (one for one in sheet.spells if not rules.find(("spell",), one.name)):
        draft = _casting(own.name, own.name, harms=bool(own.damage), helps=bool(own.healing))
        yield draft._replace(needs=stated if own.difficulty is None else ())
    yield Draft("cast", "cast", "other", "Another spell", {"caster": Who.ACTOR, "targets": [Who.ANY_TARGET]}, stated)


def _casting(spell: str, name: str, *, harms: bool, helps: bool) -> Draft:
    aim = Who.TARGET if harms else Who.TARGET_OR_SELF if helps else Who.ANY_TARGET
    return Draft("cast", "cast", slug(spell), name, {"caster": Who.ACTOR, "spell": spell, "targets": [aim]})


def _checks(creature: Creature) -> Iterator[Draft]:
    for stat in _TESTED:
        yield Draft("check", "check", stat, label(stat), _ACTOR | {"stat": stat}, [number("difficulty", "Difficulty")])


def _recovery(creature: Creature) -> Iterator[Draft]:
    for supply, _ in creature.table.rules.held(
        Supply, (name for name, count in creature.sheet.supplies.items() if count)
    ):
        body = {"healer": Who.ACTOR, "target": Who.TARGET_OR_SELF, "item": supply.key}
        yield Draft("heal", "heal", supply.key, supply.name, body)
    yield Draft("rest", "rest", "adventure", "Rest until the next adventure", _ACTOR, [number("days", "Days")])


def _others(creature: Creature) -> Iterator[Draft]:
    for held in creature.traits.features:
        if tables := [one for one in held.rule.tables if one.trigger is None]:
            aim, body = _AIMS.get(tables[-1].targets), _ACTOR | {"trait": held.pick}
            kind: Kind = "heal" if held.rule.heals else "other"
            yield Draft(kind, "use", held.pick, held.name, {**body, "targets": [aim]} if aim else body)
    if creature.table.has(handles.PINNING) and not creature.sheet.is_monster:
        yield Draft("other", "pinning", "break", "Break from pinning", _ACTOR)


def _between_adventures(creature: Creature) -> Iterator[Draft]:
    if creature.sheet.is_monster:
        return
    rules = creature.table.rules
    yield Draft("advance", "advance", "level", "Gain a battle level", _ACTOR)
    wares: list[Weapon | Armor | Supply] = [*rules.all(Weapon), *rules.all(Armor), *rules.all(Supply)]
    in_reach = (one for one in wares if one.stock is None or creature.sheet.settlement)
    for_sale = sorted((one.gold, one.key, one.name) for one in in_reach if one.gold is not None)
    offers = [(key, f"{name} ({gold} gold)") for gold, key, name in for_sale]
    yield Draft("buy", "trade", "item", "Buy something", _ACTOR, [choice("item", "What to buy", offers)])
    for place in rules.all(Settlement) if rules.has(handles.SETTLEMENTS) else ():
        title = f"{'Stay in' if creature.sheet.settlement == place.key else 'Visit'} {with_article(place.name)}"
        yield Draft("other", "visit", place.key, title, _ACTOR | {"settlement": place.key}, [number("days", "Days")])
    for terrain in rules.all(Terrain) if rules.has(handles.TRAVEL) else ():
        yield Draft("other", "travel", terrain.key, f"Travel: {terrain.name}", _ACTOR | {"terrain": terrain.key})
