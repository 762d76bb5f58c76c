"""What the sheets and catalogues of all defined games have."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool

from app.common.models import Count, Large, Model, Name, Positive
from app.engine.fields import Key
from app.engine.references import Ref
from app.engine.rules import Rule
from app.engine.trust import Untrusted
from app.games.common.custom import CommonSheet, Remark


def _by_name(given: object) -> object:
    return {"name": given} if isinstance(given, str) else given


class BorneCondition(Model):
    """One of the ruleset's conditions."""

    name: Annotated[Name, Ref("condition", bare=True)]
    """Which."""
    rounds: Positive | None = None
    """The rounds left. With none, it stays until it is removed."""
    note: Remark = None
    """Anything to remember about it."""

    @property
    def timer(self) -> str:
        return self.name

    @property
    def time_left(self) -> int | None:
        return self.rounds

    def with_time_left(self, left: int) -> Self:
        return self.but(rounds=left)


class CarriedItem(Model):
    """Some of one thing: the ruleset's of that name, or else a free-text one."""

    name: Name
    """What it is called."""
    count: Positive = 1
    """How many there are."""
    equipped: StrictBool | None = None
    """Whether it is worn or in hand. Default: it is, if it has a slot that is free."""
    weight: Count = 0
    """Of each, for a free-text one."""


class DefinedSheet(CommonSheet):
    conditions: Annotated[
        tuple[Annotated[BorneCondition, BeforeValidator(_by_name, Name | BorneCondition)], ...], Field(max_length=50)
    ] = ()
    """The ruleset's conditions that it is under. A name alone will do."""
    items: Annotated[
        tuple[Annotated[CarriedItem, BeforeValidator(_by_name, Name | CarriedItem)], ...], Field(max_length=200)
    ] = ()
    """What it carries. A name alone will do."""
    money: Large = 0
    """In the game's own coin."""


class Condition(Rule):
    kind: Literal["condition"] = "condition"
    rounds: Positive | None = None
    """How long it lasts, unless whoever adds it says. Default: until it is removed."""
    helpless: StrictBool = False
    """Whoever has it cannot act."""


class Ware(Rule):
    """An entry that can be carried."""

    price: Large | None = None
    """What one costs."""
    slot: Key | None = None
    """Where it is worn or held. With none, it cannot be equipped, and its effects apply while it is carried."""


class UnlistedEntry(Model):
    """An entry that the ruleset does not list."""

    name: Untrusted[Name]
    """What to call it."""
