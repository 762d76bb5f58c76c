"""Who acts when."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.fields import Key
from app.engine.references import Checked
from app.engine.trust import Untrusted
from app.games.quest.mechanics.creature import Creature
from app.games.quest.mechanics.initiative import place_in_turn
from app.games.quest.sheet import QuestSheet, QuestTable


class Entrant(Checked):
    """One of those in the fight."""

    actor: Targeted[QuestSheet]
    """The warrior or monster."""
    side: Key | None = None
    """A label to report. Default: `party` for a warrior, `foes` for a monster."""
    leader: StrictBool = False
    """This warrior leads the party, and so acts first. Default: whoever's sheet says `leader`."""


class Initiative(Call):
    """A fight to put in order."""

    combatants: Untrusted[Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=50)]]
    """Everyone in it."""

    @model_validator(mode="after")
    def _one_leader(self) -> Self:
        if sum(one.leader for one in self.combatants) > 1:
            raise ValueError("A party has one leader")
        return self


class Place(Report):
    """One place in the turn."""

    actor: str
    """The request's name for whoever has it."""
    name: str
    """What they are called."""
    side: str
    """Their side."""


class InitiativeOutcome(Report):
    """The order of a turn."""

    order: list[Place]
    """From first to last."""


def initiative(request: Initiative, table: QuestTable) -> InitiativeOutcome:
    """Order a turn: the leader, the other warriors by Initiative, the slow, then the monsters. No dice."""
    ranked = []
    is_named = any(one.leader for one in request.combatants)
    for seat, entrant in {table.seat(one.actor): one for one in request.combatants}.items():
        side = entrant.side or ("foes" if seat.sheet.is_monster else "party")
        leader = entrant.leader if is_named else seat.sheet.leader
        ranked.append((place_in_turn(Creature(seat), leader=leader), Place(actor=seat.role, name=seat.name, side=side)))
    order = [place for _, place in sorted(ranked, key=lambda pair: pair[0], reverse=True)]
    table.say(f"Turn order: {', '.join(place.name for place in order)}.")
    return InitiativeOutcome(order=order)


ACTION = Action(
    initiative,
    rolls=False,
    example={"combatants": [{"actor": "npc:orc"}, {"actor": "npc:elf"}, {"actor": "npc:barbarian", "leader": True}]},
)
