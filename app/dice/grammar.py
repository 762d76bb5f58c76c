"""The grammar of dice notation, and the formula that each of its parts stands for."""

from dataclasses import replace
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from app.common import limits
from app.common.errors import InvalidNotation, LimitExceeded
from app.dice.formula import Dice, Formula, Number, Operation, constant, dice_in
from app.dice.modifiers import WORDS, Dialect, Unreadable, keeping, modified

# A modifier touches its dice: "1d6 d8" is an error, not 1d6 dropping eight.
_GRAMMAR = r"""
?start: sum | sum COMPARE sum -> binary
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product TIMES signed -> binary
?signed: labelled | MINUS labelled -> negative | "+" labelled
?labelled: atom | atom LABEL
?atom: amount
    | [amount] DIE MODIFIER* -> dice
    | FUNCTION "(" start ")" -> function
    | "{" start ("," start)* "}" [MODIFIER] -> group
    | "(" start ("," start)+ ")" [MODIFIER] -> group
?amount: NUMBER -> number | "(" start ")"

DIE: /d([0-9]+|%%|f)/
MODIFIER.2: /(?<!\s)((%(words)s)((<=|>=|<|>|=)(-?[0-9]+)?|[0-9]*)%(bare)s)/
FUNCTION: /floor|ceil|round|trunc|abs/
COMPARE: /<=|>=|==|<|>|=/
TIMES: /\/\/|[*\/%%]/
PLUS: "+"
MINUS: "-"
LABEL: /\[[^\[\]\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+\]/
NUMBER: /[0-9]+/
%%ignore /\s+/
"""
_LARGEST_LITERAL = 1_000_000_000
_ROLL20_SIGNS = {"<": "<=", ">": ">="}


def read(text: str, plain: str, dialect: Dialect | None) -> Formula:
    """`plain` is `text` in lower-case ASCII."""
    try:
        tree = _parser(compares_sums=dialect == "avrae").parse(plain)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise InvalidNotation(f"At position {len(text) + 1}: the notation stops short.") from None
        at = error.pos_in_stream or 0
        raise InvalidNotation(f"At position {at + 1}: {text[at]!r} does not belong here.") from None
    return _Reader(text, dialect).read(tree)


@cache
def _parser(compares_sums: bool) -> Lark:
    bare = "" if compares_sums else r"|(<=|>=|<|>|=)[0-9]+"
    return Lark(_GRAMMAR % {"words": WORDS, "bare": bare}, parser="lalr", propagate_positions=True)


def _error(where: Tree[Token] | Token, message: object) -> InvalidNotation:
    at = where.start_pos if isinstance(where, Token) else where.meta.start_pos
    return InvalidNotation(f"At position {(at or 0) + 1}: {message}.")


class _Reader:
    """One method for each of the grammar's aliases."""

    def __init__(self, text: str, dialect: Dialect | None) -> None:
        self.text = text
        self.dialect = dialect

    def read(self, tree: Tree[Token]) -> Formula:
        formula: Formula = getattr(self, tree.data)(*tree.children)
        return formula

    def number(self, digits: Token) -> Formula:
        if int(digits) > _LARGEST_LITERAL:
            raise LimitExceeded(f"A number in notation is limited to {_LARGEST_LITERAL:,}.")
        return Number(int(digits))

    def binary(self, left: Tree[Token], sign: Token, right: Tree[Token]) -> Formula:
        name = "=" if sign == "==" else str(sign)
        if self.dialect == "roll20":
            name = _ROLL20_SIGNS.get(name, name)
        return Operation(name, (self.read(left), self.read(right)))

    def negative(self, sign: Token, operand: Tree[Token]) -> Formula:
        return Operation("neg", (self.read(operand),))

    def labelled(self, atom: Tree[Token], label: Token) -> Formula:
        formula = self.read(atom)
        if formula.label:
            raise _error(label, "this already has a label")
        return replace(formula, label=self.text[label.start_pos : label.end_pos][1:-1])

    def function(self, name: Token, operand: Tree[Token]) -> Formula:
        return Operation(str(name), (self.read(operand),))

    def group(self, *parts: Any) -> Formula:
        *members, modifier = parts
        try:
            keep = keeping(modifier, self.dialect) if modifier else None
        except Unreadable as error:
            raise _error(modifier, error) from None
        if keep and len(members) == 1:
            raise _error(modifier, "keeping needs a group of two or more")
        return Operation("group", tuple(map(self.read, members)), keep)

    def dice(self, amount: Tree[Token] | None, die: Token, *modifiers: Token) -> Formula:
        count = 1 if amount is None else self._count(amount)
        size = die[1:]
        if size == "%" and self.dialect == "avrae":
            return self._tens(count, modifiers)
        sides = {"%": 100, "f": 3}.get(size) or int(size)
        if sides == 0:
            raise _error(die, "a die needs at least one side")
        if sides > limits.SIDES:
            raise LimitExceeded(f"A die is limited to {limits.SIDES:,} sides.")
        dice = Dice(count, sides, fate=size == "f")
        for modifier in modifiers:
            try:
                dice = modified(dice, modifier, self.dialect)
            except Unreadable as error:
                raise _error(modifier, error) from None
        return dice

    def _count(self, amount: Tree[Token]) -> int:
        formula = self.read(amount)
        if dice_in(formula):
            raise _error(amount, "the number of dice cannot itself be rolled")
        count = constant(formula)
        if count < 0 or count != int(count):
            raise _error(amount, f"{count} is not a number of dice")
        return int(count)

    def _tens(self, count: int, modifiers: tuple[Token, ...]) -> Formula:
        """Avrae's d% shows 0, 10 ... 90."""
        if modifiers:
            raise _error(modifiers[0], "d% takes no modifiers in avrae")
        return Operation("*", (Operation("-", (Dice(count, 10), Number(count))), Number(10)))
