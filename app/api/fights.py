"""`POST /v1/{game}/fight/odds` and `/fight/balance`."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Response

from app.api.calls import add_route, pooled_endpoint
from app.api.routing import CallRoute
from app.engine.game import Game
from app.simulation.questions import Question, questions


def add_fight_routes(app: FastAPI, game: Game[Any, Any], route: type[CallRoute] = CallRoute) -> None:
    for word, question in questions(game).items():
        about: dict[str, Any] = {"name": f"{game.id}_fight_{word}", "description": question.answer.__doc__}
        endpoint, path = fight_endpoint(game, question), f"/v1/{game.id}/fight/{word}"
        add_route(app, path, endpoint, game.id, question.gives, route, writing=False, **about)


def fight_endpoint(game: Game[Any, Any], question: Question) -> Callable[..., Awaitable[Response]]:
    return pooled_endpoint(game, question.action, question.action.request, question.answer)
