"""Reading the `Public` and `Secret` marks on a report, whether it is at hand or was logged as JSON."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, NamedTuple, get_args, get_type_hints

from app.common.models import Report
from app.common.weak_cache import cached_by_last
from app.engine.action import Disclosure


class _Field(NamedTuple):
    disclosure: Disclosure | None
    holds: type | None


def public_fields(report: type) -> list[str]:
    return [name for name, field in _fields(report).items() if field.disclosure is Disclosure.PUBLIC]


def without_secrets(value: Any, report: type | None) -> Any:
    """With every `Secret` null, at any depth. A field that the report does not declare is dropped."""
    if isinstance(value, list):
        return [without_secrets(item, report) for item in value]
    if report is None or not isinstance(value, Report | dict):
        return value
    given = value if isinstance(value, dict) else vars(value)
    kept = {
        name: None if field.disclosure is Disclosure.SECRET else without_secrets(given[name], field.holds)
        for name, field in _fields(report).items()
        if name in given
    }
    return kept if isinstance(value, dict) else report(**kept)


@cached_by_last
def _fields(report: Any) -> dict[str, _Field]:
    hints, found = get_type_hints(report, include_extras=True), {}
    for field in fields(report):
        parts = list(_parts(hints[field.name]))
        found[field.name] = _Field(
            disclosure=next((one for one in parts if isinstance(one, Disclosure)), None),
            holds=next((one for one in parts if isinstance(one, type) and issubclass(one, Report)), None),
        )
    return found


def _parts(hint: object) -> Iterator[object]:
    yield hint
    for argument in get_args(hint):
        yield from _parts(argument)
