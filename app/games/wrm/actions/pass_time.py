"""Letting rounds and minutes go by, on request or in a stored encounter."""

from typing import Annotated, Any

from pydantic import Field, StrictBool

from app.common.models import Count, Report
from app.engine.action import Action, Call, Public
from app.engine.actors import Targeted
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.trust import Untrusted
from app.games.wrm.mechanics.clock import DAY, HOUR, MINUTE, Passage, pass_for_all
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class PassTime(Call):
    """Time goes by for some characters."""

    actors: Annotated[tuple[Targeted[WrmSheet], ...], Field(min_length=1, max_length=200)]
    """Whom it passes for."""
    rounds: Untrusted[Count] = 0
    """Combat rounds."""
    minutes: Untrusted[Count] = 0
    """Minutes, on top of the rounds."""
    hours: Untrusted[Count] = 0
    """Hours, on top of those."""
    days: Untrusted[Count] = 0
    """Days, on top of those. They heal nothing: that is `rest`."""
    end_combat: Untrusted[StrictBool] = False
    """Whether the combat or scene then ends."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.rounds or self.minutes or self.hours or self.days or self.end_combat):
            yield ("rounds",), "Give rounds, minutes, hours, days or end_combat."


class PassTimeOutcome(Report):
    """What the time did."""

    seconds: int
    """How much time it was."""
    damage: Public[int]
    """What poison did to all of them."""
    actors: list[Passage]
    """One entry for each character."""


def pass_time(request: PassTime, table: WrmTable) -> PassTimeOutcome:
    """Poison works, durations run down and upkeep is paid. The end of a combat also readies once-per-combat
    talents and loads weapons. It does not end a rage.

    Dice: for each actor in turn, round by round, one Warrior check for each poison.
    """
    seconds = request.rounds * table.rule(handles.TIME).round_seconds + request.minutes * MINUTE
    seconds += request.hours * HOUR + request.days * DAY
    seats = table.seats_of(request.actors)
    passages = pass_for_all(table, seats, seconds, request.end_combat)
    if not table.said:
        table.say("Nothing runs out.")
    table.said.insert(0, "The combat ends." if request.end_combat else f"{seconds} seconds pass.")
    return PassTimeOutcome(seconds=seconds, damage=sum(one.damage for one in passages), actors=passages)


_POISONED = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "conditions": [{"name": "mild_poison"}]}

ACTION = Action(pass_time, example={"actors": [_POISONED], "rounds": 3})
