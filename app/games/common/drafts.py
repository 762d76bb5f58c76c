"""A move as a game writes it down, before the rules have judged it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from app.common.models import Report

Kind = Literal["attack", "cast", "check", "heal", "rest", "advance", "buy", "other"]


class Who(Enum):
    """Stands for an actor in a draft's body, as a field's value or as the one item of its list."""

    ACTOR = "actor"
    TARGET = "target"
    """With no target named, the client must ask for one."""
    ANY_TARGET = "any target"
    """With none named, the field is left out."""
    TARGET_OR_SELF = "target or self"


class NeedChoice(Report):
    """One answer that a need can have."""

    value: JsonValue
    """What goes in the body."""
    label: str
    """What to show."""


class MoveNeed(Report):
    """Something to ask for, and to put in a move's body."""

    pointer: str
    """Where it goes, as a JSON Pointer. It is always a field at the top of the body."""
    label: str
    """What to ask."""
    type: str
    """`actor`, `actors` for a list of them, `integer`, or `choice`."""
    required: bool
    """False if the body is whole without it."""
    choices: list[NeedChoice] | None = None
    """For a `choice`, the answers to offer."""


class Draft(NamedTuple):
    kind: Kind
    action: str
    key: str
    """Tells it from the action's other moves."""
    label: str
    body: Mapping[str, Any]
    needs: Sequence[MoveNeed] = ()
    """At most one is required. That is a number, which is tried with 1, or a choice, with the likeliest first."""


def number(field: str, label: str, *, required: bool = False) -> MoveNeed:
    return MoveNeed(pointer=f"/{field}", label=label, type="integer", required=required)


def choice(field: str, label: str, answers: Iterable[tuple[Any, str]], *, required: bool = True) -> MoveNeed:
    choices = [NeedChoice(value=value, label=text) for value, text in answers]
    return MoveNeed(pointer=f"/{field}", label=label, type="choice", required=required, choices=choices)
