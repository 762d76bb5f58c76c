"""Calls of the games that rulesets define. A campaign's own have no fixed routes, and versions may differ."""

from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from typing import Any, cast

from cachetools import LRUCache
from fastapi import FastAPI, HTTPException, Request, Response
from starlette.routing import Match
from starlette.types import Scope

from app.api.bodies import BODY, as_json, read_body
from app.api.calls import call_endpoint, odds_endpoint
from app.api.context import context_of
from app.api.fights import fight_endpoint
from app.api.routing import CallRoute, StrictRoute
from app.common.errors import Invalid, NotFound, RefereeError, UnknownName
from app.common.names import hint
from app.common.validation import read
from app.engine.calls.bodies import odds_request_type, request_type
from app.engine.game import Game
from app.engine.rulesets.defining import RESERVED_IDS
from app.engine.rulesets.library import Library
from app.play.games import game_for_call
from app.simulation.questions import questions


class DefinedCallRoute(CallRoute):
    """Typed as everyone's game is. A call that does not fit may be for another version of it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, (_, _, game_id, name, *rest) = super().get_route_handler(), self.path.split("/")

        async def or_as_defined(request: Request) -> Response:
            if game_id in await _own_games(request):
                return await _as_defined(request, game_id, name, *rest)
            try:
                return await handle(request)
            except (Invalid, UnknownName):
                game = everyones = request.app.state.library.games[game_id]
                if BODY in request.scope:
                    with suppress(RefereeError):
                        game = await _game_of(request, game_id) or game
                if game is everyones:
                    raise
            return await _played(request, game, name, *rest)

        return or_as_defined


class _AnyOtherCallRoute(StrictRoute):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """It leaves a wrong path or method to be told as it would be without it."""
        match, child = super().matches(scope)
        if match is Match.FULL:
            game = scope["app"].state.library.games.get(game_id := child["path_params"]["game"])
            if game_id not in RESERVED_IDS and (game is None or game.defined):
                return match, child
        return Match.NONE, {}


def add_any_other_call(app: FastAPI) -> None:
    app.state.own_games = LRUCache(10_000)

    async def call(http: Request, game: str, action: str) -> Response:
        return await _as_defined(http, game, action, *http.scope["route"].path.split("/")[4:])

    for path in ("/v1/{game}/{action}", "/v1/{game}/{action}/odds", "/v1/{game}/{action}/balance"):
        app.router.add_api_route(
            path,
            call,
            methods=["POST"],
            include_in_schema=False,
            route_class_override=_AnyOtherCallRoute,
            openapi_extra={"requestBody": {}},
        )


async def _own_games(http: Request) -> Collection[str]:
    """Only one that is older than everyone's can share its id, so that much of the answer never goes stale."""
    if "authorization" not in http.headers:
        return ()
    context, known = await context_of(http), http.app.state.own_games
    with suppress(RefereeError):
        if (games := known.get(key := context.credentials.token_hash)) is None:
            games = known[key] = await context.run(lambda session: session.rulesets.own_games)
        return cast(list[str], games)
    return ()


async def _as_defined(http: Request, game_id: str, name: str, word: str | None = None) -> Response:
    body = await read_body(http.scope, http.receive)
    with suppress(RefereeError):  # a wrong path is told first
        as_json(http.scope, body)
    if not (game := await _game_of(http, game_id)):
        raise HTTPException(404)
    if BODY not in http.scope:
        as_json(http.scope, body)
    return await _played(http, game, name, word)


async def _game_of(http: Request, game_id: str) -> Game[Any, Any] | None:
    context, body = await context_of(http), http.scope.get(BODY)
    library: Library = http.app.state.library
    with suppress(UnknownName):
        if context.token:
            return await context.run(lambda session: game_for_call(session, game_id, body))
        ref = body.get("ruleset") if isinstance(body, dict) else None
        if isinstance(ref, str) and (game := library.game_of(library.get(ref))).id == game_id:
            return game
    return library.games.get(game_id)


async def _played(http: Request, game: Game[Any, Any], name: str, word: str | None = None) -> Response:
    if name == "fight" and (question := questions(game).get(word or "")):
        return await fight_endpoint(game, question)(http, read(question.action.request, http.scope[BODY]))
    if word not in (None, "odds"):
        raise HTTPException(404)
    is_odds = word == "odds"
    offered = {one.name: one for one in game.actions if one.rolls or not is_odds}
    if not (action := offered.get(name)):
        what = "odds for" if is_odds else "action"
        raise NotFound(f"{game.default_ruleset} has no {what} '{name[:100]}'.{hint(name, offered)}")
    endpoint, body_type = (odds_endpoint, odds_request_type) if is_odds else (call_endpoint, request_type)
    return await endpoint(game, action)(http, read(body_type(game, action), http.scope[BODY]))
