"""Reading request bodies: within a limit, and strictly."""

import math
from collections.abc import AsyncIterator
from typing import Annotated, Any, TypeVar

from pydantic import GetCoreSchemaHandler, GetPydanticSchema, ValidationError, ValidatorFunctionWrapHandler
from pydantic_core import CoreSchema, core_schema
from starlette.types import Receive, Scope

from app.common import limits
from app.common.errors import MalformedBody, TooLarge, WrongMediaType
from app.common.json_text import parse_json
from app.common.validation import faults, first_errors, invalid

BODY = "referee.body"
"""Where a request's scope keeps its JSON, once that has been read."""

T = TypeVar("T")


def _reworded(model: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    def validate(data: object, as_model: ValidatorFunctionWrapHandler) -> object:
        try:
            return as_model(data)
        except ValidationError as error:
            raise invalid(faults(first_errors(error), model, data)) from None

    return core_schema.no_info_wrap_validator_function(validate, handler(model))


# A route's body. FastAPI would describe every fault in it, and there can be one for every two bytes.
Json = Annotated[T, GetPydanticSchema(_reworded)]


def header(scope: Scope, name: bytes) -> str | None:
    for key, value in scope["headers"]:
        if key == name:
            return str(value.decode("latin-1"))
    return None


def media_type(scope: Scope) -> str:
    return (header(scope, b"content-type") or "application/json").partition(";")[0].strip().lower()


async def pieces_of(scope: Scope, receive: Receive, limit: int) -> AsyncIterator[bytes]:
    """A body that is too large is refused before it is all read, whether or not it declares its length."""
    declared, size = header(scope, b"content-length") or "", 0
    while not (declared.isdecimal() and int(declared[:18]) > limit):
        message = await receive()
        if message["type"] == "http.disconnect":
            raise MalformedBody("The client left before the body was complete.")
        if (size := size + len(piece := message.get("body", b""))) > limit:
            break
        yield piece
        if not message.get("more_body"):
            return
    raise TooLarge(f"This body is limited to {limit:,} bytes.")


async def read_body(scope: Scope, receive: Receive, limit: int = limits.BODY_BYTES) -> bytes:
    return b"".join([piece async for piece in pieces_of(scope, receive, limit)])


def require_json(scope: Scope) -> None:
    if not (kind := media_type(scope)).endswith(("/json", "+json")):
        raise WrongMediaType(f"Send the header Content-Type: application/json, and not {kind[:100]}.")


def as_json(scope: Scope, body: bytes) -> Any:
    require_json(scope)
    if not body:
        raise MalformedBody("The body is empty. Send a JSON object.")
    scope[BODY] = parse_json(body, limits.CONTAINERS if len(body) <= limits.BODY_BYTES else math.inf)
    return scope[BODY]


def json_body(schema: str) -> dict[str, Any]:
    """For `openapi_extra`, on a route that reads its own body because it may be large."""
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}
    return {"requestBody": {"required": True, "content": content}}
