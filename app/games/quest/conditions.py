"""What lasts on a sheet from one call to the next."""

from typing import Self

from app.common.models import Positive
from app.engine.references import Checked
from app.games.common.custom import Remark
from app.games.quest.rules.names import ConditionName


class HeldCondition(Checked):
    """A condition that someone is under."""

    name: ConditionName
    """The condition. One held against a type of monster names it: `afraid:minotaur`."""
    turns: Positive | None = None
    """The turns left, counting this one. Default: as long as the condition's rule says."""
    note: Remark = None
    """Anything to remember about it."""

    @property
    def timer(self) -> str | None:
        return self.name

    @property
    def time_left(self) -> int | None:
        return self.turns

    def with_time_left(self, left: int) -> Self:
        return self.but(turns=left)
