"""The ASGI application."""

import signal
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from types import FrameType

from anyio import to_thread
from fastapi import FastAPI
from starlette.types import ASGIApp

from app.api import problems, service
from app.api.calls import CallRoutes, call_endpoints
from app.api.cors import Cors
from app.api.feed import Feed
from app.api.observing import Metrics, Observing
from app.api.playground import serve_playground
from app.api.rate_limit import RateLimit
from app.api.routers import ROUTERS
from app.common.errors import Unavailable
from app.engine.library import Library
from app.play.visit import Venue
from app.settings import Settings
from app.shelf import load_library
from app.store.database import Database


class _Layered(FastAPI):
    """Our layers go outside FastAPI's own, which a call has no use for."""

    def build_middleware_stack(self) -> ASGIApp:
        settings = self.state.settings
        # The last is outermost: even a 429 or a 500 is logged, and has its CORS headers.
        stack: ASGIApp = CallRoutes(super().build_middleware_stack(), self.state.calls)
        if settings.rate_limit:
            stack = RateLimit(stack, settings.rate_limit)
        return Cors(Observing(stack, self.state.metrics, settings.access_log), settings.cors_origins)


def create_app(settings: Settings | None = None, library: Library | None = None) -> FastAPI:
    settings = settings or Settings()
    library = library or load_library(settings.rulesets)
    database = Database(settings.database_url)
    calls, feed, metrics = call_endpoints(library), Feed(database), Metrics()
    writers = ThreadPoolExecutor(1 if database.file else 8, "writer")  # SQLite takes one write at a time

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with suppress(Unavailable):  # stateless calls work without it, and the first stored one tries again
            await to_thread.run_sync(database.migrate)
        _on_stop_signal(feed.close)
        yield
        writers.shutdown()
        database.close()

    app = _Layered(
        openapi_url=None,
        lifespan=lifespan,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings, app.state.library, app.state.venue = settings, library, Venue(database, library, settings)
    app.state.calls, app.state.feed, app.state.metrics = calls, feed, metrics
    app.state.writers = writers
    for router in ROUTERS:
        app.router.routes += router.routes  # `include_router` would set each one up again, during its first request
    service.serve_docs_assets(app)
    serve_playground(app)
    problems.answer_errors(app)
    return app


def _on_stop_signal(react: Callable[[], None]) -> None:
    """The server waits for open responses before it tells the application to stop, and a stream never ends."""
    if threading.current_thread() is not threading.main_thread():
        return
    for stop in (signal.SIGINT, signal.SIGTERM):
        if callable(servers := signal.getsignal(stop)):

            def both(number: int, frame: FrameType | None, servers: Callable[..., object] = servers) -> None:
                react()
                servers(number, frame)

            signal.signal(stop, both)
