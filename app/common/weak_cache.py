"""Caching what follows from a class, a game or an action, any of which a campaign may define and then drop."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

F = TypeVar("F", bound=Callable[..., object])


def cached_by_last(work: F) -> F:
    """Keeps a result for as long as the last argument lives. That must settle it, and the result must not hold it."""
    results: WeakKeyDictionary[object, Any] = WeakKeyDictionary()

    @wraps(work)
    def cached(*arguments: object) -> Any:
        try:
            return results[arguments[-1]]
        except KeyError:
            return results.setdefault(arguments[-1], work(*arguments))

    return cast(F, cached)
