"""Working out odds off the event loop, without stalling other callers, and within two seconds."""

import time
from collections.abc import Callable

import anyio
from anyio import to_thread

from app.common.errors import Busy
from app.engine.odds import Odds, Patience

_THREADS = 4
# Seconds from the request's arrival.
_START_BY = 0.9
_EXACT_UNTIL = 1.3
_SAMPLES_UNTIL = 1.7


class _Deadline(Patience):
    def __init__(self, arrived: float) -> None:
        self._arrived = arrived

    def for_exact(self) -> bool:
        return self._breathe() < _EXACT_UNTIL

    def for_samples(self) -> bool:
        return self._breathe() < _SAMPLES_UNTIL

    def _breathe(self) -> float:
        time.sleep(0)  # hands the interpreter to the event loop now, and not at its next 5 ms switch
        return time.monotonic() - self._arrived


class Bookmakers:
    """Threads share one core, so more of them would only be slower together."""

    def __init__(self) -> None:
        self._free = anyio.Semaphore(_THREADS)
        self._threads = anyio.CapacityLimiter(_THREADS)  # its own, so that a slow database holds up no odds

    async def odds(self, work: Callable[[Patience], Odds], arrived: float) -> Odds:
        with anyio.move_on_after(arrived + _START_BY - time.monotonic()) as wait:
            await self._free.acquire()
        if wait.cancelled_caught:
            raise Busy("The server is working out too many odds at once. Try again.")
        try:
            return await to_thread.run_sync(work, _Deadline(arrived), limiter=self._threads)
        finally:
            self._free.release()
