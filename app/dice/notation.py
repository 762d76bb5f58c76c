"""Reading dice notation into a formula."""

import unicodedata
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from app.common import limits
from app.common.errors import InvalidNotation, LimitExceeded
from app.dice.formula import Dice, Formula, Number, Operation, Value, dice_in
from app.dice.modifiers import WORDS, Dialect, Unreadable, keeping, modified

# A modifier touches its dice: "1d6 d8" is an error, not 1d6 dropping eight.
_GRAMMAR = r"""
?start: sum | sum COMPARE sum -> binary
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product TIMES signed -> binary
?signed: labelled | MINUS signed -> negative | PLUS signed -> positive
?labelled: atom | atom LABEL
?atom: amount
    | [amount] DIE MODIFIER* -> dice
    | FUNCTION "(" sum ")" -> function
    | "{" sum ("," sum)* "}" [MODIFIER] -> group
    | "(" sum ("," sum)+ ")" [MODIFIER] -> group
?amount: NUMBER -> number | "(" start ")"

DIE: /d(\d+|%%|f)/i
MODIFIER.2: /(?<!\s)((%(words)s)(<=|>=|<|>|=)?\d*%(bare)s)/i
FUNCTION: /floor|ceil|round|trunc|abs/i
COMPARE: /<=|>=|==|<|>|=/
TIMES: /\/\/|[*\/%%]/
PLUS: "+"
MINUS: "-"
LABEL: /\[[^\[\]\x00-\x1f\x7f\ud800-\udfff]+\]/
NUMBER: /[0-9]+/
%%ignore /\s+/
"""
_LOOKALIKES = dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-") | {"\u00d7": "*", "\u00f7": "/"}
_LARGEST_LITERAL = 1_000_000_000


@lru_cache(maxsize=1024)
def parse(text: str, dialect: Dialect | None = None) -> Formula:
    if len(text) > limits.NOTATION_LENGTH:
        raise LimitExceeded(f"Notation is limited to {limits.NOTATION_LENGTH} characters.")
    if max(accumulate((c in "({") - (c in ")}") for c in _plain(text)), default=0) > limits.NESTING:
        raise LimitExceeded(f"Brackets are limited to a depth of {limits.NESTING}.")
    return reread(text, dialect)


def reread(text: str, dialect: Dialect | None = None) -> Formula:
    """For notation that we wrote, which may be longer than the text that it came from."""
    try:
        tree = _parser(compares_sums=dialect == "avrae").parse(_plain(text))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise InvalidNotation(f"At position {len(text) + 1}: the notation stops short.") from None
        at = error.pos_in_stream or 0
        raise InvalidNotation(f"At position {at + 1}: {text[at]!r} does not belong here.") from None
    formula = _Reader(text, dialect).read(tree)
    if sum(dice.count for dice in dice_in(formula)) > limits.DICE:
        raise LimitExceeded(f"A request is limited to {limits.DICE:,} dice.")
    return formula


@cache
def _parser(compares_sums: bool) -> Lark:
    bare = "" if compares_sums else r"|(<=|>=|<|>|=)\d+"
    return Lark(_GRAMMAR % {"words": WORDS, "bare": bare}, parser="lalr", propagate_positions=True)


def _plain(text: str) -> str:
    """Typographic signs and full-width forms as ASCII, one for one so that positions hold."""
    return "".join(
        unicodedata.normalize("NFKC", c) if "\uff01" <= c <= "\uff5e" else _LOOKALIKES.get(c, c) for c in text
    )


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
        # A long sum is a deep tree, so walk its left spine with a loop.
        spine = [(sign, right)]
        while left.data == "binary":
            children: list[Any] = left.children
            left = children[0]
            spine.append((children[1], children[2]))
        formula = self.read(left)
        for sign, right in reversed(spine):
            formula = Operation("=" if sign == "==" else str(sign), (formula, self.read(right)))
        if len(spine) > 100:
            raise LimitExceeded("Notation is limited to 100 operations in a row.")
        return formula

    def negative(self, sign: Token, operand: Tree[Token]) -> Formula:
        return Operation("neg", (self.positive(sign, operand),))

    def positive(self, sign: Token, operand: Tree[Token]) -> Formula:
        if operand.data in ("negative", "positive") and operand.meta.start_pos == sign.end_pos:
            raise _error(operand, "there are too many signs in a row")
        return self.read(operand)

    def labelled(self, atom: Tree[Token], label: Token) -> Formula:
        return replace(self.read(atom), label=self.text[label.start_pos : label.end_pos][1:-1])

    def function(self, name: Token, operand: Tree[Token]) -> Formula:
        return Operation(name.lower(), (self.read(operand),))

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
        size = die[1:].lower()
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
        count = _constant(formula)
        if count < 0 or count != int(count):
            raise _error(amount, f"{count} is not a number of dice")
        return int(count)

    def _tens(self, count: int, modifiers: tuple[Token, ...]) -> Formula:
        """Avrae's d% shows 0, 10 ... 90."""
        if modifiers:
            raise _error(modifiers[0], "d% takes no modifiers in avrae")
        return Operation("*", (Operation("-", (Dice(count, 10), Number(count))), Number(10)))


def _constant(formula: Formula) -> Value:
    if isinstance(formula, Operation):
        return formula.apply([_constant(operand) for operand in formula.operands])
    assert isinstance(formula, Number)
    return formula.value
