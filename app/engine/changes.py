"""The difference between two sheets, field by field, and applying it to a stored one."""

from typing import Any

from pydantic import JsonValue

from app.common.models import Report
from app.common.pointers import below, steps


class Change(Report, kw_only=False):
    """One field of one sheet, before and after."""

    actor: str
    """The request's name for the character: `target`, `participants.1`."""
    character: str | None
    """Its id, if it is stored."""
    revision: int | None
    """If it is stored: its revision after a commit, or else the one that was read."""
    field: str
    """A JSON Pointer into the sheet. A list changes as a whole."""
    before: JsonValue
    """Null if the field was absent."""
    after: JsonValue
    """Null if the field is gone."""


def differences(before: Any, after: Any, at: str = "") -> list[tuple[str, Any, Any]]:
    """Each pointer at which two JSON documents differ, with both values. Null and absent are the same."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [] if before == after else [(at, before, after)]
    found = []
    for key in before | after:
        if (old := before.get(key)) != (new := after.get(key)):
            found += differences(old, new, below(at, key))
    return found


def with_field(document: Any, field: str, value: Any) -> Any:
    """A copy with the value at a pointer, or without that field if the value is null."""
    return _with(document, steps(field), value)


def _with(document: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    copy = dict(document) if isinstance(document, dict) else {}
    copy[path[0]] = _with(copy.get(path[0]), path[1:], value)
    if copy[path[0]] is None:
        del copy[path[0]]
    return copy
