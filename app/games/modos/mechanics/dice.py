"""Die steps, taking half, and the dice that effects add."""

from bisect import bisect_left
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.dice.formula import Dice, Formula, Operation, Value, d
from app.engine.effects import Effects, Tags
from app.games.modos.catalog import DIE_STEPS, TAKE_HALF
from app.games.modos.sheet import ModosSeat, Rules
from app.games.modos.words import spoken


class Stepped(NamedTuple):
    """A die, and what stepping off either end of the ladder adds to it."""

    dice: Dice
    plus: int = 0

    def __str__(self) -> str:
        return f"d{self.dice.sides}{self.plus:+}" if self.plus else f"d{self.dice.sides}"


@lru_cache(maxsize=128)
def dice_of(die: str) -> Dice:
    return d(int(die[1:]))


def rung(rules: Rules, die: str) -> int:
    """The die's place on the ladder. One that is not on it counts as the next larger."""
    ladder = rules.rule(DIE_STEPS).ladder
    return min(bisect_left(ladder, dice_of(die).sides, key=lambda step: dice_of(step).sides), len(ladder) - 1)


def stepped(rules: Rules, die: str, steps: int) -> Stepped:
    if not steps:
        return Stepped(dice_of(die))
    ladder, wanted = rules.rule(DIE_STEPS).ladder, rung(rules, die) + steps
    reached = min(max(wanted, 0), len(ladder) - 1)
    return Stepped(dice_of(ladder[reached]), wanted - reached)


def half(formula: Formula) -> int:
    return _worth(formula, lambda sides: sides // 2) // 1


@lru_cache(maxsize=256)
def average(formula: Formula) -> float:
    return float(_worth(formula, lambda sides: Fraction(sides + 1, 2)))


def _worth(formula: Formula, each: Callable[[int], Value]) -> Value:
    if isinstance(formula, Operation):
        return formula.apply([_worth(operand, each) for operand in formula.operands])
    if isinstance(formula, Dice):
        kept = len(formula.keep.kept([0] * formula.count)) if formula.keep else formula.count
        return kept * each(formula.sides)
    return formula.value


def roll_or_half(seat: ModosSeat, formula: Formula, purpose: str, plus: int = 0, *, halved: bool) -> int:
    if not halved:
        return seat.roll(formula, purpose, plus)
    seat.note(TAKE_HALF, f"Takes half on the {purpose} roll: {half(formula)}")
    return half(formula) + plus


def extra_dice(seat: ModosSeat, effects: Effects, target: str, tags: Tags, purpose: str) -> int:
    """Make every roll that the effects add to a target."""
    total = 0
    for effect in effects.each("roll", target, tags):
        if effect.dice:
            total += (rolled := seat.roll(effect.dice, purpose))
            seat.note(effect.rule, f"{effect.name}: {spoken(target)} {rolled:+}")
    return total
