"""The forms that every game accepts for ideas that each names in its own way."""

from typing import Annotated, Any, Literal

from app.common.models import AnyCase, Count
from app.engine.fields import DiceText
from app.engine.table import Table

DifficultyWord = Literal["easy", "routine", "challenging", "hard", "extreme"]
NamedDifficulty = Annotated[DifficultyWord, AnyCase]
Healing = Count | DiceText


def healing_of(table: Table[Any, Any], amount: Healing) -> int:
    return amount if isinstance(amount, int) else max(0, table.roll(amount, "healing"))
