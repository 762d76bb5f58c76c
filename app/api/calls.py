"""`POST /v1/{game}/{action}`, and the odds of each. A stateless call never leaves the event loop."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from app.api.batch import BatchResult, batch
from app.api.bodies import BODY, Json
from app.api.context import context_of, declared_headers, respond
from app.api.results import written
from app.api.rolls import roll, roll_odds
from app.api.routing import CallRoute
from app.common.errors import Unauthenticated, Unavailable, UnknownName
from app.common.models import Report
from app.common.work import metered
from app.dice.sources import source_for
from app.engine.action import Action, Call
from app.engine.actors import actors_in
from app.engine.calls.bodies import (
    RollResult,
    odds_request_type,
    request_type,
    response_type,
)
from app.engine.calls.prepare import PreparedCall, prepare_call
from app.engine.calls.resolve import resolve
from app.engine.game import Game
from app.engine.odds.deadline import Deadline
from app.engine.odds.of_call import odds_of_call
from app.engine.odds.report import Odds
from app.play.calls import StoredCall
from app.play.idempotency import Answer, once_for_all
from app.play.rights import require_rights
from app.play.rulesets import may_be_house
from app.play.session import CampaignSession


def add_plain_routes(app: FastAPI) -> None:
    add_route(app, "/v1/roll", roll, "Dice", RollResult)
    add_route(app, "/v1/roll/odds", roll_odds, "Dice", Odds, writing=False)
    add_route(app, "/v1/batch", batch, "Batches", BatchResult, shares_key=False)


def add_call_routes(app: FastAPI, game: Game[Any, Any], route: type[CallRoute] = CallRoute) -> None:
    for action in game.actions:
        path, name = f"/v1/{game.id}/{action.name}", f"{game.id}_{action.name}"
        answer, text = response_type(game, action), action.description
        add_route(app, path, call_endpoint(game, action), game.id, answer, route, name=name, description=text)
        if action.rolls:
            odds, text = (
                odds_endpoint(game, action),
                f"The odds of each outcome of `{name}`. Nothing is rolled or committed.",
            )
            add_route(
                app, f"{path}/odds", odds, game.id, Odds, route, writing=False, name=f"{name}_odds", description=text
            )


def add_route(
    app: FastAPI,
    path: str,
    endpoint: Callable[..., Any],
    tag: str,
    answer: type,
    route: type[CallRoute] = CallRoute,
    *,
    writing: bool = True,
    shares_key: bool = True,
    **about: Any,
) -> None:
    """On the application itself: an included router sets each route up twice, and matches each request twice."""
    app.router.add_api_route(
        path,
        endpoint,
        methods=["POST"],
        tags=[tag],
        response_model=answer,
        route_class_override=route,
        openapi_extra=declared_headers(writing=writing, shares_key=shares_key),
        **about,
    )


def call_endpoint(game: Game[Any, Any], action: Action) -> Callable[..., Awaitable[Response]]:
    body_type = request_type(game, action)

    async def call(http: Request, given: Json[body_type]) -> Response:  # type: ignore[valid-type]
        request: Any = given
        if not request.commit:
            with metered():
                prepared = await _prepare(http, game, action, request)
                return _json(written(request, prepared, resolve(prepared, source_for(request.dice))))
        body = http.scope[BODY]

        @metered()
        def commit(session: CampaignSession) -> Answer:
            stored = StoredCall(session, game, action, request)
            resolution = stored.as_shown(stored.commit(body, request))
            return Answer(200, written(request, stored.call, resolution))

        @metered()
        def commit_for_all(session: CampaignSession) -> Answer:
            stored = StoredCall(session, game, action, request)
            require_rights(session, stored.rows, stored.call)

            def answers() -> dict[str, Answer]:
                whole = stored.commit(body, request)
                unseen = [role for role, row in stored.actors.items() if row.unseen]
                return {
                    "player": Answer(200, written(request, stored.call, stored.as_players_see_it(whole), unseen)),
                    "gm": Answer(200, written(request, stored.call, whole)),
                }

            return once_for_all(session, context.key() or "", context.fingerprint(stored.with_ids(body)), answers)

        context = await context_of(http)
        return respond(
            await (context.run(commit_for_all, write=True) if context.shares_key else context.once(commit, body))
        )

    return call


def odds_endpoint(game: Game[Any, Any], action: Action) -> Callable[..., Awaitable[Response]]:
    return pooled_endpoint(game, action, odds_request_type(game, action), odds_of_call)


def pooled_endpoint(
    game: Game[Any, Any], action: Action, body_type: type[Call], work: Callable[[PreparedCall, Deadline], Report]
) -> Callable[..., Awaitable[Response]]:
    """Finds the actors as a call does, and then works on the odds pool."""

    async def odds(http: Request, request: Json[body_type]) -> Response:  # type: ignore[valid-type]
        arrived = time.monotonic()
        prepared = await _prepare(http, game, action, request)
        return _json(to_json(await http.app.state.odds_pool.odds(partial(work, prepared), arrived)))

    return odds


async def _prepare(http: Request, game: Game[Any, Any], action: Action, request: Call) -> PreparedCall:
    def in_campaign(session: CampaignSession) -> PreparedCall:
        return StoredCall(session, game, action, request).uncommitted()

    is_own = http.app.state.library.games.get(game.id) is not game
    if (stored := any(one.is_stored for _, one in actors_in(request))) or may_be_house(request.ruleset) or is_own:
        context = await context_of(http)
        if stored or context.token:
            return await context.run(in_campaign)
    ruleset = http.app.state.library.get(request.ruleset or game.default_ruleset)
    try:
        return prepare_call(game, action, ruleset, request)
    except UnknownName:
        if request.ruleset is None:  # the campaign's default ruleset may have it
            with suppress(Unauthenticated, Unavailable):
                return await (await context_of(http)).run(in_campaign)
        raise


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")
