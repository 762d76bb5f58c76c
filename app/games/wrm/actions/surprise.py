"""An ambush, and the roll to sense it."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.games.wrm.actions.examples import ELF
from app.games.wrm.character.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.mechanics.conditions import traits
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.rules.procedures import SURPRISE


class Surprise(Call):
    """An ambush on one character."""

    actor: Targeted[WrmSheet]
    """Who is about to be caught unawares."""


class SurpriseOutcome(Report):
    """Whether the ambush worked."""

    surprised: bool
    """False if they sensed it, and so may act first."""


def surprise(request: Surprise, table: WrmTable) -> SurpriseOutcome:
    """Spring a surprise on one character. Dice: 1d6 if they have Sixth Sense, and otherwise none."""
    actor = table.seat(request.actor)
    sensed = senses_danger(actor)
    table.say(f"{actor} senses the danger, and may act first." if sensed else f"{actor} is surprised.")
    return SurpriseOutcome(surprised=not sensed)


def senses_danger(seat: WrmSeat) -> bool:
    own, needed = traits(seat), seat.table.rule(SURPRISE).amount
    if (sense := own.effects.first("roll", "surprise", own.tags)) and sense.dice:
        total = roll(seat, sense.dice, "sixth sense")
        seat.note(sense.rule, f"{sense.name}: {total} against {needed}")
        if total >= needed:
            seat.note(SURPRISE, "Is not surprised, and may act first")
            return True
    seat.note(SURPRISE, "Is surprised")
    return False


ACTION = Action(surprise, example={"actor": ELF})
