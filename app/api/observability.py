"""What an operator sees of each request: an id, a line of log, and metrics. Also the last catch for faults."""

import itertools
import json
import logging
import os
import re
import secrets
import sys
import time
from functools import cache

from prometheus_client import CollectorRegistry, Histogram, generate_latest, multiprocess
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.bodies import header
from app.api.problems import problem
from app.common.errors import Internal

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_log = logging.getLogger("referee")
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_SAFE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.0)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._seconds = Histogram(
            "referee_request_duration_seconds",
            "Time until the response starts, by route.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=self._registry,
        )
        # Bounded: a route is a template, and never the path that was asked for.
        self.series = cache(self._seconds.labels)

    def text(self) -> bytes:
        if METRICS_FOLDER not in os.environ:
            return generate_latest(self._registry)
        every_worker = CollectorRegistry()
        multiprocess.MultiProcessCollector(every_worker)  # type: ignore[no-untyped-call]
        return generate_latest(every_worker)


class Observability:
    def __init__(self, app: ASGIApp, metrics: Metrics, access_log: bool) -> None:
        self.app = app
        self._metrics = metrics
        self._access_log = access_log
        self._ids = map(f"{secrets.token_hex(6)}-{{:x}}".format, itertools.count())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, started = time.perf_counter(), False
        given = header(scope, b"x-request-id")
        request_id = given if given and _SAFE_ID.fullmatch(given) else next(self._ids)

        async def watched(message: Message) -> None:
            nonlocal started
            if not started:
                started = True
                ours = (b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")
                message["headers"] = [*message["headers"], *ours]
                self._note(scope, request_id, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            return await self.app(scope, receive, watched)
        except Exception:
            _log.exception("A request failed.", extra={"request_id": request_id})
            if started:
                raise
            return await problem(Internal(f"Referee failed. Its log has the cause, under {request_id}."))(
                scope, receive, watched
            )

    def _note(self, scope: Scope, request_id: str, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.series(method, route, status).observe(seconds)
        if self._access_log:
            # Nothing that the caller wrote is in a line but a checked id, so it needs no escaping and holds no token.
            sys.stderr.write(
                f'{{"time": {time.time():.3f}, "level": "info", "request_id": "{request_id}", "method": "{method}", '
                f'"route": "{route}", "status": {status}, "ms": {seconds * 1000:.2f}}}\n'
            )


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {"time": round(record.created, 3), "level": record.levelname.lower(), "message": record.getMessage()}
        if request_id := getattr(record, "request_id", None):
            line["request_id"] = request_id
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)
