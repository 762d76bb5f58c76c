"""The dice as a rule sees them, and the real ones."""

from collections import defaultdict, deque
from typing import Annotated, NamedTuple, Protocol

from pydantic import WithJsonSchema

from app.common import limits
from app.common.errors import DiceNeeded, Invalid, LimitExceeded
from app.common.models import Report
from app.dice.formula import Formula, Value, whole
from app.dice.sources import Source
from app.dice.throw import Die, Throw

Total = Annotated[int | float, WithJsonSchema({"type": "number"})]


class RollSpec(NamedTuple):
    """A roll that a rule asks for."""

    id: str
    purpose: str
    formula: Formula
    modifier: int = 0
    actor: str | None = None


class Roll(Report):
    """One roll, and every die in it."""

    id: str
    """Names this roll in `spends`, `dice.rolls` and amendments. The same call gives the same ids."""
    actor: str | None
    """The request's name for whoever rolled."""
    purpose: str
    """What it was rolled for."""
    notation: str
    """The dice and the modifier, as notation that needs no dialect."""
    modifier: int
    """The part of the total that comes from the sheet and the situation."""
    total: Total
    """Whole, except in the `roll20` and `foundry` dialects, which keep fractions."""
    dice: list[Die]
    """Every die, dropped ones too, in the order rolled."""
    faces: list[int]
    """The faces that this roll drew. A reroll of one die draws fewer than it shows."""


class DiceRoller(Protocol):
    """What rules roll with: a `Roller` in play, an `Explorer` for odds."""

    def roll(self, spec: RollSpec) -> int: ...

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        """The total of roll `of`, with that one die rolled afresh."""


class FirstRoll(Exception):
    """A rule got as far as rolling."""


class NoDice:
    """Stops a rule at its first roll."""

    def roll(self, spec: RollSpec) -> int:
        raise FirstRoll

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        raise FirstRoll


class Roller:
    """Rolls with faces from a source, and keeps the record."""

    def __init__(self, source: Source) -> None:
        self.rolls: list[Roll] = []
        self.faces: list[int] = []
        self._source = source

    def roll(self, spec: RollSpec) -> int:
        return int(self.throw(_rounded_down(spec)))

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        dice = next(roll.dice for roll in self.rolls if roll.id == of)
        if die >= len(dice):
            raise Invalid(f"Roll '{of}' has {len(dice)} dice, counted from 0, so no die {die}.", at="/spends")
        held: dict[int, deque[int]] = defaultdict(deque)
        for index, other in enumerate(dice):
            if index < die or other.origin != dice[die].origin:
                held[other.origin].append(other.face)
        return int(self.throw(_rounded_down(spec), held))

    def throw(self, spec: RollSpec, held: dict[int, deque[int]] | None = None) -> Value:
        first = len(self.faces)

        def draw(sides: int, origin: int) -> int:
            return held[origin].popleft() if held and held.get(origin) else self._draw(sides, spec)

        throw = Throw(spec.formula, draw)
        total = throw.total + spec.modifier
        self._record(spec, total, throw.dice, self.faces[first:])
        return total

    def _draw(self, sides: int, spec: RollSpec) -> int:
        if len(self.faces) == limits.DICE:
            raise LimitExceeded(f"A request is limited to {limits.DICE:,} dice.")
        try:
            self.faces.append(face := self._source.face(sides, spec.id, spec.purpose))
        except DiceNeeded as needed:
            needed.next_die.actor = spec.actor
            raise
        return face

    def _record(self, spec: RollSpec, total: Value, dice: list[Die], faces: list[int]) -> None:
        roll_id, purpose, formula, modifier, actor = spec
        notation = f"{formula.text}{modifier:+}" if modifier else formula.text
        self.rolls.append(
            Roll(
                id=roll_id,
                actor=actor,
                purpose=purpose,
                notation=notation,
                modifier=modifier,
                total=as_total(total),
                dice=dice,
                faces=faces,
            )
        )


def _rounded_down(spec: RollSpec) -> RollSpec:
    """A rule works in whole numbers, and the record of its roll must show the one that it used."""
    formula = whole(spec.formula)
    return spec if formula is spec.formula else spec._replace(formula=formula)


def as_total(value: Value) -> int | float:
    if not -limits.LARGEST_NUMBER <= value <= limits.LARGEST_NUMBER:
        raise LimitExceeded(f"A total is limited to {limits.LARGEST_NUMBER:,}.")
    if type(value) is int:
        return value
    return int(value) if value.denominator == 1 else float(value)
