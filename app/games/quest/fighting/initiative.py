"""Who acts when, and the running of a stored encounter."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.fields import Key
from app.engine.game import Combatant, Fight, Rank
from app.engine.references import Checked
from app.games.quest import clock
from app.games.quest.complete import derived_of
from app.games.quest.figure import Figure, QuestTable
from app.games.quest.procedures import TIME, TURN_ORDER
from app.games.quest.sheet import QuestSheet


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

    combatants: Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=50)]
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
        ranked.append((rank(Figure(seat), leader=leader), Place(actor=seat.role, name=seat.name, side=side)))
    order = [place for _, place in sorted(ranked, key=lambda pair: pair[0], reverse=True)]
    table.say(f"Turn order: {', '.join(place.name for place in order)}.")
    return InitiativeOutcome(order=order)


def rank(figure: Figure, *, leader: bool) -> Rank:
    """A sheet with no Initiative counts as 0."""
    if leader:
        figure.refuse_if_forbidden("lead", "lead")
    warrior, score = not figure.sheet.is_monster, derived_of(figure.sheet).stats.initiative or 0
    figure.seat.note(TURN_ORDER, f"{'Leader' if leader else 'Warrior' if warrior else 'Monster'}, Initiative {score}")
    precedence = figure.adjust(0, "turn_order")
    return int(warrior), int(leader and precedence >= 0), precedence, score


def _rank_all(combatants: Sequence[Combatant[QuestSheet]], table: QuestTable) -> list[Rank]:
    return [one.rank or rank(Figure(one.seat), leader=one.seat.sheet.leader) for one in combatants]


def _start_round(combatants: Sequence[Combatant[QuestSheet]], number: int, table: QuestTable) -> dict[str, int]:
    party = [Figure(one.seat) for one in combatants]
    if number > 1:
        clock.end_turn(party)
    turn = clock.start_turn(table, party)
    table.say(clock.announce(turn.power_die, turn.events))
    return {"power_die": turn.power_die, "events": turn.events}


def _end(combatants: Sequence[Combatant[QuestSheet]], table: QuestTable) -> None:
    party = [Figure(one.seat) for one in combatants]
    clock.end_turn(party)
    clock.end_combat(party)
    table.note(TIME, "The combat ends")


FIGHT = Fight(rank=_rank_all, start_round=_start_round, end=_end)

INITIATIVE = Action(
    initiative,
    rolls=False,
    example={"combatants": [{"actor": "npc:orc"}, {"actor": "npc:elf"}, {"actor": "npc:barbarian", "leader": True}]},
)
