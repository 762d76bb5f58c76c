"""`POST /v1/batch`."""

from typing import Any

from anyio import to_thread
from fastapi import Request, Response
from pydantic_core import to_json

from app.api.bodies import BODY, Json
from app.api.context import context_of, respond
from app.api.results import written
from app.common.models import Report
from app.common.work import metered
from app.engine.actors import actors_in
from app.engine.calls.resolve import Resolution
from app.play.batch import Batch, commit_batch, play_batch, read_steps
from app.play.idempotency import Answer
from app.play.session import CampaignSession
from app.play.sheets import SheetData


class BatchCallResult(Resolution):
    """What one call of a batch answers."""

    outcome: dict[str, Any]
    """What happened, as that call's own route gives it."""
    sheets: dict[str, SheetData]
    """The changed actors' new sheets, under the request's names for them."""


class BatchResult(Report):
    """What a batch did."""

    results: list[BatchCallResult]
    """One for each call, in order."""
    event: str | None
    """The one event's id, if the batch was committed."""


async def batch(http: Request, request: Json[Batch]) -> Response:
    """Play up to 50 calls in order, each seeing the last one's changes. Committed, it is one event: all or nothing."""
    context, library = await context_of(http), http.app.state.library

    @metered()
    def play(session: CampaignSession | None) -> Answer:
        steps = read_steps(library, request, session)
        if any(one.is_stored for step in steps for _, one in actors_in(step.request)):
            _ = context.credentials
        if session and request.commit:
            played = commit_batch(session, steps, request)
        else:
            played = play_batch(library, steps, session)
        results = b",".join(written(*one) for one in played)
        return Answer(200, b'{"results":[%b],"event":%b}' % (results, to_json(played[0].resolution.event)))

    if request.commit:
        return respond(await context.once(play, http.scope[BODY]))
    if context.token:
        return respond(await context.run(play))
    return respond(await to_thread.run_sync(play, None))
