"""Which campaign a token belongs to, and one lane for each campaign's writes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from cachetools import TTLCache

from app.common.errors import Unavailable
from app.play.session import Services

_MOST_TOKENS = 100_000


class Lanes:
    """A campaign has one write at a time among the writers, so campaigns take turns and none can hold them all."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._campaigns: TTLCache[str, str] = TTLCache(_MOST_TOKENS, ttl=60)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.long_jobs = CapacityLimiter(2)
        """Imports and deletions wait here, and hold no thread that a read could use."""

    def known_campaign(self, token_hash: str) -> str | None:
        """For counting and queueing. It grants nothing: the token may have been revoked a minute ago."""
        return self._campaigns.get(token_hash)

    async def campaign_of(self, token_hash: str) -> str | None:
        if not (campaign_id := self.known_campaign(token_hash)):
            campaign_id = await to_thread.run_sync(self._services.campaign_of, token_hash)
            if campaign_id:
                self._campaigns[token_hash] = campaign_id
        return campaign_id

    @asynccontextmanager
    async def turn(self, lane: str, seconds: float) -> AsyncIterator[None]:
        lock = self._locks.setdefault(lane, asyncio.Lock())
        try:
            async with asyncio.timeout(seconds):
                await lock.acquire()
        except TimeoutError:
            raise Unavailable("This campaign has too many writes waiting. Try again.") from None
        try:
            yield
        finally:
            lock.release()
