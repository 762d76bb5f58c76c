"""`POST /v1/{game}/{action}`, `/v1/roll`, and the odds of each.

These are the hot routes. They are plain ASGI, found with one lookup, and a stateless call never leaves the event
loop. `contract.py` describes them from the same types.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from fastapi import Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.bodies import as_json, read_body
from app.api.desk import Desk, respond
from app.api.observing import ROUTE
from app.api.patience import Bookmakers
from app.api.problems import problem
from app.api.routing import refuse_unknown_query
from app.common.errors import MethodNotAllowed, RefereeError
from app.common.validation import read
from app.dice.sources import source_for
from app.engine.action import Action, Call
from app.engine.actors import actors_in
from app.engine.free_roll import FreeRoll, RollOutcome, odds_of_roll, resolve_roll
from app.engine.game import Game
from app.engine.library import Library
from app.engine.odds import odds_of_call
from app.engine.resolve import Resolution, resolve
from app.engine.seating import Seating, seat
from app.engine.shapes import Playing, request_type, response_writer
from app.integrations.foundry import foundry_rolls
from app.integrations.markdown import markdown
from app.play.calls import StoredCall, commit_roll, stored_actors
from app.play.receipts import Answer
from app.play.rulebooks import may_be_house
from app.play.visit import Visit

Endpoint = Callable[[Scope, Any], Awaitable[bytes | Response]]


class RollRequest(Playing, FreeRoll):
    """Dice notation to roll."""


class RollResult(Resolution):
    """What the dice came to."""

    outcome: RollOutcome


@cache
def _roll_writer() -> TypeAdapter[Resolution]:
    return TypeAdapter(RollResult)


def call_endpoints(library: Library) -> dict[str, Endpoint]:
    """By path."""
    bookmakers = Bookmakers()
    endpoints: dict[str, Endpoint] = {"/v1/roll": _roll, "/v1/roll/odds": partial(_roll_odds, bookmakers)}
    for game in library.games.values():
        for action in game.actions:
            of_action = _ActionEndpoints(library, game, action, bookmakers)
            endpoints[f"/v1/{game.id}/{action.name}"] = of_action.resolve
            if action.rolls:
                endpoints[f"/v1/{game.id}/{action.name}/odds"] = of_action.odds
    return endpoints


class CallRoutes:
    """Answers calls, and passes every other request on to FastAPI's router."""

    def __init__(self, app: ASGIApp, endpoints: Mapping[str, Endpoint]) -> None:
        self.app = app
        self._endpoints = endpoints

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] not in self._endpoints:
            return await self.app(scope, receive, send)
        scope[ROUTE] = scope["path"]
        try:
            answer = await self._answer(scope, receive)
        except RefereeError as error:
            answer = problem(error)
        if not isinstance(answer, bytes):
            return await answer(scope, receive, send)
        await asyncio.sleep(0)  # playing all the calls that wait, then sending all the answers, beats alternating
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": answer})

    async def _answer(self, scope: Scope, receive: Receive) -> bytes | Response:
        if scope["method"] != "POST":
            return problem(MethodNotAllowed("This path takes only POST."), {"Allow": "POST"})
        if scope["query_string"]:
            refuse_unknown_query(Request(scope))
        return await self._endpoints[scope["path"]](scope, as_json(scope, await read_body(scope, receive)))


@dataclass(frozen=True)
class _ActionEndpoints:
    library: Library
    game: Game[Any, Any]
    action: Action
    bookmakers: Bookmakers

    async def resolve(self, scope: Scope, body: Any) -> bytes | Response:
        request = read(request_type(self.game, self.action), body)
        if not request.commit:
            return self._json(resolve(await self._seat(scope, request), source_for(request.dice)), request)

        def commit(visit: Visit) -> Answer:
            resolution = StoredCall(visit, self.game, self.action, request).commit(body, request.dice)
            return Answer(200, self._json(resolution, request))

        return respond(await Desk(Request(scope)).once(commit, body))

    async def odds(self, scope: Scope, body: Any) -> bytes:
        arrived = time.monotonic()
        seating = await self._seat(scope, read(self.action.request, body))
        return to_json(await self.bookmakers.odds(partial(odds_of_call, seating), arrived))

    async def _seat(self, scope: Scope, request: Call) -> Seating:
        actors = actors_in(request)
        if stored_actors(actors) or (may_be_house(request.ruleset) and Desk(Request(scope)).token):
            desk = Desk(Request(scope))
            return await desk.run(lambda visit: StoredCall(visit, self.game, self.action, request).in_the_open())
        ruleset = self.library.get(request.ruleset or self.game.default_ruleset)
        return seat(self.game, self.action, ruleset, request, actors=actors)

    def _json(self, resolution: Resolution, request: Playing) -> bytes:
        return response_writer(self.game, self.action).serializer.to_json(_with_extras(resolution, request))


async def _roll(scope: Scope, body: Any) -> bytes | Response:
    request = read(RollRequest, body)
    if not request.commit:
        return _roll_json(resolve_roll(request, source_for(request.dice)), request)

    def commit(visit: Visit) -> Answer:
        return Answer(200, _roll_json(commit_roll(visit, request, body, request.dice), request))

    return respond(await Desk(Request(scope)).once(commit, body))


def _roll_json(resolution: Resolution, request: Playing) -> bytes:
    return _roll_writer().serializer.to_json(_with_extras(resolution, request))


async def _roll_odds(bookmakers: Bookmakers, scope: Scope, body: Any) -> bytes:
    return to_json(await bookmakers.odds(partial(odds_of_roll, read(FreeRoll, body)), time.monotonic()))


def _with_extras(resolution: Resolution, request: Playing) -> Resolution:
    if "markdown" in request.include:
        resolution.markdown = markdown(resolution)
    if "foundry" in request.include:
        resolution.foundry = foundry_rolls(resolution)
    return resolution
