"""The difference between two JSON documents, field by field, and applying one."""

from typing import Any

from app.common.pointers import below, steps


def differences(before: Any, after: Any, at: str = "") -> list[tuple[str, Any, Any]]:
    """Each pointer at which two JSON documents differ, with both values. Null and absent are the same."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return [] if before == after else [(at, before, after)]
    found = []
    for key in before | after:
        # A later release's new field is empty in all that was stored before, and that is no edit.
        if (old := before.get(key)) != (new := after.get(key)) and (key in before or new != []):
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


def field_of(document: Any, field: str) -> Any:
    for step in steps(field):
        document = document.get(step) if isinstance(document, dict) else None
    return document


def with_edit(document: Any, field: str, before: Any, after: Any) -> Any:
    """As `with_field`, but a number that has since moved from `before` moves on by the same difference."""
    now = field_of(document, field)
    return with_field(
        document, field, now + after - before if all(type(one) is int for one in (now, before, after)) else after
    )


def merge_patched(document: Any, patch: Any, *, keeping_nulls: bool = False) -> Any:
    """By RFC 7396."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(document) if isinstance(document, dict) else {}
    for name, value in patch.items():
        if value is None and not keeping_nulls:
            merged.pop(name, None)
        else:
            merged[name] = merge_patched(merged.get(name), value, keeping_nulls=keeping_nulls)
    return merged
