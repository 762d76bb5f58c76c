"""Getting HP and mana back, and living off the land."""

from typing import Any

from pydantic import StrictBool

from app.common.models import Count, Report
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting, Actor, Part, Paying, Targeted
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.games.wrm.character.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.mechanics.clock import DAY, HOUR, close_combat, elapse, lingering
from app.games.wrm.mechanics.conditions import ready, stop_sustaining, traits
from app.games.wrm.mechanics.harm import refuse_if_past_healing, restore_hp, restore_mana
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules.equipment import Item
from app.games.wrm.rules.kinds import Skill
from app.games.wrm.rules.names import ATTRIBUTES, ItemName
from app.games.wrm.rules.procedures import DYING, HEALING, MANA_RECOVERY, REST, SUSTAINING, TALENTS, TENDING

_RESTING = frozenset({"rest"})


class Heal(Call):
    """A potion is drunk, or the GM gives HP back. Give an `item` or an `amount`."""

    target: Targeted[WrmSheet]
    """Who recovers."""
    item: ItemName | None = None
    """A potion in the `gear` of the healer, or with no healer of the target. It is used up."""
    healer: Acting[WrmSheet] | None = None
    """Whoever gives the potion, if the target does not drink their own."""
    amount: Count | None = None
    """HP that the GM restores."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.ACTS if self.item and not self.healer else actor.part

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if (self.item is None) == (self.amount is None):
            yield ("item",), "Give either an item or an amount."
        elif self.healer and not self.item:
            yield ("healer",), "A healer needs an item. Healing magic is the `cast` action."


class RecoveryOutcome(Report):
    """What came back. Neither goes past its maximum."""

    healed: Secret[int]
    """The HP regained."""
    mana: Secret[int]
    """The mana regained."""


def heal(request: Heal, table: WrmTable) -> RecoveryOutcome:
    """Use up a potion, or restore a number of HP. Dice: the potion's HP, then its mana. They do not explode."""
    target, outcome = table.seat(request.target), RecoveryOutcome(healed=0, mana=0)
    item = table.rules.get(Item, request.item) if request.item else None
    if item is None or item.heals:
        refuse_if_past_healing(target)
    if item is None:
        outcome.healed = restore_hp(target, request.amount or 0)
    else:
        giver = table.seat(request.healer) if request.healer else target
        _use_up(giver, item)
        if item.heals:
            outcome.healed = restore_hp(target, roll(giver, item.heals, "healing"))
        if item.restores_mana:
            outcome.mana = restore_mana(target, roll(giver, item.restores_mana, "mana"), item)
    table.say(f"{target} regains {outcome.healed} HP and {outcome.mana} mana.")
    return outcome


def _use_up(giver: WrmSeat, item: Item) -> None:
    ready(giver)
    gear = giver.sheet.gear
    if not (item.heals or item.restores_mana):
        raise refusal(HEALING, f"{item.name} restores nothing.")
    if not gear.get(item.key):
        raise refusal(item, f"{giver} has no {item.name} in `gear`.")
    giver.change(item, f"Uses up one {item.name}", gear=gear | {item.key: gear[item.key] - 1})


class Rest(Call):
    """One character rests, sleeps or meditates."""

    actor: Acting[WrmSheet]
    """Who rests."""
    days: Count = 0
    """Whole days, each with its night's sleep."""
    exerted: StrictBool = False
    """Whether those days had a fight, a chase or the like in them."""
    healer: Paying[WrmSheet] | None = None
    """Someone who knows Herbalism and tends the actor on each restful day. It may be `role:actor`."""
    sleep: StrictBool = False
    """A night's sleep, with no day of rest."""
    meditation_hours: Count = 0
    """Hours of meditation."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.days or self.sleep or self.meditation_hours):
            yield ("days",), "Give days, sleep or meditation_hours."
        if self.exerted and not self.days:
            yield ("exerted",), "This describes days, and there are none."
        if self.healer and (self.exerted or not self.days):
            yield ("healer",), "Tending helps only on days of rest."


def rest(request: Rest, table: WrmTable) -> RecoveryOutcome:
    """Days restore HP, sleep restores all mana, and meditation some. That time passes for the actor too."""
    actor, rule = table.seat(request.actor), table.rule(REST)
    _refuse_if_restless(actor)
    tending = _tending(table.seat(request.healer)) if request.healer else 0
    if request.meditation_hours:
        ready(actor)
    slept = request.sleep or request.days > 0
    if slept:
        stop_sustaining(actor, SUSTAINING)
    close_combat(actor)
    elapse(actor, request.days * DAY + (request.sleep * rule.night_hours + request.meditation_hours) * HOUR)

    scores, outcome = traits(actor).usual, RecoveryOutcome(healed=0, mana=0)
    if request.days:
        daily = rule.exerted_hp if request.exerted else max(scores[name] for name in ATTRIBUTES)
        actor.note(rule, f"{daily} HP a day; days: {request.days}")
        outcome.healed = restore_hp(actor, request.days * (daily + tending), _RESTING)
    mana = actor.sheet.figures.max_mana if slept else request.meditation_hours * scores["mage"]
    outcome.mana = restore_mana(actor, mana, MANA_RECOVERY)
    table.say(f"{actor} rests, and regains {outcome.healed} HP and {outcome.mana} mana.")
    return outcome


def _refuse_if_restless(actor: WrmSeat) -> None:
    refuse_if_past_healing(actor, _RESTING)
    if actor.sheet.hp <= 0:
        raise refusal(DYING, f"{actor} is dead or dying, and only magic can help.")
    if traits(actor).allows("defer_damage"):
        raise refusal(REST, f"{actor} cannot rest in a rage.")
    if hazards := lingering(actor):
        raise refusal(REST, f"{hazards[0].name} is still at work on {actor}. Play it out with `pass_time` first.")


def _tending(healer: WrmSeat) -> int:
    rule, own = healer.table.rule(TENDING), ready(healer)
    skill = healer.table.rules.get(Skill, rule.skill)
    if skill.key not in healer.sheet.skills or not own.scores[skill.attribute]:
        raise refusal(rule, f"{healer} cannot use {skill.name}.")
    healer.note(rule, f"Tends with {skill.name}: {rule.amount:+} HP a day")
    return rule.amount


class Forage(Call):
    """One character finds food in the wild."""

    actor: Acting[WrmSheet]
    """A hunter."""
    people: Count
    """How many need feeding."""


class ForageOutcome(Report):
    """Who eats."""

    fed: int
    """How many are fed."""
    hungry: int
    """How many need other rations."""


def forage(request: Forage, table: WrmTable) -> ForageOutcome:
    """Feed a party from the wild, given time and the Hunter talent."""
    actor = table.seat(request.actor)
    if (most := ready(actor).adjust(0, "forage", note=actor.note)) <= 0:
        raise refusal(TALENTS, f"{actor} has no talent for living off the land, such as Hunter.")
    fed = min(most, request.people)
    table.say(f"{actor} finds food for {fed} of {request.people}.")
    return ForageOutcome(fed=fed, hungry=request.people - fed)


_HURT = {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "hp": 3, "mana": 1}

ACTIONS = [
    Action(heal, example={"target": _HURT | {"gear": {"healing_potion": 2}}, "item": "healing_potion"}),
    Action(rest, example={"actor": _HURT, "days": 1}, rolls=False),
    Action(forage, example={"actor": _HURT | {"talents": ["hunter"]}, "people": 5}, rolls=False),
]
