"""The dice of simulated fights."""

from collections.abc import Collection
from math import sqrt

from app.dice.formula import Dice, whole
from app.dice.roller import DiceRoller, RollSpec
from app.dice.sources import Sampled, Source
from app.dice.throw import Throw

_STRIDES = [(sqrt(5) - 1) / 2, *(sqrt(prime) % 1 for prime in (2, 3, 7, 11, 13, 19, 23, 29, 31))]


class Totals:
    """Draws the faces that a `Roller` would, and keeps no record. So no die can be rerolled."""

    def __init__(self, source: Source) -> None:
        self._face = source.face

    def roll(self, spec: RollSpec) -> int:
        face, formula, total = self._face, spec.formula, spec.modifier
        if not (type(formula) is Dice and formula.adds_faces):
            return total + int(Throw(whole(formula), lambda sides, origin: face(sides, "", "")).total)
        for _ in range(formula.count):
            total += (shown := face(formula.sides, "", ""))
            while shown in formula.explode:
                total += (shown := face(formula.sides, "", ""))
        return total

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        raise AssertionError("only a spend rerolls a die")


class Sharing:
    """Gives everyone the same total for the rolls that have these purposes."""

    def __init__(self, dice: DiceRoller, purposes: Collection[str]) -> None:
        self._dice, self._purposes, self.reroll_die = dice, purposes, dice.reroll_die
        self._totals: dict[str, int] = {}

    def roll(self, spec: RollSpec) -> int:
        if spec.purpose not in self._purposes:
            return self._dice.roll(spec)
        if spec.purpose not in self._totals:
            self._totals[spec.purpose] = self._dice.roll(spec)
        return self._totals[spec.purpose]


class Spread(Source):
    """One of a series of sets of faces. Any few of them cover each die evenly, and so give a good average."""

    def __init__(self, number: int) -> None:
        self._number, self._strides = number, iter(_STRIDES)
        self._rest: Source | None = None

    def face(self, sides: int, roll: str, purpose: str) -> int:
        if stride := next(self._strides, None):
            return int((self._number + 0.5) * stride % 1 * sides) + 1
        self._rest = self._rest or Sampled(self._number)
        return self._rest.face(sides, roll, purpose)
