"""Time passes."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common import limits
from app.common.models import Large, Report
from app.engine.action import Action, Call, Secret
from app.engine.actors import Targeted
from app.engine.trust import Untrusted
from app.games.modos.mechanics.clock import elapse, end_combat
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.names import SpanWord, counted
from app.games.modos.sheet import ModosSheet, ModosTable

_UNITS: tuple[SpanWord, ...] = ("day", "hour", "minute", "round", "action")


class PassTime(Call):
    """Time passes for some characters. The units add up."""

    actors: Annotated[tuple[Targeted[ModosSheet], ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]
    """For whom."""
    actions: Untrusted[Large] = 0
    """Of 4 seconds each."""
    rounds: Untrusted[Large] = 0
    """Of 12 seconds each."""
    minutes: Untrusted[Large] = 0
    """Of 60 seconds each."""
    hours: Untrusted[Large] = 0
    """Of 60 minutes each."""
    days: Untrusted[Large] = 0
    """Of 24 hours each."""
    end_combat: Untrusted[StrictBool] = False
    """True first ends the fight: postures and unfinished castings go, and defenses against disease are rolled."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.end_combat or any(getattr(self, f"{unit}s") for unit in _UNITS)):
            raise ValueError("Give some actions, rounds, minutes, hours or days, or end_combat")
        return self


class Aftermath(Report):
    """What the time did to one character."""

    actor: str
    """The request's name for the character."""
    healed: Secret[int]
    """From all three pools."""
    poison_damage: Secret[int]
    """Including any that the pool could not hold."""
    ended: Secret[list[str]]
    """The names of the powers that ran out, and `Paralysis` if that did."""
    infections: Secret[int]
    """The diseases that took hold."""


class PassTimeOutcome(Report):
    """What the time did."""

    seconds: int
    """How much passed."""
    infections: Secret[int]
    """The diseases that took hold, over all the characters."""
    actors: list[Aftermath]
    """One for each character."""


def pass_time(request: PassTime, table: ModosTable) -> PassTimeOutcome:
    """Regenerate, end durations, refill actions and hero points, and deal poison as each round starts.

    Dice, only with `end_combat`: for each character and each disease they were exposed to, their d20 and the GM's.
    """
    scene, amounts = Scene(table, combat=False), {unit: getattr(request, f"{unit}s") for unit in _UNITS}
    seconds = sum(amount * seconds_in(table.rules, unit) for unit, amount in amounts.items())
    if request.end_combat:
        table.say("The combat ends.")
    if seconds:
        words = ", ".join(counted(amount, unit) for unit, amount in amounts.items() if amount)
        table.note(handles.ACTION_TIME, f"{words}: {seconds} seconds")
        table.say(f"Time passes: {words}.")
    actors = []
    for seat in table.seats:
        infections = end_combat(scene, seat) if request.end_combat else 0
        passed = elapse(seat, seconds)
        actors.append(
            Aftermath(
                actor=seat.role,
                healed=passed.healed,
                poison_damage=passed.poison_damage,
                ended=passed.ended,
                infections=infections,
            )
        )
    return PassTimeOutcome(seconds=seconds, infections=sum(one.infections or 0 for one in actors), actors=actors)


ACTION = Action(
    pass_time,
    example={
        "actors": [
            {
                "name": "Ysolde",
                "damage": {"physical": 5},
                "regeneration": {"physical": 2},
                "conditions": [
                    {"kind": "poisoned", "rounds": 2},
                    {"kind": "exposed", "disease": {"name": "Marsh fever"}},
                ],
            }
        ],
        "end_combat": True,
        "minutes": 15,
    },
)
