"""A limit on requests, counted by each worker: by campaign with a member's token, and otherwise by address."""

import ipaddress
import math
import time
from contextlib import suppress

from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.bodies import header
from app.api.lanes import Lanes
from app.api.problems import problem
from app.common.errors import RateLimited, Unavailable
from app.play.tokens import hashed
from app.settings import Rate

_EXEMPT = frozenset({"/healthz", "/readyz"})
_MOST_CLIENTS = 100_000


class RateLimit:
    """A fixed window. The `limits` package would do, but its memory store starts a thread every 10 ms under load."""

    def __init__(self, app: ASGIApp, rate: Rate, lanes: Lanes) -> None:
        self.app = app
        self._lanes = lanes
        self._rate = rate
        self._calls: dict[str, int] = {}
        self._window_ends = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"] not in _EXEMPT and (wait := await self._wait_for(scope)):
            error = RateLimited(f"More than {self._rate.calls} requests in {self._rate.seconds} s. Wait {wait} s.")
            return await problem(error, {"Retry-After": str(wait)})(scope, receive, send)
        return await self.app(scope, receive, send)

    async def _wait_for(self, scope: Scope) -> int:
        """Looking a token up is charged to the address unless it is found, so that guesses stay within the limit."""
        scheme, _, token = (header(scope, b"authorization") or "").partition(" ")
        if scheme.lower() != "bearer":
            return self._wait(_client(scope))
        guesses, token_hash = f"guesses {_client(scope)}", hashed(token.strip())
        campaign_id = self._lanes.known_campaign(token_hash)
        if not campaign_id and not self._wait(guesses, count=0):
            with suppress(Unavailable):
                campaign_id = await self._lanes.campaign_of(token_hash)
        return self._wait(campaign_id) if campaign_id else max(self._wait(guesses), self._wait(_client(scope)))

    def _wait(self, client: str, count: int = 1) -> int:
        now = time.monotonic()
        if now >= self._window_ends or len(self._calls) > _MOST_CLIENTS:
            self._calls, self._window_ends = {}, now + self._rate.seconds
        calls = self._calls[client] = self._calls.get(client, 0) + count
        return math.ceil(self._window_ends - now) if calls > self._rate.calls else 0


def _client(scope: Scope) -> str:
    """The server has already replaced a trusted proxy's address. One IPv6 client holds a whole /64."""
    address: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
