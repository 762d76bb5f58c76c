"""Caches of what follows from a ruleset."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Protocol, TypeVar, cast


class _Cache(Protocol):
    def cache_clear(self) -> None: ...


C = TypeVar("C", bound=_Cache)
F = TypeVar("F", bound=Callable[..., object])
Memo = Callable[..., Any]

_ENTRIES = 1_024
_ENTRIES_OF_A_SHEET = 8
_caches: list[_Cache] = []


def remembered(work: F) -> F:
    """A bounded cache for a pure function whose arguments or result hold on to a ruleset."""
    return cast(F, forgettable(lru_cache(_ENTRIES)(work)))


def forgettable(cache: C) -> C:
    """Has `forget` clear this cached function."""
    _caches.append(cache)
    return cache


def forget() -> None:
    """Or a thousand small entries could keep a thousand large rulesets alive."""
    for cache in _caches:
        cache.cache_clear()


def memo_of(ruleset: object, sheet: object) -> Memo:
    """`memo(formula, *more)` is `formula(ruleset, sheet, *more)`, worked out once."""
    return lru_cache(_ENTRIES_OF_A_SHEET)(lambda formula, *more: formula(ruleset, sheet, *more))
