"""The game's dice, which all have six sides."""

from typing import NamedTuple

from app.common import limits
from app.common.errors import LimitExceeded
from app.dice.formula import Dice, d

D6 = d(6)


def within_dice_limit(count: int) -> int:
    if count > limits.DICE:
        raise LimitExceeded(f"A request is limited to {limits.DICE:,} dice.")
    return count


def d6s(count: int) -> Dice:
    return D6 if count == 1 else d(6, within_dice_limit(count))


class Rolled(NamedTuple):
    total: int
    natural: int
    """The dice alone."""
    plus: int

    def adding(self, theirs: int) -> "Rolled":
        """With a number from another's sheet. It is kept out of the logged roll, which would give it away."""
        return Rolled(self.total + theirs, self.natural, self.plus + theirs) if theirs else self
