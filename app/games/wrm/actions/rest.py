"""Rest, sleep and meditation."""

from typing import Any

from pydantic import StrictBool

from app.common.models import Count
from app.engine.action import Action, Call
from app.engine.actors import Acting, Paying
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.clock import DAY, HOUR, close_combat, elapse, lingering
from app.games.wrm.mechanics.conditions import stop_sustaining
from app.games.wrm.mechanics.healing import RecoveryOutcome, refuse_if_past_healing, restore_hp, restore_mana
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Skill
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.traits import traits

_RESTING = frozenset({"rest"})


class Rest(Call):
    """One character rests, sleeps or meditates."""

    actor: Acting[WrmSheet]
    """Who rests."""
    days: Trusted[Count] = 0
    """Whole days, each with its night's sleep."""
    exerted: Trusted[StrictBool] = False
    """Whether those days had a fight, a chase or the like in them."""
    healer: Paying[WrmSheet] | None = None
    """Someone who knows Herbalism and tends the actor on each restful day. It may be `role:actor`."""
    sleep: Trusted[StrictBool] = False
    """A night's sleep, with no day of rest."""
    meditation_hours: Trusted[Count] = 0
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
    actor, rule = table.seat(request.actor), table.rule(handles.REST)
    _refuse_if_restless(actor)
    tending = _tending(table.seat(request.healer)) if request.healer else 0
    if request.meditation_hours:
        require_able(actor)
    slept = request.sleep or request.days > 0
    if slept:
        stop_sustaining(actor, handles.SUSTAINING)
    close_combat(actor)
    elapse(actor, request.days * DAY + (request.sleep * rule.night_hours + request.meditation_hours) * HOUR)

    scores, outcome = traits(actor).usual, RecoveryOutcome(healed=0, mana=0)
    if request.days:
        daily = rule.exerted_hp if request.exerted else max(scores[name] for name in ATTRIBUTES)
        actor.note(rule, f"{daily} HP a day; days: {request.days}")
        outcome.healed = restore_hp(actor, request.days * (daily + tending), _RESTING)
    mana = actor.sheet.figures.max_mana if slept else request.meditation_hours * scores["mage"]
    outcome.mana = restore_mana(actor, mana, handles.MANA_RECOVERY)
    table.say(f"{actor} rests, and regains {outcome.healed} HP and {outcome.mana} mana.")
    return outcome


def _refuse_if_restless(actor: WrmSeat) -> None:
    refuse_if_past_healing(actor, _RESTING)
    if actor.sheet.hp <= 0:
        raise refusal(handles.DYING, f"{actor} is dead or dying, and only magic can help.")
    if traits(actor).allows("defer_damage"):
        raise refusal(handles.REST, f"{actor} cannot rest in a rage.")
    if hazards := lingering(actor):
        raise refusal(
            handles.REST, f"{hazards[0].name} is still at work on {actor}. Play it out with `pass_time` first."
        )


def _tending(healer: WrmSeat) -> int:
    rule, own = healer.table.rule(handles.TENDING), require_able(healer, calm=True)
    skill = healer.table.rules.get(Skill, rule.skill)
    if not own.can_use(skill):
        raise refusal(rule, f"{healer} cannot use {skill.name}.")
    healer.note(rule, f"Tends with {skill.name}: {rule.amount:+} HP a day")
    return rule.amount


ACTION = Action(
    rest,
    example={
        "actor": {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "hp": 3, "mana": 1},
        "days": 1,
    },
    rolls=False,
    timing=between_fights,
)
