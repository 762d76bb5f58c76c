"""The format in which every ruleset is written, shipped or not."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.common.models import AnyCase, Model, Name, Prose
from app.engine.rules import Origin

_NUMBER = "(0|[1-9][0-9]{0,5})"
_VERSION = rf"^{_NUMBER}\.{_NUMBER}\.{_NUMBER}$"
_ID = "^[a-z][a-z0-9_-]{0,49}$"


def _version(given: object) -> object:
    if not (isinstance(given, str) and re.fullmatch(_VERSION, given)):
        raise ValueError(f"A version is three numbers, such as 1.0.0, and not {str(given)[:20]}")
    return given


def _id(given: object) -> object:
    if not (isinstance(given, str) and re.fullmatch(_ID, given.lower())):
        raise ValueError("An id is up to 50 of a-z, 0-9, - and _, and starts with a letter")
    return given.lower()


class RulesetDocument(Model):
    """A ruleset as it is published: what it extends, and what it does differently."""

    id: Annotated[str, Field(pattern=_ID), BeforeValidator(_id)]
    """What requests call it."""
    version: Annotated[str, Field(pattern=_VERSION), BeforeValidator(_version)]
    """Three numbers. A published version never changes."""
    extends: Name | None = None
    """The `id@version` that it starts from."""
    game: Name | None = None
    """Needed only by a ruleset that neither extends one nor defines a game."""
    name: Name | None = None
    """Its title. Default: its id."""
    description: Prose = ""
    """What it is for."""
    credit: Prose = ""
    """Whose work it is. What it extends keeps its own credit."""
    origin: Annotated[Origin, AnyCase] = "house"
    """The origin of its rules, where they give none."""
    define: dict[str, Any] | None = None
    """A game of its own, which takes this ruleset's id. It is merged into any definition that it extends."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Values for the game's options."""
    rules: Annotated[tuple[dict[str, Any], ...], Field(max_length=5_000)] = ()
    """Each has an `op` and an `id`: `add` (the default) or `replace` with a whole rule, `change` with only the
    fields to overwrite, or `remove`."""


def version_order(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
