"""What the sheets of all games have in common."""

from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BeforeValidator, StrictBool

from app.common.models import Name
from app.engine.references import Checked
from app.engine.rules import Rule

T = TypeVar("T")

# The default of a current value, such as `hp: Count = FULL`. No caller can send it; `complete` replaces it.
FULL: Any = -1

# For `derived`: accepted on input so that a returned sheet can be sent back, but always worked out afresh.
Recomputed = Annotated[T | None, BeforeValidator(lambda given: None)]


class Sheet(Checked):
    """A game's sheet narrows `game` to its own id, and ends with `derived: Recomputed[...] = None`."""

    tallies: ClassVar[frozenset[str]] = frozenset()
    """Has no effect. A game written for 1.0.0 may still set it."""

    game: str
    name: Name | None = None
    """What to call this character in traces and summaries."""

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"derived"})


S = TypeVar("S", bound=Sheet)


class StatLine(Rule, Generic[S]):
    """A ready-made character or monster, which a request names as `npc:bandit`."""

    kind: Literal["npc"] = "npc"
    sheet: S
    playable: StrictBool = False
    """It is a legal new character, ready for a player to take."""
