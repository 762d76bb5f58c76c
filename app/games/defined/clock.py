"""Time in a defined game: initiative, rounds, and `pass_time`."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic

from pydantic import Field

from app.common import limits
from app.common.models import Count, Report
from app.common.work import charge
from app.engine.action import Call
from app.engine.actors import Targeted
from app.engine.game import Combatant, Fight, Rank
from app.engine.table import Seat, Table
from app.engine.trust import Untrusted
from app.games.common.custom import C
from app.games.defined.checking import Mistake
from app.games.defined.format import Definition
from app.games.defined.frames import ITSELF, Frame, World, absent
from app.games.defined.procedures import Procedures
from app.games.defined.templates import dice_and_modifier, dice_template
from app.games.defined.value_types import ACTOR


class PassTime(Call, Generic[C]):
    """Time goes by for some characters."""

    actors: Annotated[tuple[Targeted[C], ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]
    """For whom."""
    rounds: Untrusted[Count] = 0
    """Rounds."""
    minutes: Untrusted[Count] = 0
    """Minutes, on top of those."""
    hours: Untrusted[Count] = 0
    """Hours, on top of those."""
    days: Untrusted[Count] = 0
    """Days, on top of those."""


class PassTimeOutcome(Report):
    """What time did."""

    rounds: int
    """All of the time, in whole rounds."""
    ended: list[str]
    """The names of the conditions that ran out."""


class Clock:
    def __init__(self, definition: Definition, procedures: Procedures) -> None:
        self._conditions, self._seconds = procedures.conditions, definition.round_seconds
        self._rule = procedures.conditions.characters.rule
        self._hooks: dict[str, Callable[[Seat[Any]], object]] = {}
        self.rolls = False
        for key in ("each_round", "after_fight"):
            if name := getattr(definition, key):
                with procedures.checker.at((key,)):
                    self._hooks[key] = procedures.hook(name, ACTOR)
                    self.rolls |= key == "each_round" and procedures.procedure(name).rolls
                    _require_no_refusal(procedures, name)
        self._rank: Callable[[Seat[Any]], Rank] = lambda seat: (0,)
        if definition.initiative:
            with procedures.checker.at(("initiative",)):
                is_procedure = definition.initiative in definition.procedures
                self._rank = (_by_procedure if is_procedure else _by_roll)(procedures, definition.initiative)

    @property
    def fight(self) -> Fight[Any, Any]:
        return Fight(
            self._ranks, self._start_round, self._end, self._conditions.run_timers, ranks_apart=True, rounds_apart=True
        )

    def pass_time(self, request: PassTime[Any], table: Table[Any, Any]) -> PassTimeOutcome:
        """Run down conditions, and do for each round what the game does in one."""
        rounds = request.rounds + ((request.days * 24 + request.hours) * 60 + request.minutes) * 60 // self._seconds
        table.note(self._rule, f"Rounds that go by, at {self._seconds} seconds each: {rounds}")
        table.say(f"{rounds:,} round{'s go' if rounds != 1 else ' goes'} by.")
        ended = [name for seat in table.seats_of(request.actors) for name in self._live(seat, rounds)]
        table.said[:] = dict.fromkeys(table.said)
        return PassTimeOutcome(rounds=rounds, ended=ended)

    def _live(self, seat: Seat[Any], rounds: int) -> list[str]:
        """After a round that rolled and changed nothing, so will all be until a condition ends."""
        ended, each_round = [], self._hooks.get("each_round")
        while rounds > 0:
            charge(5)
            sheet, last_roll = seat.sheet, seat.table.last_roll
            if each_round:
                each_round(seat)
            timers = (one.rounds for one in (*sheet.conditions, *sheet.custom_conditions) if one.rounds)
            passed = min([rounds, *timers]) if seat.sheet is sheet and seat.table.last_roll is last_roll else 1
            runs = seat.clock_runs
            fresh = {one.timer for one in seat.sheet.conditions if not any(one is old for old in sheet.conditions)}
            seat.clock_runs = lambda timer, runs=runs, fresh=fresh: timer not in fresh and runs(timer)  # type: ignore[misc]
            ended += self._conditions.run_timers(seat, passed)
            seat.clock_runs, rounds = runs, rounds - passed
        return ended

    def _ranks(self, combatants: Sequence[Combatant[Any]], table: Table[Any, Any]) -> list[Rank]:
        return [self._rank(one.seat) if one.rank is None else one.rank for one in combatants]

    def _start_round(self, combatants: Sequence[Combatant[Any]], number: int, table: Table[Any, Any]) -> dict[str, int]:
        for one in combatants:
            self._live(one.seat, int(one.ages and number > 1))
        return {}

    def _end(self, combatants: Sequence[Combatant[Any]], table: Table[Any, Any]) -> None:
        for one in combatants:
            self._live(one.seat, int(one.ages))
            if after_fight := self._hooks.get("after_fight"):
                after_fight(one.seat)


def _require_no_refusal(procedures: Procedures, name: str) -> None:
    if procedures.procedure(name).refuses:
        raise Mistake(f"{name} can refuse, and that would stop the fight. Use `if` in it.")


def _by_procedure(procedures: Procedures, name: str) -> Callable[[Seat[Any]], Rank]:
    run, gives = procedures.hook(name, ACTOR), procedures.procedure(name).gives
    _require_no_refusal(procedures, name)
    if not 1 <= len(gives) <= 3 or any(kind.form != "int" for kind in gives.values()):
        raise Mistake(f"{name} must give a number, the highest of which acts first, and up to two more for ties.")

    def rank(seat: Seat[Any]) -> Rank:
        given = run(seat)
        for lacking in (key for key, number in given.items() if number is None):
            raise absent(lacking)
        return tuple(map(_as_a_rank, given.values()))

    return rank


def _by_roll(procedures: Procedures, source: str) -> Callable[[Seat[Any]], Rank]:
    characters = procedures.conditions.characters
    dice = dice_template(source, characters.scope(), ("initiative",))

    def rank(seat: Seat[Any]) -> Rank:
        formula, modifier = dice_and_modifier(dice(Frame(World(seat.table.rules), {ITSELF: seat})))
        total = seat.roll(formula, "initiative", modifier)
        seat.note(characters.rule, f"Initiative: {total}")
        return (_as_a_rank(total),)

    return rank


def _as_a_rank(number: int) -> int:
    return max(-10_000, min(10_000, number))
