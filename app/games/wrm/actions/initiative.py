"""Who acts first: a die for each side."""

from typing import Annotated

from pydantic import Field, StrictBool

from app.common.errors import Invalid
from app.common.models import Model, Name, Report
from app.common.names import hint
from app.engine.action import Action, Call, Secret
from app.engine.actors import Targeted
from app.engine.table import listed_twice
from app.engine.trust import Untrusted
from app.games.wrm.mechanics.initiative import by_side, roll_off, senses_danger
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class Entrant(Model):
    """Someone in the fight."""

    actor: Targeted[WrmSheet]
    """Who it is."""
    side: Name | None = None
    """Those on one side share a roll. Default: a side of their own."""
    surprised: StrictBool = False
    """Whether they are about to be caught unawares."""


class Initiative(Call):
    """The start of a fight."""

    combatants: Untrusted[Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=200)]]
    """Everyone in it."""
    first_side: Untrusted[Name | None] = None
    """The side that obviously goes first, and so does not roll."""


class Place(Report):
    """One combatant's place in the order."""

    actor: str
    """The request's name for them."""
    side: str
    """Their side."""
    total: Secret[int]
    """The side's first roll. Null if it did not roll."""
    surprised: bool
    """Whether they were caught unawares, and so go after everyone who was not."""


class InitiativeOutcome(Report):
    """The order of turns."""

    order: list[Place]
    """Everyone, first to last."""
    first: int
    """The index in `combatants` of whoever acts first."""


def initiative(request: Initiative, table: WrmTable) -> InitiativeOutcome:
    """Roll 1d6 for each side, highest first. Sixth Sense may escape surprise, and then acts before anyone.

    Dice: Sixth Sense for each surprised combatant who has it, one die for each side in the order listed, and then
    the tied sides again, highest tie first.
    """
    seats = [table.seat(entrant.actor) for entrant in request.combatants]
    if twice := listed_twice(seats):
        raise Invalid(f"{twice} is listed twice.", at="/combatants")
    names = [entrant.side or seat.role for entrant, seat in zip(request.combatants, seats, strict=True)]
    sides, lead = by_side(seats, names), request.first_side
    if lead is not None and sides.pop(lead, None) is None:
        raise Invalid(f"No one is on a side '{lead}'.{hint(lead, names)}", at="/first_side")

    alertness = [
        (1 if senses_danger(seat) else -1) if entrant.surprised else 0
        for entrant, seat in zip(request.combatants, seats, strict=True)
    ]
    if lead:
        first = next((seat.name for seat in seats if seat.role == lead), lead)  # one with no side is its own
        table.note(handles.INITIATIVE, f"The situation puts {first} first")
    ranks = roll_off(sides) if len(sides) > 1 else dict.fromkeys(sides, ())
    order = sorted(
        range(len(seats)), key=lambda i: (alertness[i], names[i] == lead, ranks.get(names[i], ())), reverse=True
    )
    totals = {side: rolls[0] for side, rolls in ranks.items() if rolls}
    table.say(f"Order: {', '.join(seats[i].name for i in order)}.")
    return InitiativeOutcome(
        order=[
            Place(actor=seats[i].role, side=names[i], total=totals.get(names[i]), surprised=alertness[i] < 0)
            for i in order
        ],
        first=order[0],
    )


ACTION = Action(
    initiative,
    example={
        "combatants": [
            {
                "actor": {"name": "Ilya", "race": "elf", "attributes": {"warrior": 2, "rogue": 3, "mage": 5}},
                "side": "party",
            },
            {"actor": "npc:wolf", "side": "pack"},
        ]
    },
)
