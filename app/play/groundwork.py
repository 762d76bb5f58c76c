"""Slow work that a write needs, done while it holds neither the lock nor a writer."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")
# Another worker's writes can make a result stale again and again. After so many tries, it is done under the lock.
_MOST_TRIES = 20


class NotYet(Exception):
    """Ends a try at a write, which is rolled back. Call `work` with a session that reads, and try again."""

    def __init__(self, work: Callable[[Any], None]) -> None:
        self.work = work


class Groundwork:
    """What has been done so far for one write."""

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._tries = 0

    def result_of(self, key: Hashable, work: Callable[[Any], T], session: object) -> T:
        """The key must hold all that the result depends on."""
        if key not in self._results:
            if (tries := self._tries + 1) > _MOST_TRIES:
                return work(session)
            self._tries = tries
            raise NotYet(lambda reader: self._results.update({key: work(reader)}))
        result: T = self._results[key]
        return result
