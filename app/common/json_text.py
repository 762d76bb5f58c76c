"""Reading JSON strictly: no NaN, no repeated key, no broken Unicode, no deep nesting and no endless list."""

from typing import Any

import jiter

from app.common import limits
from app.common.errors import Invalid, LimitExceeded, MalformedBody
from app.common.text import decode


def parse_json(raw: bytes, *, export: bool = False) -> Any:
    """A campaign's export is deeper than other documents, and its lists are as long as the campaign."""
    nesting = limits.EXPORT_NESTING if export else limits.NESTING
    try:
        raw = decode(raw).encode()
        data = jiter.from_json(raw, allow_inf_nan=False, catch_duplicate_keys=True, cache_mode="keys")
    except Invalid as error:
        raise MalformedBody(error.detail) from None
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep(nesting) from None
        raise MalformedBody(f"This is not valid JSON: {str(error)[:200]}.") from None
    if len(raw) > limits.LIST_ITEMS or raw.count(b"{") + raw.count(b"[") > nesting:
        _check_shape(data, nesting, len(raw) if export else limits.LIST_ITEMS)
    return data


def _check_shape(data: Any, nesting: int, longest: int) -> None:
    level = [data]
    for _ in range(nesting + 1):
        containers = [
            value.values() if type(value) is dict else value for value in level if type(value) in (dict, list)
        ]
        if not containers:
            return
        if max(map(len, containers)) > longest:
            raise too_long()
        level = [value for container in containers for value in container]
    raise _too_deep(nesting)


def too_long() -> LimitExceeded:
    return LimitExceeded(f"A list or an object is limited to {limits.LIST_ITEMS:,} items.")


def _too_deep(nesting: int) -> LimitExceeded:
    return LimitExceeded(f"Nesting is limited to a depth of {nesting}.")
