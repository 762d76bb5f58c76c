"""Reading JSON strictly: no NaN, no repeated key, no broken Unicode, no deep nesting and no endless list."""

import math
import re
from typing import Any

import jiter

from app.common import limits
from app.common.errors import Invalid, LimitExceeded, MalformedBody
from app.common.text import decode, lookalike_in


def parse_json(raw: bytes, most_containers: float = math.inf) -> Any:
    nesting = limits.NESTING
    try:
        raw = decode(raw).encode()
        data = jiter.from_json(raw, allow_inf_nan=False, catch_duplicate_keys=True, cache_mode="keys")
    except Invalid as error:
        raise MalformedBody(error.detail) from None
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep(nesting) from None
        raise MalformedBody(f"This is not valid JSON: {str(error)[:200]}.{_advice(raw, error)}") from None
    if len(raw) > limits.LIST_ITEMS or raw.count(b"{") + raw.count(b"[") > nesting:
        check_shape(data, nesting, limits.LIST_ITEMS, most_containers)
    return data


def check_shape(data: Any, nesting: int, longest: float, most_containers: float = math.inf) -> None:
    level, count = [data], 0
    for _ in range(nesting + 1):
        containers = [
            value.values() if isinstance(value, dict) else value for value in level if isinstance(value, dict | list)
        ]
        if not containers:
            return
        if max(map(len, containers)) > longest:
            raise too_long()
        if (count := count + len(containers)) > most_containers:
            raise LimitExceeded(f"A body is limited to {most_containers:,} objects and lists in all.")
        level = [value for container in containers for value in container]
    raise _too_deep(nesting)


def too_long() -> LimitExceeded:
    return LimitExceeded(f"A list or an object is limited to {limits.LIST_ITEMS:,} items.")


def _too_deep(nesting: int) -> LimitExceeded:
    return LimitExceeded(f"Nesting is limited to a depth of {nesting}.")


def _advice(raw: bytes, error: ValueError) -> str:
    place = re.search(r"line (\d+) column (\d+)", str(error))
    lines = raw.split(b"\n")[int(place[1]) - 1 :] if place else []
    return lookalike_in(lines[0][max(0, int(place[2]) - 1) :].decode(errors="ignore")[:1]) if place and lines else ""
