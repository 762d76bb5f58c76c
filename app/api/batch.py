"""`POST /v1/batch`."""

from typing import Any

from anyio import to_thread
from fastapi import Request, Response
from pydantic_core import to_json

from app.api.bodies import BODY, Json
from app.api.context import context_of, respond
from app.api.results import written
from app.common.models import Report
from app.engine.actors import actors_in
from app.engine.calls.resolve import Resolution
from app.play.batch import Batch, Played, commit_batch, play_batch, read_steps
from app.play.idempotency import Answer
from app.play.sheets import SheetData


class CallResult(Resolution):
    """What one call of a batch answers."""

    outcome: dict[str, Any]
    """What happened, as that call's own route gives it."""
    sheets: dict[str, SheetData]
    """The changed actors' new sheets, under the request's names for them."""


class BatchResult(Report):
    """What a batch did."""

    results: list[CallResult]
    """One for each call, in order."""
    event: str | None
    """The one event's id, if the batch was committed."""


async def batch(http: Request, request: Json[Batch]) -> Response:
    """Play up to 50 calls in order, each seeing the last one's changes. Committed, it is one event: all or nothing."""
    context, library = await context_of(http), http.app.state.library
    steps = read_steps(library, request)
    if request.commit:
        body = http.scope[BODY]
        return respond(await context.once(lambda session: _answer(commit_batch(session, steps, request)), body))
    if context.token or any(one.is_stored for step in steps for _, one in actors_in(step.request)):
        return respond(await context.run(lambda session: _answer(play_batch(library, steps, session))))
    return respond(await to_thread.run_sync(lambda: _answer(play_batch(library, steps))))


def _answer(played: list[Played]) -> Answer:
    results = b",".join(written(*one) for one in played)
    return Answer(200, b'{"results":[%b],"event":%b}' % (results, to_json(played[0].resolution.event)))
