"""Routers whose routes ignore nothing: every body is read strictly, and an unknown parameter is refused."""

import warnings
from collections.abc import Callable, Collection, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic.warnings import UnsupportedFieldAttributeWarning

from app.api.bodies import as_json, read_body
from app.common.errors import Invalid
from app.common.names import hint
from app.common.validation import faults, invalid, models_in

# FastAPI silences this while it sets a route up, but our models put that work off until their first use.
warnings.filterwarnings("ignore", "The 'alias' attribute", UnsupportedFieldAttributeWarning)


def router(tag: str, prefix: str = "/v1") -> APIRouter:
    """An endpoint's name is its operation id."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=StrictRoute,
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
    )


def refuse_unknown_query(request: Request, known: Collection[str] = ()) -> None:
    for name in request.query_params:
        if name not in known:
            raise Invalid(f"Unknown query parameter '{name[:100]}'.{hint(name, known)}")


async def _refuse_a_body(request: Request) -> None:
    if (await read_body(request.scope, request.receive)).strip() not in (b"", b"{}", b"null"):
        raise Invalid("This route takes no body.")


class _ReadRequest(Request):
    async def load(self) -> None:
        self._body = await read_body(self.scope, self.receive)
        if self._body:
            self._json = as_json(self.scope, self._body)


class StrictRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        """Endpoints write their own answers, so only the contract needs FastAPI to build the models of those."""
        self.answers = {name: options.pop(name) for name in ("response_model", "responses")}
        super().__init__(path, endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def strictly(request: Request) -> Response:
            if request.scope["query_string"]:
                refuse_unknown_query(request, _query_names(self.dependant))
            if self.body_field:
                request = _ReadRequest(request.scope, request.receive)
                await request.load()
            elif request.method != "GET" and "requestBody" not in (self.openapi_extra or {}):
                await _refuse_a_body(request)
            try:
                return await handle(request)
            except RequestValidationError as error:
                raise self._reworded(error) from None

        return strictly

    def _reworded(self, error: RequestValidationError) -> Invalid:
        for one in error.errors():
            if (place := one["loc"][0]) != "body":
                return Invalid(f"The {place} parameter '{one['loc'][-1]}' is wrong. {one['msg']}.")
        model = self.body_field and self.body_field.field_info.annotation
        return invalid(faults([{**one, "loc": one["loc"][1:]} for one in error.errors()], model, error.body))  # type: ignore[typeddict-item]


def _query_names(dependant: Dependant) -> list[str]:
    names = [name for inner in dependant.dependencies for name in _query_names(inner)]
    for field in dependant.query_params:
        model = next(models_in(field.field_info.annotation), None)
        names += model.model_fields if model else [field.alias]
    return names
