"""What lasts on a sheet from one call to the next."""

from typing import Annotated, Any, Self

from pydantic import StrictBool

from app.common.models import Count, Large, Name, Positive
from app.engine.references import Checked, Flaws, Ref
from app.engine.ruleset import Ruleset
from app.games.common.custom import Remark
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import (
    LASTING,
)


class Condition(Checked):
    """Something that lasts: a state, a spell or a poison."""

    name: Annotated[Name, Ref(*LASTING)]
    """A condition, a spell, or a hazard that lingers."""
    seconds: Large | None = None
    """The time left. With none, the clock does not end it."""
    sustained: StrictBool = False
    """Whether its bearer pays upkeep to keep this spell going when its time is up."""
    strength: Count | None = None
    """The size of a spell's bonus. Default: the spell's own."""
    ward: Positive | None = None
    """The HP left in a protective bubble. Default: the spell's own."""
    note: Remark = None
    """Anything to remember about it."""

    @property
    def timer(self) -> str | None:
        return self.name

    @property
    def time_left(self) -> int | None:
        return self.seconds

    def with_time_left(self, left: int) -> Self:
        return self.but(seconds=left)

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        rule = ruleset.find(LASTING, self.name)
        for field, source in (("sustained", "upkeep"), ("strength", "strength"), ("ward", "ward")):
            if getattr(self, field) and not (isinstance(rule, Spell) and getattr(rule, source)):
                yield (field,), f"'{self.name}' is not a spell with {source}."
