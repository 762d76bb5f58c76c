"""An action: a request model, an outcome, and the rule that leads from one to the other."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, get_type_hints

from pydantic import Field

from app.common.models import Count, Name, Report
from app.engine.actors import Actor, Part
from app.engine.fields import Key
from app.engine.references import Checked
from app.engine.rules import Handle, Rule

if TYPE_CHECKING:
    from app.engine.table import Table

T = TypeVar("T")
SECRET = object()

# An outcome field that gives away part of a target's sheet. It is null for a player when the target is hidden.
Secret = Annotated[T | None, SECRET]


class Spend(Checked):
    """A point spent on a roll, such as Fate, Luck or a hero point."""

    actor: Name
    """The request's name for whoever spends it: `attacker`, `participants.0`."""
    spend: Key
    """What is spent, and on what. Each ruleset lists its `spends`."""
    roll: Name | None = None
    """The id of the roll. Default: the first one that it can be spent on."""
    die: Count | None = None
    """For a reroll of one die, its place in the roll's `dice`, from 0."""


class Call(Checked):
    """The base of every action's request."""

    ruleset: Name | None = None
    """`id` or `id@version`. Default: the stored actors' pinned version, else the game's own at 1.0.0."""
    spends: Annotated[tuple[Spend, ...], Field(max_length=20)] = ()
    """Points to spend on this call's rolls."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        """Override this where the part depends on the request, as for the leader of a ritual."""
        return actor.part


@dataclass(frozen=True, eq=False)
class Action:
    """The rule's name, docstring and annotations give the route, its description and its schemas.

    `example` is a body that works with any dice. `needs` is the optional rule without which it is refused.
    """

    rule: Callable[[Any, Table[Any, Any]], Report]
    example: Mapping[str, Any]
    rolls: bool = True
    needs: Handle[Rule] | None = None

    @property
    def name(self) -> str:
        return self.rule.__name__

    @property
    def description(self) -> str:
        return inspect.cleandoc(self.rule.__doc__ or "")

    @cached_property
    def request(self) -> type[Call]:
        request: type[Call] = get_type_hints(self.rule)["request"]
        return request

    @cached_property
    def outcome(self) -> type[Report]:
        outcome: type[Report] = get_type_hints(self.rule)["return"]
        return outcome
