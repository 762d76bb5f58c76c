"""Putting conditions on a sheet, taking them off, and running their time down.

They are told apart by identity, because comparing two would look at numbers that the odds keep unknown.
"""

from collections.abc import Callable, Collection
from typing import Protocol, Self

from app.engine.table import Cited


class Timed(Protocol):
    """A condition with a clock, which counts in the game's own unit."""

    @property
    def timer(self) -> str | None:
        """Tells its clock from the others on a sheet. None if it runs only as a round starts, as a poison's does."""

    @property
    def time_left(self) -> int | None:
        """None if time does not end it."""

    def with_time_left(self, left: int) -> Self: ...


class _Sheet(Protocol):
    @property
    def conditions(self) -> tuple[object, ...]: ...


class Bearer(Protocol):
    """A seat in a game whose sheets have `conditions`."""

    begun: set[str]
    clock_runs: Callable[[str], bool]

    @property
    def sheet(self) -> _Sheet: ...

    def change(self, rule: Cited, text: str | None, /, **fields: object) -> None: ...


def impose(seat: Bearer, condition: object, rule: Cited, text: str, *, ending: Collection[object] = ()) -> None:
    """Add it last. `ending` has the earlier ones that it does not stack with."""
    begin(seat, condition)
    seat.change(rule, text, conditions=(*_without(seat, ending), condition))


def begin(seat: Bearer, condition: object) -> None:
    """Note that its clock, if it has one, starts now."""
    if getattr(condition, "time_left", None) is not None and (timer := getattr(condition, "timer", None)):
        seat.begun.add(timer)


def alter(seat: Bearer, old: object, new: object, rule: Cited, text: str | None) -> None:
    """The new one takes the old one's place in the list."""
    seat.change(rule, text, conditions=tuple(new if one is old else one for one in seat.sheet.conditions))


def lift(seat: Bearer, conditions: Collection[object], rule: Cited, text: str | None) -> None:
    """With none to lift, nothing is traced."""
    if conditions:
        seat.change(rule, text, conditions=_without(seat, conditions))


def run_down(
    seat: Bearer,
    condition: Timed,
    elapsed: int,
    rule: Cited,
    *,
    ends: str | None = None,
    goes_on: Callable[[int], str] | None = None,
) -> bool:
    """Whether its time ran out. `ends` is the line to trace if so, and `goes_on` words the time left if not."""
    if condition.time_left is None or (condition.timer and not seat.clock_runs(condition.timer)):
        return False
    if (left := condition.time_left - elapsed) > 0:
        alter(seat, condition, condition.with_time_left(left), rule, goes_on(left) if goes_on else None)
        return False
    lift(seat, [condition], rule, ends)
    return True


def _without(seat: Bearer, gone: Collection[object]) -> tuple[object, ...]:
    return tuple(kept for kept in seat.sheet.conditions if not any(kept is one for one in gone))
