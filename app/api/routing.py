"""Routers whose routes ignore nothing: every body is read strictly, and an unknown parameter is refused."""

import warnings
from collections.abc import Callable, Collection, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic.warnings import UnsupportedFieldAttributeWarning
from starlette.routing import Match
from starlette.types import Scope

from app.api.bodies import as_json, read_body
from app.common.errors import Invalid
from app.common.names import hint
from app.common.validation import faults, invalid, models_in

# FastAPI silences this while it sets a route up, but our models put that work off until their first use.
warnings.filterwarnings("ignore", "The 'alias' attribute", UnsupportedFieldAttributeWarning)


def router(tag: str, prefix: str = "/v1") -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag], route_class=StrictRoute)


def _refuse_unknown_query(request: Request, known: Collection[str]) -> None:
    for name in request.query_params:
        if name not in known:
            raise Invalid(f"Unknown query parameter '{name[:100]}'.{hint(name, known)}")


async def _refuse_a_body(request: Request) -> None:
    if (await read_body(request.scope, request.receive)).strip() not in (b"", b"{}", b"null"):
        raise Invalid("This route takes no body.")


class _ReadRequest(Request):
    """A request whose body has been read already, so that an error in it is ours and not FastAPI's plain 400."""

    def __init__(self, request: Request, body: bytes, data: object) -> None:
        # FastAPI takes fewer media types for JSON than we do, but it does take a body that has none.
        headers = [one for one in request.scope["headers"] if one[0] != b"content-type"]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._as_sent, self._as_json = body, data

    async def body(self) -> bytes:
        return self._as_sent

    async def json(self) -> object:
        return self._as_json


class StrictRoute(APIRoute):
    refuses_empty_body = False
    """Otherwise an empty body is a missing one, which the endpoint may allow."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            if request.scope["query_string"]:
                _refuse_unknown_query(request, _query_names(self.dependant))
            if self.body_field:
                body = await read_body(request.scope, request.receive)
                data = as_json(request.scope, body) if body or self.refuses_empty_body else None
                request = _ReadRequest(request, body, data)
            elif request.method != "GET" and "requestBody" not in (self.openapi_extra or {}):
                await _refuse_a_body(request)
            try:
                return await handle(request)
            except RequestValidationError as error:
                raise _reworded(error) from None

        return strictly


class CallRoute(StrictRoute):
    """The route of a call, whose path has no parameters."""

    refuses_empty_body = True

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """Routes are tried in turn, and there are a hundred of these."""
        return super().matches(scope) if scope["path"].endswith(self.path) else (Match.NONE, {})


def _reworded(error: RequestValidationError) -> Invalid:
    first = error.errors()[0]
    if (place := first["loc"][0]) != "body":
        return Invalid(f"The {place} parameter '{first['loc'][-1]}' is wrong. {first['msg']}.")
    return invalid(faults([first | {"loc": ()}], None, None))  # there is no body: `Json` words the faults in one


def _query_names(dependant: Dependant) -> list[str]:
    names = [name for inner in dependant.dependencies for name in _query_names(inner)]
    for field in dependant.query_params:
        model = next(models_in(field.field_info.annotation), None)
        names += model.model_fields if model else [field.alias]
    return names
