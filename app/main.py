"""The ASGI application."""

import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from types import FrameType

from anyio import to_thread
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from app.api import problems
from app.api.calls import add_call_routes, add_plain_routes
from app.api.defined_calls import DefinedCallRoute, add_any_other_call
from app.api.feed import Feed
from app.api.fights import add_fight_routes
from app.api.head import HeadAsGet
from app.api.lanes import Lanes
from app.api.observability import Metrics, Observability
from app.api.odds_pool import OddsPool
from app.api.pages import serve_pages
from app.api.rate_limit import RateLimit
from app.api.routers import ROUTERS
from app.api.routing import CallRoute
from app.common.errors import Unavailable
from app.engine.rulesets.library import Library
from app.loader import load_library
from app.play.discarding import discard_leftovers
from app.play.session import Services
from app.settings import Settings
from app.store.database import Database


def create_app(settings: Settings | None = None, library: Library | None = None) -> FastAPI:
    settings = settings or Settings()
    library = library or load_library(settings.rulesets)
    database = Database(settings.database_url)
    services = Services(database, library, settings)
    feed, lanes, metrics = Feed(services), Lanes(services), Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with suppress(Unavailable):  # stateless calls work without it, and the first stored one tries again
            await to_thread.run_sync(database.migrate)
            await to_thread.run_sync(discard_leftovers, services)
        _on_stop_signal(feed.close)
        yield
        services.writers.close()
        database.close()

    app = FastAPI(
        openapi_url=None,
        lifespan=lifespan,
        redirect_slashes=False,
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings, app.state.library, app.state.services = settings, library, services
    app.state.odds_pool, app.state.feed, app.state.metrics = OddsPool(), feed, metrics
    app.state.lanes = lanes
    add_plain_routes(app)
    for game in library.games.values():
        route = DefinedCallRoute if game.defined else CallRoute
        add_call_routes(app, game, route)
        add_fight_routes(app, game, route)
    for router in ROUTERS:
        app.include_router(router)
    add_any_other_call(app)
    serve_pages(app)
    problems.answer_errors(app)
    # The last is outermost: even a 429 or a 500 is logged, and has its CORS headers.
    app.add_middleware(HeadAsGet)
    if settings.rate_limit:
        app.add_middleware(RateLimit, settings.rate_limit, lanes)
    app.add_middleware(Observability, metrics, settings.access_log)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=["*"],
        allow_headers=["*"],
        allow_private_network=True,
        expose_headers=["ETag", "Retry-After", "X-Request-Id", "Idempotency-Replayed"],
        max_age=7_200,
    )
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
