"""Casting a spell slowly, alone or in a group."""

from dataclasses import field
from typing import Annotated, Any

from pydantic import Field

from app.common.models import Large
from app.engine.action import Action
from app.engine.actors import Actor, Part
from app.engine.rules import Handle
from app.engine.table import listed_twice, refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.wrm.mechanics.casting import Spellcasting, Working, prepare, price, roll_casting, spell_difficulty
from app.games.wrm.mechanics.pooling import Participant, Payment, collect, kill_victims, payment, share_out
from app.games.wrm.mechanics.spell_effects import CastOutcome, describe, take_effect
from app.games.wrm.rules import handles
from app.games.wrm.rules.procedures import ByCircleRule
from app.games.wrm.sheet import WrmTable


class Ritual(Spellcasting):
    """A spell cast as a ritual."""

    minutes: Trusted[Large]
    """How long it is performed for."""
    participants: Trusted[Annotated[tuple[Participant, ...], Field(min_length=1, max_length=200)]]
    """Everyone in it, any victim too. The first leads, and must know the spell."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.ACTS if role == "participants.0" else super().part_of(role, actor)


class RitualOutcome(CastOutcome):
    """How a ritual went."""

    payments: list[Payment] = field(default_factory=list)
    """What each participant gave, in the order listed."""


def ritual(request: Ritual, table: WrmTable) -> RitualOutcome:
    """The leader's casting check, made easier by time and paid for by everyone.

    Dice: as for `cast`.
    """
    seats = [table.seat(one.actor) for one in request.participants]
    leader = seats[0]
    working = prepare(request, leader, "ritual")
    leader.note(handles.RITUAL, f"Leads a ritual of {request.minutes} minutes")
    if twice := listed_twice(seats):
        raise refusal(handles.PARTICIPANTS, f"{twice} is listed twice.")
    if len(seats) > (most := _for_circle(working, handles.PARTICIPANTS)):
        raise refusal(
            handles.PARTICIPANTS, f"A ritual of circle {working.spell.circle} has room for {most} participants."
        )
    table.note(handles.PARTICIPANTS, f"Participants: {len(seats)} of at most {most}")
    if request.enhancement:
        leader.note(handles.RITUAL_ENHANCEMENT, "Enhanced as any spell is")
    difficulty = _eased(working, request.minutes)
    cost = price(working, seats[1:] if table.options.no_talent_in_ritual == "anyone" else ()).total
    leader.note(handles.RITUAL_COST, f"Costs {cost} mana, as the spell does")
    shares = share_out(working, request.participants, cost)

    kill_victims(shares)
    total = roll_casting(working, difficulty)
    outcome = RitualOutcome(success=total >= difficulty, total=total, difficulty=difficulty, cost=cost)
    if outcome.success:
        take_effect(working, outcome, lambda: collect(shares))
    outcome.payments = [payment(share, outcome.success) for share in shares]
    verb = "completes" if outcome.success else "fails"
    table.say(f"{leader} {verb} the ritual of {working.spell.name}: {describe(outcome, working)}.")
    for share in shares:
        if share.death:
            table.say(f"{share.seat} is sacrificed.")
    return outcome


def _for_circle(working: Working, handle: Handle[ByCircleRule]) -> int:
    rule, circle = working.caster.table.rule(handle), working.spell.circle
    if circle > len(rule.by_circle):
        raise refusal(rule, f"There are no rituals of circle {circle}.")
    return rule.by_circle[circle - 1]


def _eased(working: Working, minutes: int) -> int:
    table, least = working.caster.table, _for_circle(working, handles.MIN_TIME)
    if minutes < least:
        raise refusal(handles.MIN_TIME, f"A ritual of circle {working.spell.circle} takes at least {least} minutes.")
    table.note(handles.MIN_TIME, f"The least time is {least} minutes")
    rule, multiple = table.rule(handles.RITUAL_TIME), minutes // least
    reduction = rule.reduction * (multiple if table.options.ritual_time == "linear" else multiple.bit_length())
    difficulty = max(rule.least_difficulty, spell_difficulty(working) - reduction)
    table.note(rule, f"{minutes} minutes: difficulty {-reduction:+}, to {difficulty}")
    return difficulty


ACTION = Action(
    ritual,
    example={
        "spell": "summon_earth_elemental",
        "minutes": 240,
        "participants": [
            {
                "actor": {
                    "name": "Ilya",
                    "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
                    "skills": ["thaumaturgy"],
                    "spells": ["summon_earth_elemental"],
                },
                "mana": 4,
            },
            {"actor": "npc:apprentice_mage", "mana": 4},
        ],
    },
    needs=handles.RITUAL,
    timing=between_fights,
)
