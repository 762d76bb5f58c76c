"""A rolled number that nobody has looked at yet."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Protocol

Weights = tuple[tuple[int, int], ...]


class Oracle(Protocol):
    def ask(self, number: Unknown, question: Callable[[int], int] | None) -> int:
        """The answer to a question about the number, or with no question the number itself."""


class Unknown:
    """Stands in for an `int` while odds are computed: a constant plus multiples of some rolls.

    Adding and subtracting keep it unknown. A comparison splits the computation in two. Any other use
    splits it once for each value. So a rule is written with plain integers and pays only for what it asks.
    """

    __slots__ = ("constant", "oracle", "rolls")

    def __init__(self, oracle: Oracle, rolls: Weights, constant: int) -> None:
        self.oracle = oracle
        self.rolls = rolls
        self.constant = constant

    def __add__(self, other: int | Unknown) -> Unknown:
        if not isinstance(other, Unknown):
            return Unknown(self.oracle, self.rolls, self.constant + other)
        rolls = dict(self.rolls)
        for roll, times in other.rolls:
            rolls[roll] = rolls.get(roll, 0) + times
        return Unknown(self.oracle, tuple(r for r in rolls.items() if r[1]), self.constant + other.constant)

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int | Unknown):
            return int(self) * other
        by = int(other)
        return Unknown(self.oracle, tuple((roll, n * by) for roll, n in self.rolls if by), self.constant * by)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Unknown:
        return Unknown(self.oracle, tuple((roll, -times) for roll, times in self.rolls), -self.constant)

    def __sub__(self, other: int | Unknown) -> Unknown:
        return self + -other

    def __rsub__(self, other: int) -> Unknown:
        return -self + other

    def _compare(self, other: int | Unknown, from_zero: Callable[[int], bool]) -> bool:
        return bool(self.oracle.ask(self - other, from_zero))

    # Each question is asked of zero, so it reads backwards: `x < 0` is `0 > x`.
    def __lt__(self, other: int | Unknown) -> bool:
        return self._compare(other, (0).__gt__)

    def __le__(self, other: int | Unknown) -> bool:
        return self._compare(other, (0).__ge__)

    def __gt__(self, other: int | Unknown) -> bool:
        return self._compare(other, (0).__lt__)

    def __ge__(self, other: int | Unknown) -> bool:
        return self._compare(other, (0).__le__)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Unknown) and self._compare(other, operator.not_)

    def __bool__(self) -> bool:
        return not self._compare(0, operator.not_)

    def __abs__(self) -> Unknown:
        return -self if self < 0 else self

    def __floordiv__(self, other: int | Unknown) -> int:
        divisor = int(other)
        return self.oracle.ask(self, lambda value: value // divisor)

    def __mod__(self, other: int | Unknown) -> Unknown:
        return self - self // other * int(other)

    def __divmod__(self, other: int | Unknown) -> tuple[int, Unknown]:
        return self // other, self % other

    def __rfloordiv__(self, other: int) -> int:
        return other // int(self)

    def __rmod__(self, other: int) -> int:
        return other % int(self)

    def __index__(self) -> int:
        return self.oracle.ask(self, None)

    def __hash__(self) -> int:
        return hash(int(self))

    def __format__(self, spec: str) -> str:
        """Trace text is thrown away while odds are computed, so writing it must not count as looking."""
        return "?"

    def __repr__(self) -> str:
        return "?"
