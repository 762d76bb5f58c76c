"""One budget for the work and the output of a call.

The engine charges it wherever a rule looks at effects, changes a sheet, rolls or writes in the trace. A rule can do
little else, so this bounds every action of every game. A step is about a microsecond, or some bytes of the answer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from app.common import limits
from app.common.errors import LimitExceeded

BYTES_A_STEP = 16


@dataclass(slots=True)
class Meter:
    most: int
    steps: int = 0


class TooMuchWork(BaseException):
    """Code that tries something and shrugs off its errors must not shrug off this."""


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


def charge(steps: int) -> None:
    if meter := _meter.get():
        meter.steps += steps
        if meter.steps > meter.most:
            raise TooMuchWork


@contextmanager
def metered() -> Iterator[Meter]:
    """Inside another, as a batch's calls are, it draws on that one's budget."""
    if outer := _meter.get():
        yield outer
        return
    token = _meter.set(meter := Meter(limits.WORK))
    try:
        yield meter
    except TooMuchWork:
        raise LimitExceeded(
            f"A call is limited to {limits.WORK:,} steps of work, its answer included. "
            "Use fewer actors, effects or calls, or less time at once."
        ) from None
    finally:
        _meter.reset(token)


@contextmanager
def capped(steps: int, what: str) -> Iterator[None]:
    """A bound on one piece of work, in a call or out of one. A call is charged for it too."""
    token = _meter.set(meter := Meter(steps))
    try:
        yield
    except TooMuchWork:
        raise LimitExceeded(f"{what} is limited to {steps:,} steps of work.") from None
    finally:
        _meter.reset(token)
        charge(meter.steps)


@contextmanager
def unmetered() -> Iterator[None]:
    """For work that is no call's own, such as opening a ruleset."""
    token = _meter.set(None)
    try:
        yield
    finally:
        _meter.reset(token)
