"""The GM's rewards of Fate and silver."""

from typing import Annotated

from pydantic import Field

from app.common.models import Count, Large, Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.trust import Untrusted
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class Award(Call):
    """The GM hands out rewards."""

    actors: Annotated[tuple[Targeted[WrmSheet], ...], Field(min_length=1, max_length=200)]
    """Who is rewarded."""
    fate: Untrusted[Count] = 0
    """Fate points for each of them."""
    silver: Untrusted[Large] = 0
    """Silver to share equally among them."""


class AwardOutcome(Report):
    """How the silver was shared."""

    share: int
    """The silver that each one got."""
    remainder: int
    """The silver that would not divide, which nobody got."""


def award(request: Award, table: WrmTable) -> AwardOutcome:
    """Give each character Fate points, and an equal share of some silver."""
    seats = table.seats_of(request.actors)
    share, remainder = divmod(request.silver, len(seats))
    for seat in seats:
        seat.change(handles.FATE, f"Fate {request.fate:+}", fate=seat.sheet.fate + request.fate)
        seat.change(handles.MONEY, f"Silver {share:+}", silver=seat.sheet.silver + share)
    table.say(f"{request.fate} Fate and {share} SP for {', '.join(seat.name for seat in seats)}.")
    return AwardOutcome(share=share, remainder=remainder)


ACTION = Action(
    award,
    example={
        "actors": [{"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}}],
        "fate": 1,
        "silver": 100,
    },
    rolls=False,
)
