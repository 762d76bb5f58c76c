"""Formulas that explain themselves through a `Note`."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from app.engine.effects import Note
from app.engine.memory import remembered

Build = TypeVarTuple("Build")
T = TypeVar("T")


def untraced(rule: str, text: str) -> None:
    """A `Note` for when there is no trace to write to."""


def remembered_with_trace(formula: Callable[[Note, *Build], T]) -> Callable[[Note, *Build], T]:
    """Work a formula out once for a build, and repeat its trace lines on every call. Never pass it a rolled number."""

    @remembered
    def worked_out(*build: *Build) -> tuple[T, list[tuple[str, str]]]:
        lines: list[tuple[str, str]] = []
        return formula(lambda rule, text: lines.append((rule, text)), *build), lines

    def recalled(note: Note, *build: *Build) -> T:
        value, lines = worked_out(*build)
        for rule, text in lines:
            note(rule, text)
        return value

    return recalled
