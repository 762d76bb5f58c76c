"""All that a warrior or a monster might try."""

from collections.abc import Iterator

from app.common.names import slug
from app.games.common.drafts import Draft, Kind, Who, choice, number
from app.games.quest.mechanics.books import shelf_with, shelves
from app.games.quest.mechanics.creature import Creature
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.rules.kinds.magic import Spell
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
    for held in traits.build.held:
        if isinstance(held.rule, Skill) and held.rule.strike:
            yield Draft("attack", "attack", held.rule.key, held.name, _ATTACK | {"skills": [held.rule.key]})


def _spells(creature: Creature) -> Iterator[Draft]:
    rules, build = creature.table.rules, creature.traits.build
    if not (build.career and build.career.rule.casting):
        return
    opened = shelves(rules, creature.sheet, build)
    for spell in rules.all(Spell):
        if shelf_with(spell.book, opened):
            aim = Who.TARGET if spell.damage else Who.ANY_TARGET if spell.healing is None else Who.TARGET_OR_SELF
            yield Draft(
                "cast", "cast", spell.key, spell.name, {"caster": Who.ACTOR, "spell": spell.key, "targets": [aim]}
            )
    # The published lists of spells are not ours to ship, so the caller states the difficulty of any other.
    body, needs = (
        {"caster": Who.ACTOR, "targets": [Who.ANY_TARGET]},
        [number("difficulty", "Difficulty", required=True)],
    )
    for prepared in creature.sheet.spells:
        if not rules.find(("spell",), prepared.name):
            yield Draft("cast", "cast", slug(prepared.name), prepared.name, body, needs)
    yield Draft("cast", "cast", "other", "Another spell", body, needs)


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
    for_sale = sorted((one.gold, one.key, one.name) for one in wares if one.gold is not None)
    offers = [(key, f"{name} ({gold} gold)") for gold, key, name in for_sale]
    yield Draft("buy", "trade", "item", "Buy something", _ACTOR, [choice("item", "What to buy", offers)])
