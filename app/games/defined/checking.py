"""Gathering every mistake in a definition, each with its place."""

import keyword
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.common.errors import Fault
from app.common.pointers import Path, pointer
from app.common.validation import faults, first_errors
from app.engine.rulesets.consistency import MOST_FAULTS

_NAME = re.compile(r"[a-z][a-z0-9]{0,39}(_[a-z0-9]{1,39}){0,9}")
_MOST_PARTS = 50_000
# Those of expressions, and those that no field of a Python class can have.
_RESERVED = ("true", "false", "options", "self", "cls", "mro", "register")


class Mistake(Exception):
    """With no message, it follows from one that is already reported."""


class Mention(NamedTuple):
    """The name of a catalogue's entry, which can be checked only once the rules are read."""

    kind: str
    name: str
    at: Path


class Checker:
    def __init__(self, found: list[Fault]) -> None:
        self.found = found
        self.mentions: list[Mention] = []
        self._parts = 0

    def fault(self, at: Path, detail: str) -> None:
        if detail and len(self.found) < MOST_FAULTS:
            self.found.append(Fault(pointer=pointer(("define", *at)), detail=detail))

    @contextmanager
    def at(self, at: Path) -> Iterator[None]:
        """A mistake inside is noted, and the work goes on after it."""
        try:
            yield
        except Mistake as mistake:
            self.fault(at, str(mistake))

    def read(self, model: Any, given: object, at: Path) -> Any:
        self.count(5)
        try:
            return model.validate_python(given) if isinstance(model, TypeAdapter) else model.model_validate(given)
        except ValidationError as error:
            self.found += faults(first_errors(error), model, given, ("define", *at))[: MOST_FAULTS - len(self.found)]
            raise Mistake from None

    def count(self, parts: int) -> None:
        """Compiling costs time and memory in proportion to these."""
        was_within, self._parts = self._parts <= _MOST_PARTS, self._parts + parts
        if self._parts > _MOST_PARTS:
            raise Mistake(f"A game is limited to {_MOST_PARTS:,} parts, and passes that here." * was_within)


def require_name(name: str, taken: Collection[str] = ()) -> None:
    if not _NAME.fullmatch(name) or len(name) > 40:
        raise Mistake(f"'{name[:40]}' is no name. A name is up to 40 of a-z, 0-9 and _, and starts with a letter.")
    if keyword.iskeyword(name) or name in _RESERVED or name in taken or name.startswith("model_"):
        raise Mistake(f"The name '{name}' is taken. Choose another.")
