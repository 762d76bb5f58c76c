"""Caches of what follows from a ruleset and a character's build."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_BUILDS = 1_024
_clearers: list[Callable[[], None]] = []


def remembered(work: F) -> F:
    """A bounded cache for a pure function whose arguments or result hold on to a ruleset."""
    cached = lru_cache(maxsize=_BUILDS)(work)
    _clearers.append(cached.cache_clear)
    return cast(F, cached)


def forget() -> None:
    """Or a thousand small entries could keep a thousand large rulesets alive."""
    for clear in _clearers:
        clear()
