"""What a roll is, as an immutable tree. `str()` of any node is notation that needs no dialect."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from functools import cached_property, lru_cache

from app.common import limits
from app.common.errors import InvalidNotation, LimitExceeded

Value = int | Fraction
NO_FACES = range(0)
# The most that one die can be worth. Compounded dice pass their sides, so "7 or more" runs beyond this.
HIGHEST = limits.SIDES * limits.DICE


class Explosion(Enum):
    JOIN = "the new die joins the pool, and may explode too"
    ONCE = "the new die joins the pool, and does not explode"
    COMPOUND = "the new die adds to the one that exploded"
    KEPT = "dice are kept first, and then the kept ones explode"
    AGAIN = "dice are kept first, and if one explodes they are all thrown and kept again"


@dataclass(frozen=True)
class Keep:
    """Keep, or drop, so many of the highest or lowest."""

    number: int
    highest: bool = True
    drop: bool = False

    def kept(self, values: Sequence[Value]) -> list[int]:
        """The indexes that stay. Of equal values, the earlier stays."""
        size = max(0, len(values) - self.number) if self.drop else self.number
        return sorted(range(len(values)), key=values.__getitem__, reverse=self.highest != self.drop)[:size]

    def __str__(self) -> str:
        return f"{'d' if self.drop else 'k'}{'h' if self.highest else 'l'}{self.number}"


@dataclass(frozen=True)
class Dice:
    """A number of like dice. Each die is rerolled, then explodes; then dice are kept; then summed or counted."""

    count: int
    sides: int
    fate: bool = False
    reroll: range = NO_FACES
    reroll_once: bool = False
    explode: range = NO_FACES
    explosion: Explosion = Explosion.JOIN
    at_least: int | None = None
    at_most: int | None = None
    only: range | None = None
    """Dice that show any other value are dropped."""
    keep: Keep | None = None
    successes: range | None = None
    """Count the dice that show these values, in place of adding them up."""
    label: str = ""

    @cached_property
    def is_plain(self) -> bool:
        """Whether every die is added, each with its own explosions before the next."""
        in_turn = not self.explode or self.explosion not in (Explosion.KEPT, Explosion.AGAIN)
        return in_turn and self.keep is None and self.only is None and self.successes is None

    @cached_property
    def adds_faces(self) -> bool:
        """Whether its total is just the sum of its faces, with another for each that explodes."""
        return self == Dice(self.count, self.sides, explode=self.explode, label=self.label)

    def worth(self, face: int) -> int:
        value = face - 2 if self.fate else face
        if self.at_least is not None:
            value = max(value, self.at_least)
        return value if self.at_most is None else min(value, self.at_most)

    def score(self, value: int) -> int:
        return value if self.successes is None else int(value in self.successes)

    def __str__(self) -> str:
        return self.text

    @cached_property
    def text(self) -> str:
        explode = ""
        if self.explode:
            marks = {Explosion.ONCE: "!o", Explosion.COMPOUND: "!!", Explosion.AGAIN: "!!"}
            on_top_face = self.explode == range(self.sides, self.sides + 1)
            explode = marks.get(self.explosion, "!") + ("" if on_top_face else comparison(self.explode, self.sides))
        keep = str(self.keep or "")
        parts = [
            f"{self.count}d{'F' if self.fate else self.sides}",
            f"{'ro' if self.reroll_once else 'rr'}{comparison(self.reroll, self.sides)}" if self.reroll else "",
            "" if self.at_least is None else f"min{self.at_least}",
            "" if self.at_most is None else f"max{self.at_most}",
            keep + explode if self.explosion in (Explosion.KEPT, Explosion.AGAIN) else explode + keep,
            "" if self.only is None else f"only{comparison(self.only)}",
            "" if self.successes is None else f"cs{comparison(self.successes)}",
            f"[{self.label}]" if self.label else "",
        ]
        return "".join(parts)


def comparison(values: range, top: int = HIGHEST) -> str:
    """A range that runs to one end of a die, or holds one value: `<=2`, `>=5`, `=6`."""
    if len(values) == 1:
        return f"={values.start}"
    return f"<={values.stop - 1}" if values.start <= 1 and values.stop <= top + 1 else f">={values.start}"


@dataclass(frozen=True)
class Number:
    value: int
    label: str = ""

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        return f"{self.value}[{self.label}]" if self.label else str(self.value)


@dataclass(frozen=True)
class Operation:
    """An operator or function of `OPERATIONS`, or with `keep` a group such as `{1d20, 1d12}kh1`."""

    name: str = field(compare=False)
    operands: tuple[Formula, ...] = field(compare=False)
    keep: Keep | None = field(default=None, compare=False)
    label: str = field(default="", compare=False)
    # Written once and from the leaves up, so that printing, hashing or comparing a long sum never recurses.
    text: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", self._written())

    def apply(self, values: Sequence[Value]) -> Value:
        try:
            value = self._group(values) if self.name == "group" else OPERATIONS[self.name](*values)
        except ZeroDivisionError:
            raise InvalidNotation(f"{self} divides by zero.") from None
        if abs(value.numerator) > limits.LARGEST_NUMBER or value.denominator > limits.LARGEST_NUMBER:
            raise LimitExceeded(f"Each step of the arithmetic is limited to numbers up to {limits.LARGEST_NUMBER:,}.")
        return value

    def _group(self, values: Sequence[Value]) -> Value:
        return sum(values[index] for index in self.keep.kept(values)) if self.keep else sum(values)

    def __str__(self) -> str:
        return self.text

    def _written(self) -> str:
        label = f"[{self.label}]" if self.label else ""
        if self.name == "group":
            return f"{{{','.join(map(str, self.operands))}}}{self.keep or ''}{label}"
        if self.name not in _BINDING:
            return f"{self.name}({self.operands[0]}){label}"
        binding = _BINDING[self.name]
        last = _bracketed(self.operands[-1], binding + 1)
        if self.name == "neg":
            text = f"-{last}"
        else:
            sign = f" {self.name} " if self.name in COMPARISONS else self.name
            text = f"{_bracketed(self.operands[0], max(binding, 1))}{sign}{last}"  # comparisons do not chain
        return f"({text}){label}" if label else text


Formula = Dice | Number | Operation

COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
}
OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "neg": operator.neg,
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": abs,
    **COMPARISONS,
}
_ALWAYS_WHOLE = {"floor", "ceil", "round", "trunc", "//", *COMPARISONS}
_BINDING = dict.fromkeys(COMPARISONS, 0) | {"+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2, "neg": 3}


def _bracketed(formula: Formula, binding: int) -> str:
    loose = isinstance(formula, Operation) and not formula.label and _BINDING.get(formula.name, 9) < binding
    return f"({formula})" if loose else str(formula)


def nodes(formula: Formula) -> Iterator[Formula]:
    """Every node, with dice in the order they are rolled."""
    waiting = [formula]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, Operation):
            waiting += reversed(node.operands)


def dice_in(formula: Formula) -> list[Dice]:
    return [node for node in nodes(formula) if isinstance(node, Dice)]


def constant(formula: Formula) -> Value:
    """The value of a formula that has no dice."""
    if isinstance(formula, Operation):
        return formula.apply([constant(operand) for operand in formula.operands])
    assert isinstance(formula, Number)
    return formula.value


def whole(formula: Formula, rounding: str = "floor") -> Formula:
    """The same formula, rounded if its total could be a fraction."""
    return Operation(rounding, (formula,)) if _may_be_fraction(formula) else formula


def _may_be_fraction(formula: Formula) -> bool:
    if not isinstance(formula, Operation) or formula.name in _ALWAYS_WHOLE:
        return False
    return formula.name == "/" or any(map(_may_be_fraction, formula.operands))


@lru_cache(maxsize=512)
def d(sides: int, count: int = 1) -> Dice:
    """Plain dice: `d(6, 2)` is 2d6."""
    return Dice(count, sides)


@lru_cache(maxsize=512)
def exploding(formula: Formula) -> Formula:
    """The same formula, with each plain die exploding on its top face."""
    if isinstance(formula, Dice) and formula.sides > 1 and not (formula.explode or formula.reroll or formula.fate):
        explosion = Explosion.COMPOUND if formula.keep else Explosion.JOIN
        return replace(formula, explode=range(formula.sides, formula.sides + 1), explosion=explosion)
    if isinstance(formula, Operation):
        return replace(formula, operands=tuple(map(exploding, formula.operands)))
    return formula
