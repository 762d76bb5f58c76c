"""Routes about the service itself: health, metrics and the contract."""

import asyncio

from anyio import to_thread
from fastapi import Request, Response
from fastapi.responses import FileResponse
from prometheus_client import CONTENT_TYPE_LATEST

from app.api import routing
from app.api.contract import contract_text
from app.common import packaged
from app.common.models import Report
from app.common.weak_cache import cached_by_last
from app.store.database import WAIT_SECONDS

router = routing.router("Service", prefix="")

_contract_text = cached_by_last(contract_text)


class Health(Report):
    """The service is well."""

    status: str
    """`ok`."""


@router.get("/healthz")
async def get_health() -> Health:
    """Whether the process is alive."""
    return Health(status="ok")


@router.get("/readyz")
async def get_readiness(request: Request) -> Health:
    """Whether the database can be reached and written to. 503 if not, with the cause."""
    services = request.app.state.services
    async with request.app.state.lanes.turn("readiness", WAIT_SECONDS):
        await asyncio.wrap_future(services.writers.submit(services.database.ping))
    return Health(status="ok")


@router.get("/metrics", include_in_schema=False)
async def get_metrics(request: Request) -> Response:
    return Response(await to_thread.run_sync(request.app.state.metrics.text), media_type=CONTENT_TYPE_LATEST)


@router.get("/openapi.json", include_in_schema=False)
async def get_contract(request: Request) -> Response:
    """The operator's games are not in the file."""
    if request.app.state.settings.rulesets and any(one.defined for one in request.app.state.library.games.values()):
        text = await to_thread.run_sync(_contract_text, request.app, limiter=request.app.state.lanes.long_jobs)
        return Response(text, media_type="application/json")
    return FileResponse(packaged.CONTRACT, media_type="application/json")
