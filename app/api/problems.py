"""Every error, as RFC 9457 problem+json."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import iter_route_contexts
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from app.common.errors import Fault, MethodNotAllowed, NextDie, NotFound, RefereeError
from app.common.models import Report
from app.common.names import hint

MEDIA_TYPE = "application/problem+json"
_ANY_GAME = "/v1/{game}"


class Problem(Report):
    """An error. Nothing was changed."""

    title: str
    """The HTTP status, in words."""
    status: int
    """The HTTP status."""
    code: str
    """What kind of error it is, such as `rule_refused`. A code never changes, but more may be added."""
    detail: str
    """The cause, in plain words."""
    errors: list[Fault]
    """Each thing that is wrong, and where."""
    rule: str | None
    """With `rule_refused`: the id of the rule."""
    next_die: NextDie | None
    """With `dice_needed`: the die to roll."""
    event: str | None
    """With `undo_blocked`: the later event."""


def problem(error: RefereeError, headers: Mapping[str, str] | None = None) -> Response:
    body = Problem(
        title=_TITLES.get(error.status) or HTTPStatus(error.status).phrase,
        status=error.status,
        code=error.code,
        detail=error.detail,
        errors=error.errors,
        rule=error.rule,
        next_die=getattr(error, "next_die", None),
        event=getattr(error, "event", None),
    )
    return Response(to_json(body), error.status, {**_HEADERS.get(error.status, {}), **(headers or {})}, MEDIA_TYPE)


_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}  # Python's names for these vary by version
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "1"}}


def answer_errors(app: FastAPI) -> None:
    async def ours(request: Request, error: Any) -> Response:
        return problem(error)

    async def routing(request: Request, error: Any) -> Response:
        if error.status_code == 405:
            allowed = _allowed(request) or error.headers
            return problem(MethodNotAllowed(f"This path takes no {request.method}."), allowed)
        return problem(NotFound(f"Nothing is at this path.{_nearest(request)}"))

    app.add_exception_handler(RefereeError, ours)
    app.add_exception_handler(HTTPException, routing)


def _allowed(request: Request) -> dict[str, str]:
    """Starlette names only the methods of the first route that matches."""
    routes = (one for one in iter_route_contexts(request.app.routes) if one.methods and one.path_format)
    routes = (one for one in routes if not (one.path_format or "").startswith(_ANY_GAME))
    matching = (route for route in routes if compile_path(route.path_format or "")[0].match(request.scope["path"]))
    methods = sorted({method for route in matching for method in route.methods or ()})
    return {"Allow": ", ".join(methods)} if methods else {}


def _nearest(request: Request) -> str:
    paths = [route.path_format for route in iter_route_contexts(request.app.routes) if route.path_format]
    return hint(request.scope["path"], (one for one in paths if not one.startswith(_ANY_GAME)))
