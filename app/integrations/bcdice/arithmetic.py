"""Sums, counted dice and calculations.

BCDice's notation is not a dialect of ours: each division rounds, with a suffix to say which way, and the
reply repeats the expression with each term's faces in it.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from app.common.errors import InvalidNotation
from app.dice.formula import COMPARISONS, OPERATIONS, Keep
from app.dice.roller import as_total
from app.integrations.bcdice.command import FAILURE, SUCCESS, NotACommand, Rands, Reply, stages

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

_GRAMMAR = r"""
start: sum [COMPARE sum] -> total
    | pool ("+" pool)* [COMPARE sum] -> count
    | "C" sum -> calculation
pool: amount "B" amount
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product TIMES signed -> binary | product "/" signed [ROUNDING] -> division
?signed: term | MINUS term -> negative | "+" term
?term: amount | [amount] "D" [amount] [KEEP [amount]] -> dice
amount: NUMBER -> number | "(" sum ")" -> brackets

COMPARE: /<=|=<|>=|=>|<>|!=|==|<|>|=/
KEEP: /[KD][HL]/
ROUNDING: /[CURF]/
PLUS: "+"
MINUS: "-"
TIMES: "*"
NUMBER: /[0-9]+/
"""
_SPELLINGS = {"=<": "<=", "=>": ">=", "!=": "<>", "==": "="}
_COMPARISONS = COMPARISONS | {"<>": operator.ne}
_ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "": math.floor,
    "F": math.floor,
    "C": math.ceil,
    "U": math.ceil,
    "R": lambda value: math.trunc(value + Fraction(1 if value > 0 else -1, 2)),
}


def evaluate(word: str, rands: Rands) -> Reply:
    """`word` is in capitals."""
    from lark import UnexpectedInput

    try:
        tree = _parser().parse(word)
    except UnexpectedInput:
        raise NotACommand from None
    reply: Reply = getattr(_Evaluator(rands), tree.data)(*tree.children)
    return reply


@cache
def _parser() -> Lark:
    from lark import Lark  # not before the first command, to keep it out of start-up

    return Lark(_GRAMMAR, parser="lalr")


class _Part(NamedTuple):
    value: int
    written: str
    rolled: str
    """As written, with each term's total and faces in its place: `13[6,7]+1`."""


class _Evaluator:
    """One method for each of the grammar's aliases."""

    def __init__(self, rands: Rands) -> None:
        self._rands = rands

    def total(self, expression: Tree[Token], sign: Token | None, target: Tree[Token] | None) -> Reply:
        part = self._part(expression)
        if part.rolled == part.written:
            raise NotACommand  # a number in chat
        is_one_die = part.rolled == f"{part.value}[{part.value}]"
        working = [part.value] if is_one_die else [part.rolled, part.value]
        if sign is None or target is None:
            return Reply(stages(f"({part.written})", *working))
        test, passes = self._test(sign, target)
        success = passes(part.value)
        text = stages(f"({part.written}{test})", *working, SUCCESS if success else FAILURE)
        return Reply(text, success=success, failure=not success)

    def count(self, *parts: Any) -> Reply:
        *pools, sign, target = parts
        sizes = [(self._constant(pool.children[0]), self._constant(pool.children[1])) for pool in pools]
        written = "+".join(f"{count}B{sides}" for count, sides in sizes)
        faces = [face for count, sides in sizes for face in self._rands.faces(count, sides)]
        shown = ",".join(map(str, faces))
        if sign is None:
            return Reply(stages(f"({written})", shown))
        test, passes = self._test(sign, target)
        return Reply(stages(f"({written}{test})", shown, f"成功数{sum(map(passes, faces))}"))

    def calculation(self, expression: Tree[Token]) -> Reply:
        part = self._part(expression)
        if part.rolled != part.written:
            raise NotACommand
        return Reply(stages(f"C{part.written}", part.value))

    def number(self, digits: Token) -> _Part:
        return _Part(int(digits), str(int(digits)), str(int(digits)))

    def brackets(self, inner: Tree[Token]) -> _Part:
        part = self._part(inner)
        return _Part(part.value, f"({part.written})", f"({part.rolled})")

    def negative(self, sign: Token, operand: Tree[Token]) -> _Part:
        part = self._part(operand)
        return _Part(-part.value, f"-{part.written}", f"-{part.rolled}")

    def binary(self, left: Tree[Token], sign: Token, right: Tree[Token]) -> _Part:
        a, b = self._part(left), self._part(right)
        value = int(OPERATIONS[sign](a.value, b.value))
        return _Part(value, f"{a.written}{sign}{b.written}", f"{a.rolled}{sign}{b.rolled}")

    def division(self, left: Tree[Token], right: Tree[Token], rounding: Token | None) -> _Part:
        a, b, way = self._part(left), self._part(right), rounding or ""
        if b.value == 0:
            raise InvalidNotation("The command divides by zero.")
        value = _ROUNDINGS[way](Fraction(a.value, b.value))
        return _Part(value, f"{a.written}/{b.written}{way}", f"{a.rolled}/{b.rolled}{way}")

    def dice(self, *parts: Any) -> _Part:
        how_many, how_large, way, kept = parts
        if how_many is None and (how_large is None or self._constant(how_large) == 66):
            raise NotACommand  # D66 is two dice read as digits, and takes no arithmetic
        count, sides, number = self._constant(how_many, 1), self._constant(how_large, 6), self._constant(kept, 1)
        if number < 0:
            raise InvalidNotation("The number of dice to keep or drop cannot be negative.")
        faces = counted = self._rands.faces(count, sides)
        if way:
            faces.sort()
            counted = [faces[index] for index in Keep(number, highest=way[1] == "H", drop=way[0] == "D").kept(faces)]
        written = f"{count}D{sides}{way}{number}" if way else f"{count}D{sides}"
        return _Part(sum(counted), written, f"{sum(counted)}[{','.join(map(str, faces))}]")

    def _part(self, tree: Tree[Token]) -> _Part:
        part: _Part = getattr(self, tree.data)(*tree.children)
        as_total(part.value)  # refuses a number past the limit
        return part

    def _constant(self, tree: Tree[Token] | None, default: int = 0) -> int:
        if tree is None:
            return default
        part = self._part(tree)
        if part.rolled != part.written:
            raise NotACommand
        return part.value

    def _test(self, sign: Token, target: Tree[Token]) -> tuple[str, Callable[[int], bool]]:
        name, number = _SPELLINGS.get(sign, str(sign)), self._constant(target)
        return f"{name}{number}", lambda value: _COMPARISONS[name](value, number)
