"""`POST /v1/{game}/fight/odds` and `/fight/balance`."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from app.api.bodies import Json
from app.api.calls import add_route, prepared_call
from app.api.routing import CallRoute
from app.engine.game import Game
from app.simulation.questions import Question, questions


def add_fight_routes(app: FastAPI, game: Game[Any, Any], route: type[CallRoute] = CallRoute) -> None:
    for word, question in questions(game).items():
        about = {"name": f"{game.id}_fight_{word}", "description": question.answer.__doc__}
        endpoint, path = fight_endpoint(game, question), f"/v1/{game.id}/fight/{word}"
        add_route(app, path, endpoint, game.id, question.gives, route, writing=False, **about)


def fight_endpoint(game: Game[Any, Any], question: Question) -> Callable[..., Awaitable[Response]]:
    body_type = question.action.request

    async def answer(http: Request, request: Json[body_type]) -> Response:  # type: ignore[valid-type]
        arrived = time.monotonic()
        call = await prepared_call(http, game, question.action, request)
        report = await http.app.state.odds_pool.odds(partial(question.answer, call), arrived)
        return Response(to_json(report), media_type="application/json")

    return answer
