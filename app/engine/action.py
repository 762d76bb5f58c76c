"""An action: a request model, an outcome, and the rule that leads from one to the other."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import Field

from app.common.models import Name, Report
from app.engine.actors import Actor, Part
from app.engine.references import Checked, Flaws
from app.engine.rules import Handle, Rule
from app.engine.table import Spend, Table
from app.engine.timing import Timing, own_turn
from app.engine.trust import Trusted

T = TypeVar("T")


class Disclosure(Enum):
    """Marks what a player may read of something in which a hidden character has a part.

    An unmarked field of an outcome may give away whoever acts or pays, so it is shown only if they are not hidden.
    """

    PUBLIC = "public"
    SECRET = "secret"


# Gives no sheet away, and is always shown.
Public = Annotated[T, Disclosure.PUBLIC]
# Gives away part of a target's sheet, and is null.
Secret = Annotated[T | None, Disclosure.SECRET]


class Call(Checked):
    """The base of every action's request."""

    ruleset: Trusted[Name | None] = None
    """`id` or `id@version`. Default: the stored actors' pinned version, else the game's own at 1.0.0."""
    spends: Trusted[Annotated[tuple[Spend, ...], Field(max_length=20)]] = ()
    """Points to spend on this call's rolls."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        """Override this where the part depends on the request, as for the leader of a ritual."""
        return actor.part

    def part_given(self, is_body: Callable[[str], bool], role: str, actor: Actor[Any]) -> Part:
        """Override this where it also matters whether a role is a body: down, in plain sight, and nobody's own."""
        return self.part_of(role, actor)


Overreach = Callable[[Any, Table[Any, Any]], Flaws]


@dataclass(frozen=True, eq=False)
class Action:
    """The rule's name, docstring and annotations give the route, its description and its schemas.

    `example` is a body that works with any dice. `needs` is the optional rule without which it is refused.
    """

    rule: Callable[[Any, Table[Any, Any]], Report]
    example: Mapping[str, Any]
    rolls: bool = True
    needs: Handle[Rule] | None = None
    takes: type[Call] | None = None
    """Its request, for a rule that is generic in the sheet."""
    gives: type[Report] | None = None
    """Its outcome, for a rule whose annotations cannot say."""
    blind: bool = False
    """It changes nothing, and plays a hidden target as the game's `stand_in`. So a player need not commit it."""
    timing: Timing = own_turn
    claims: Overreach | None = None
    """What a trusted field claims that the sheet does not bear out, such as a weapon that is not carried."""
    stated_faces: Overreach | None = None
    """The fields in which it gives a die's face, as `dice` does."""
    favours: Overreach | None = None
    """What it would do for the actor's own sheet that is the GM's to grant."""

    @property
    def name(self) -> str:
        return self.rule.__name__

    @property
    def description(self) -> str:
        return inspect.cleandoc(self.rule.__doc__ or "")

    @cached_property
    def request(self) -> type[Call]:
        request: type[Call] = self.takes or get_type_hints(self.rule)["request"]
        return request

    @cached_property
    def outcome(self) -> type[Report]:
        outcome: type[Report] = self.gives or get_type_hints(self.rule)["return"]
        return outcome
