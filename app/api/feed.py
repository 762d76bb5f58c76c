"""Waking the open streams when their campaign has a new event, whichever worker wrote it."""

import asyncio
from contextlib import suppress

from anyio import to_thread
from sqlmodel import col, select

from app.common.errors import RateLimited, Unavailable
from app.store.database import Database
from app.store.tables import CampaignRow

_POLL_SECONDS = 0.1
_MOST_PER_CAMPAIGN = 500


class Feed:
    """One query serves all of a worker's streams, and none is made while there are no streams."""

    def __init__(self, database: Database) -> None:
        self.closed = False
        self._database = database
        self._waiting: dict[asyncio.Event, tuple[str, int]] = {}
        self._poller: asyncio.Task[None] | None = None

    def require_room(self, campaign_id: str) -> None:
        if sum(one == campaign_id for one, _ in self._waiting.values()) >= _MOST_PER_CAMPAIGN:
            raise RateLimited(f"A campaign may have {_MOST_PER_CAMPAIGN} streams open on one worker.")

    def close(self) -> None:
        """Ends every stream within a poll. Safe in a signal handler."""
        self.closed = True

    async def wait_for_event(self, campaign_id: str, seen: int, seconds: float) -> bool:
        """Wait until the campaign is past this event or is gone, or the feed closes. False if time ran out first."""
        woken = asyncio.Event()
        self._waiting[woken] = campaign_id, seen
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), seconds)
        finally:
            del self._waiting[woken]
        return woken.is_set()

    async def _poll(self) -> None:
        while self._waiting:
            waiting = dict(self._waiting)
            latest: dict[str, int] = {}
            if not self.closed:
                with suppress(Unavailable):  # then every stream wakes, fails and ends, and its client resumes later
                    latest = await to_thread.run_sync(self._latest, {one for one, _ in waiting.values()})
            for woken, (campaign_id, seen) in waiting.items():
                if latest.get(campaign_id) != seen:
                    woken.set()
            await asyncio.sleep(_POLL_SECONDS)

    def _latest(self, campaign_ids: set[str]) -> dict[str, int]:
        with self._database.transaction() as db:
            rows = select(CampaignRow.id, CampaignRow.last_event).where(col(CampaignRow.id).in_(campaign_ids))
            return dict(db.exec(rows).all())
