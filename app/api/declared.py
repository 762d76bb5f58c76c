"""What routes tell only the contract. FastAPI would work on it at every start and in every request, to no use."""

from collections.abc import Callable
from copy import copy
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header
from fastapi.security import HTTPBearer

from app.api import desk
from app.api.routing import StrictRoute

_TOKEN = HTTPBearer(scheme_name="token", description="A member's token.")
_ADMIN = HTTPBearer(scheme_name="admin", description="`REFEREE_ADMIN_TOKEN`.")
_IdempotencyKey = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="A retry with the same key, within a day, gets the first answer."),
]


def _on_behalf(member: desk.OnBehalfOf = None) -> None: ...
def _retryable(key: _IdempotencyKey = None) -> None: ...


_HEADERS_OF: dict[object, list[Callable[..., Any]]] = {
    desk.anyone: [_TOKEN],
    desk.reader: [_TOKEN, _on_behalf],
    desk.writer: [_TOKEN, _retryable, _on_behalf],
    desk.founder: [_ADMIN],
}


def declared(router: APIRouter) -> APIRouter:
    """The router with each route's answers, and the headers that its desk reads."""
    return APIRouter(routes=[_in_full(one) if isinstance(one, StrictRoute) else one for one in router.routes])


def _in_full(route: StrictRoute) -> StrictRoute:
    full = copy(route)
    vars(full).update(route.answers)
    full.dependencies = [Depends(header) for one in route.dependant.dependencies for header in _HEADERS_OF[one.call]]
    return full
