"""The order of turns."""

from typing import Annotated

from pydantic import Field

from app.common import limits
from app.common.errors import Invalid
from app.common.models import Report
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting
from app.engine.fields import Key
from app.engine.table import listed_twice
from app.engine.trust import Untrusted
from app.games.modos.mechanics.initiative import initiative_effort, roll_initiative
from app.games.modos.mechanics.requests import Approach
from app.games.modos.mechanics.scene import Scene
from app.games.modos.rules.kinds.gear import WeaponGiven
from app.games.modos.rules.names import Attribute
from app.games.modos.sheet import ModosSheet, ModosTable


class Entrant(Approach):
    """One character in a conflict."""

    actor: Acting[ModosSheet]
    """Who it is."""
    side: Key | None = None
    """A label, which is given back. Everyone rolls for themselves."""
    attribute: Attribute | None = None
    """Default: the one with the best bonus."""
    weapons: Annotated[tuple[WeaponGiven, ...], Field(max_length=10)] | None = None
    """What is in hand, if not the sheet's `weapons`."""


class Initiative(Call):
    """Everyone in a conflict."""

    combatants: Untrusted[Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]]
    """In the order that they roll."""


class Turn(Report):
    """One character's place in the round."""

    actor: str
    """The request's name for the character."""
    name: str
    """What to call them."""
    side: str | None
    """As the request gave it."""
    total: Secret[int]
    """Their initiative."""
    modifier: Secret[int]
    """What was added to the die, which breaks ties."""


class InitiativeOutcome(Report):
    """Who goes when."""

    first: int
    """The place in `combatants`, from 0, of whoever goes first."""
    order: list[Turn]
    """From first to last."""


def initiative(request: Initiative, table: ModosTable) -> InitiativeOutcome:
    """Each rolls a d20, an attribute's bonus and their weapon's speed. Ties go to the larger modifier.

    Dice: a d20 for each combatant, in the order given.
    """
    scene, entrants = Scene(table), request.combatants
    if twice := listed_twice(table.seat(one.actor) for one in entrants):
        raise Invalid(f"{twice} is listed twice.", at="/combatants")
    efforts = [initiative_effort(scene, table.seat(one.actor), one, one.attribute) for one in entrants]
    for effort, entrant in zip(efforts, entrants, strict=True):
        roll_initiative(effort, entrant.weapons)
    turns = [
        Turn(actor=effort.seat.role, name=effort.seat.name, side=one.side, total=effort.total, modifier=effort.modifier)
        for effort, one in zip(efforts, entrants, strict=True)
    ]
    places = sorted(range(len(efforts)), key=lambda place: (-efforts[place].total, -efforts[place].modifier))
    order = [turns[place] for place in places]
    table.say(f"Turn order: {', '.join(turn.name for turn in order)}.")
    return InitiativeOutcome(first=places[0], order=order)


ACTION = Action(
    initiative,
    example={
        "combatants": [
            {"actor": {"name": "Ysolde", "attributes": {"physical": 14}, "weapons": ["knife"]}, "side": "party"},
            {"actor": "npc:nogan", "side": "foes"},
        ]
    },
)
