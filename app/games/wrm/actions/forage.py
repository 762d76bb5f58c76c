"""Living off the land."""

from app.common.models import Count, Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class Forage(Call):
    """One character finds food in the wild."""

    actor: Acting[WrmSheet]
    """A hunter."""
    people: Trusted[Count]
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
    if (most := require_able(actor, calm=True).adjust(0, "forage", note=actor.note)) <= 0:
        raise refusal(handles.TALENTS, f"{actor} has no talent for living off the land, such as Hunter.")
    fed = min(most, request.people)
    table.say(f"{actor} finds food for {fed} of {request.people}.")
    return ForageOutcome(fed=fed, hungry=request.people - fed)


ACTION = Action(
    forage,
    example={
        "actor": {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "talents": ["hunter"]},
        "people": 5,
    },
    rolls=False,
    timing=between_fights,
)
