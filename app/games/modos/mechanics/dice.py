"""Taking half, and the dice that effects add."""

from collections.abc import Callable
from fractions import Fraction

from app.dice.formula import Dice, Formula, Operation, Value
from app.engine.effects import Tags
from app.engine.mechanics.traits import Traits
from app.games.modos.rules import handles
from app.games.modos.rules.names import spoken
from app.games.modos.sheet import ModosSeat


def half(formula: Formula) -> int:
    return _worth(formula, lambda sides: sides // 2) // 1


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
    seat.note(handles.TAKE_HALF, f"Takes half on the {purpose} roll: {half(formula)}")
    return half(formula) + plus


def extra_dice(seat: ModosSeat, own: Traits, target: str, tags: Tags, purpose: str, *, halved: bool = False) -> int:
    """Make every roll that the effects add to a target."""
    total = 0
    for effect in own.each("roll", target, tags):
        if effect.dice:
            total += (rolled := roll_or_half(seat, effect.dice, purpose, halved=halved))
            seat.note(effect.rule, f"{effect.name}: {spoken(target)} {rolled:+}")
    return total
