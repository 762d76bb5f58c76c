"""Working out odds off the event loop, without stalling other callers, and within two seconds."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

import anyio
from anyio import to_thread

from app.common.errors import Busy, LimitExceeded
from app.engine.odds.deadline import Deadline

T = TypeVar("T")

_THREADS = 4
# Seconds from the request's arrival.
_START_BY = 0.7
_EXACT_UNTIL = 1.1
_SAMPLES_UNTIL = 1.7
_BUSY = "The server is working out too many odds at once. Try again."


class _RequestDeadline(Deadline):
    def __init__(self, arrived: float, turn: threading.Lock) -> None:
        self._arrived = arrived
        self._turn = turn

    def run(self, work: Callable[[Deadline], T]) -> T:
        began = time.thread_time()
        try:
            with self._turn:
                return work(self)
        except LimitExceeded:
            out_of_time = time.monotonic() - self._arrived >= _SAMPLES_UNTIL
            if out_of_time and time.thread_time() - began < _EXACT_UNTIL:  # others had the time: it is not too large
                raise Busy(_BUSY) from None
            raise

    def allows_exact(self) -> bool:
        return self._checkpoint() < _EXACT_UNTIL

    def allows_sample(self) -> bool:
        return self._checkpoint() < _SAMPLES_UNTIL

    def _checkpoint(self) -> float:
        self._turn.release()
        time.sleep(0)  # hands the interpreter to the event loop now, and not at its next switch
        self._turn.acquire()
        return time.monotonic() - self._arrived


class OddsPool:
    """Their threads take turns, so that the event loop never has more than one to compete with."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._free = anyio.Semaphore(_THREADS)
        self._threads = anyio.CapacityLimiter(_THREADS)  # its own, so that a slow database holds up no odds

    async def odds(self, work: Callable[[Deadline], T], arrived: float) -> T:
        with anyio.move_on_after(arrived + _START_BY - time.monotonic()) as wait:
            await self._free.acquire()
        if wait.cancelled_caught:
            raise Busy(_BUSY)
        try:
            return await to_thread.run_sync(_RequestDeadline(arrived, self._turn).run, work, limiter=self._threads)
        finally:
            self._free.release()
