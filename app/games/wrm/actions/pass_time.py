"""Letting rounds and minutes go by, on request or in a stored encounter."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, StrictBool

from app.common.models import Count, Report
from app.engine.action import Action, Call, Secret
from app.engine.actors import Targeted
from app.engine.game import Combatant
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.games.wrm.character.sheet import WrmSeat, WrmSheet, WrmTable
from app.games.wrm.mechanics.clock import MINUTE, close_combat, elapse
from app.games.wrm.rules.procedures import TIME


class PassTime(Call):
    """Time goes by for some characters."""

    actors: Annotated[tuple[Targeted[WrmSheet], ...], Field(min_length=1, max_length=200)]
    """Whom it passes for."""
    rounds: Count = 0
    """Combat rounds."""
    minutes: Count = 0
    """Minutes, on top of the rounds."""
    end_combat: StrictBool = False
    """Whether the combat or scene then ends."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.rounds or self.minutes or self.end_combat):
            yield ("rounds",), "Give rounds, minutes or end_combat."


class Passage(Report):
    """What the time did to one character."""

    actor: str
    """The request's name for them."""
    damage: int
    """What poison did."""
    upkeep: Secret[int]
    """The mana paid to sustain spells."""
    ended: Secret[list[str]]
    """The conditions that are gone."""


class PassTimeOutcome(Report):
    """What the time did."""

    seconds: int
    """How much time it was."""
    damage: int
    """What poison did to all of them."""
    actors: list[Passage]
    """One entry for each character."""


def pass_time(request: PassTime, table: WrmTable) -> PassTimeOutcome:
    """Poison works, durations run down and upkeep is paid. The end of a combat also readies once-per-combat
    talents and loads weapons. It does not end a rage.

    Dice: for each actor in turn, round by round, one Warrior check for each poison.
    """
    seconds = request.rounds * table.rule(TIME).round_seconds + request.minutes * MINUTE
    seats = list(dict.fromkeys(map(table.seat, request.actors)))
    passages = _pass(table, seats, seconds, request.end_combat)
    if not table.said:
        table.say("Nothing runs out.")
    table.said.insert(0, "The combat ends." if request.end_combat else f"{seconds} seconds pass.")
    return PassTimeOutcome(seconds=seconds, damage=sum(one.damage for one in passages), actors=passages)


def start_round(combatants: Sequence[Combatant[WrmSheet]], number: int, table: WrmTable) -> dict[str, int]:
    if number > 1:
        _pass(table, [one.seat for one in combatants], table.rule(TIME).round_seconds, end_combat=False)
    return {}


def end_fight(combatants: Sequence[Combatant[WrmSheet]], table: WrmTable) -> None:
    _pass(table, [one.seat for one in combatants], table.rule(TIME).round_seconds, end_combat=True)


def _pass(table: WrmTable, seats: Sequence[WrmSeat], seconds: int, end_combat: bool) -> list[Passage]:
    table.note(TIME, f"{seconds} seconds pass")
    passages = []
    for seat in seats:
        before = [condition.name for condition in seat.sheet.conditions]
        toll = elapse(seat, seconds)
        if end_combat:
            close_combat(seat)
        after = {condition.name for condition in seat.sheet.conditions}
        ended = [name for name in before if name not in after]
        news = [f"takes {toll.damage} damage"] if toll.damage else []
        if news := news + [f"{name.replace('_', ' ')} ends" for name in ended]:
            table.say(f"{seat}: {', '.join(news)}.")
        passages.append(Passage(actor=seat.role, damage=toll.damage, upkeep=toll.upkeep, ended=ended))
    return passages


_POISONED = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "conditions": [{"name": "mild_poison"}]}

ACTION = Action(pass_time, example={"actors": [_POISONED], "rounds": 3})
