"""The functions that an expression can call."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from app.common.errors import Invalid
from app.common.work import charge
from app.dice.formula import Dice, Formula, Operation
from app.games.defined.checking import Mistake
from app.games.defined.frames import Code, Frame, bounded
from app.games.defined.value_types import BOOL, DICE, INT, TEXT, Type, list_of

_ANY_LIST, _ANY_MAP = Type("list"), Type("map")
_NUMBERS, _TESTS = list_of(INT), list_of(BOOL)


class Function(NamedTuple):
    takes: tuple[Type, ...]
    gives: Type
    apply: Callable[..., Any]


def _of_some(pick: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def picked(numbers: Any) -> Any:
        if not numbers:
            raise Invalid(f"The game's rules ask for the {pick.__name__} of an empty list.")
        return pick(numbers)

    return picked


def _multiplied(dice: Formula, times: int) -> Formula:
    """Its numbers stay as they are. `roll` checks the result."""
    charge(len(dice.text))
    if isinstance(dice, Operation):
        return replace(dice, operands=tuple(_multiplied(one, times) for one in dice.operands))
    return replace(dice, count=bounded(dice.count * max(0, int(times)))) if isinstance(dice, Dice) else dice


FUNCTIONS = {
    "min": Function((_NUMBERS,), INT, _of_some(min)),
    "max": Function((_NUMBERS,), INT, _of_some(max)),
    "sum": Function((_NUMBERS,), INT, lambda numbers: bounded(sum(numbers))),
    "abs": Function((INT,), INT, abs),
    "count": Function((_TESTS,), INT, sum),
    "any": Function((_TESTS,), BOOL, any),
    "all": Function((_TESTS,), BOOL, all),
    "len": Function((_ANY_LIST,), INT, len),
    "sorted": Function((_NUMBERS,), _NUMBERS, lambda numbers: tuple(sorted(numbers))),
    "keys": Function((_ANY_MAP,), list_of(TEXT), tuple),
    "multiplied": Function((DICE, INT), DICE, _multiplied),
}


def call(name: str, arguments: Sequence[Code]) -> Code:
    takes, gives, apply = FUNCTIONS[name]
    runs = [one.run for one in arguments]
    if name in ("min", "max") and len(arguments) > 1 and all(one.type.form == "int" for one in arguments):
        return Code(INT, lambda frame: apply([run(frame) for run in runs]))
    if len(takes) != len(arguments) or not all(map(_fits, takes, arguments)):
        given = " and ".join(str(one.type) for one in arguments) or "nothing"
        raise Mistake(f"{name}() takes {' and '.join(map(str, takes))}. Here it has {given}.")

    def called(frame: Frame) -> Any:
        values = [run(frame) for run in runs]
        charge(len(values[0]) if isinstance(values[0], tuple | dict) else 0)
        return apply(*values)

    return Code(gives, called)


def _fits(wanted: Type, argument: Code) -> bool:
    return wanted.form == argument.type.form if wanted in (_ANY_LIST, _ANY_MAP) else wanted.takes(argument.type)
