"""Reading dice notation into a formula, within the limits."""

import re
from functools import lru_cache
from itertools import accumulate

from app.common import limits
from app.common.errors import LimitExceeded
from app.dice.formula import Formula, dice_in
from app.dice.grammar import read
from app.dice.modifiers import Dialect

_LABEL = re.compile(r"\[[^\[\]]*\]")

# One character for one, so that positions hold. Labels are read from the text as it was written.
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
_CAPITALS = {chr(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
_SIGNS = dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-") | {"\u00d7": "*", "\u00f7": "/"}
_PLAIN = str.maketrans(_FULL_WIDTH | _CAPITALS | _SIGNS)


@lru_cache(maxsize=1024)
def parse(text: str, dialect: Dialect | None = None) -> Formula:
    if len(text) > limits.NOTATION_LENGTH:
        raise LimitExceeded(f"Notation is limited to {limits.NOTATION_LENGTH} characters.")
    depths = accumulate((c in "({") - (c in ")}") for c in _LABEL.sub("", plain(text)))
    if max(depths, default=0) > limits.NESTING:
        raise LimitExceeded(f"Brackets are limited to a depth of {limits.NESTING}.")
    formula = reread(text, dialect)
    if sum(dice.count for dice in dice_in(formula)) > limits.DICE:
        raise LimitExceeded(f"A request is limited to {limits.DICE:,} dice.")
    return formula


def reread(text: str, dialect: Dialect | None = None) -> Formula:
    """For notation that we wrote, which may be longer than the text that it came from."""
    return read(text, plain(text), dialect)


def plain(text: str) -> str:
    """Capitals, typographic signs and full-width forms as lower-case ASCII."""
    return text.translate(_PLAIN)
