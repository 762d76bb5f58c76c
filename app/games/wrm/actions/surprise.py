"""An ambush, and the roll to sense it."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.games.wrm.mechanics.initiative import senses_danger
from app.games.wrm.sheet import WrmSheet, WrmTable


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


ACTION = Action(
    surprise, example={"actor": {"name": "Ilya", "race": "elf", "attributes": {"warrior": 2, "rogue": 3, "mage": 5}}}
)
