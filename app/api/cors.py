"""CORS, so that a page on any allowed origin can call us and read our errors."""

from collections.abc import Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.bodies import header


class Cors:
    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self.app = app
        self._with_headers = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["ETag", "Retry-After", "X-Request-Id", "Idempotency-Replayed"],
            max_age=7_200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A bot's POST has no origin to allow, and no cache will keep the answer, so it needs no Vary either.
        from_a_bot = scope.get("method") == "POST" and header(scope, b"origin") is None
        await (self.app if from_a_bot else self._with_headers)(scope, receive, send)
