"""Giving the open streams their campaign's new events, whichever worker wrote them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from anyio import CapacityLimiter, to_thread
from fastapi.sse import format_sse_event
from pydantic_core import to_json
from sqlmodel import col, select

from app.common.errors import RateLimited, Unavailable
from app.play.following import Follower, news
from app.play.session import Services
from app.play.tokens import Credentials
from app.store.tables import CampaignRow

_POLL_SECONDS = 0.1
_MOST_PER_CAMPAIGN = 500
_Waiting = dict["asyncio.Future[bytes | None]", Follower]


class Feed:
    """A stream has no buffer: it holds the one piece that it is sending, and then asks for the next."""

    def __init__(self, services: Services) -> None:
        self.closed = False
        self._services = services
        self._open: Counter[str] = Counter()
        self._waiting: _Waiting = {}
        self._latest: dict[str, int] = {}
        self._busy: dict[str, asyncio.Task[None]] = {}
        self._poller: asyncio.Task[None] | None = None
        self._readers = CapacityLimiter(4)

    def require_room(self, campaign_id: str) -> None:
        if self._open[campaign_id] >= _MOST_PER_CAMPAIGN:
            raise RateLimited(f"A campaign may have {_MOST_PER_CAMPAIGN} streams open on one worker.")

    @contextmanager
    def following(self, campaign_id: str) -> Iterator[None]:
        self._open[campaign_id] += 1
        try:
            yield
        finally:
            self._open[campaign_id] -= 1
            if not self._open[campaign_id]:
                del self._open[campaign_id]

    def close(self) -> None:
        """Ends every stream within a poll. Safe in a signal handler."""
        self.closed = True

    async def next_piece(self, follower: Follower, seconds: float) -> bytes | None:
        """Messages, or none if time runs out first. None if the stream is over: its token is revoked, say."""
        self._waiting[piece := asyncio.get_running_loop().create_future()] = follower
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        if follower.seen < self._latest.get(follower.campaign_id, 0):
            self._start_serving(follower.campaign_id)
        try:
            await asyncio.wait([piece], timeout=seconds)
        finally:
            del self._waiting[piece]
            piece.cancel()
        return b"" if piece.cancelled() else piece.result()

    async def _poll(self) -> None:
        """One query serves all of a worker's streams, and none is made while there are no streams."""
        while self._open:
            waiting, self._latest = dict(self._waiting), await self._counters(set(self._open))
            for piece, follower in waiting.items():
                if follower.campaign_id not in self._latest and not piece.done():
                    piece.set_result(None)  # its client resumes later, if it can
                elif follower.seen < self._latest.get(follower.campaign_id, 0):
                    self._start_serving(follower.campaign_id)
            await asyncio.sleep(_POLL_SECONDS)

    async def _counters(self, campaign_ids: set[str]) -> dict[str, int]:
        def read() -> dict[str, int]:
            with self._services.database.transaction() as db:
                rows = select(CampaignRow.id, CampaignRow.last_event).filter_by(discard_after=None)
                return dict(db.exec(rows.where(col(CampaignRow.id).in_(campaign_ids))).all())

        with suppress(Unavailable):
            return {} if self.closed else await to_thread.run_sync(read)
        return {}

    def _start_serving(self, campaign_id: str) -> None:
        if campaign_id not in self._busy:
            self._busy[campaign_id] = asyncio.create_task(self._serve(campaign_id))

    async def _serve(self, campaign_id: str) -> None:
        """One read at a time for a campaign, for all who are at one place. Those who are furthest on go first."""
        try:
            while places := self._behind(campaign_id):
                for seen in sorted(places, reverse=True):
                    readers = {one.credentials for one in places[seen].values()}
                    last, pieces = await to_thread.run_sync(
                        self._read, campaign_id, seen, readers, limiter=self._readers
                    )
                    for piece, follower in places[seen].items():
                        if not piece.done():
                            follower.seen = last
                            piece.set_result(pieces.get(follower.credentials))
        finally:
            del self._busy[campaign_id]

    def _behind(self, campaign_id: str) -> dict[int, _Waiting]:
        places: dict[int, _Waiting] = defaultdict(dict)
        for piece, one in self._waiting.items():
            if one.campaign_id == campaign_id and one.seen < self._latest.get(campaign_id, 0) and not piece.done():
                places[one.seen][piece] = one
        return places

    def _read(
        self, campaign_id: str, seen: int, readers: Collection[Credentials]
    ) -> tuple[int, dict[Credentials, bytes]]:
        try:
            last, views = news(self._services, campaign_id, seen, readers)
        except Unavailable:
            return seen, {}
        written = {
            key: b"".join(format_sse_event(data_str=to_json(one).decode(), id=one.id) for one in events)
            for key, events in {id(events): events for events in views.values()}.items()
        }
        return last, {reader: written[id(events)] for reader, events in views.items()}
