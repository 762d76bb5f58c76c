"""Reading request bodies: within a limit, and strictly."""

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


async def read_body(scope: Scope, receive: Receive, limit: int = limits.BODY_BYTES) -> bytes:
    """A body that is too large is refused before it is all read, whether or not it declares its length."""
    declared = header(scope, b"content-length") or ""
    chunks, size = [], 0
    while size <= limit and not (declared.isdecimal() and int(declared[:18]) > limit):
        message = await receive()
        if message["type"] == "http.disconnect":
            raise MalformedBody("The client left before the body was complete.")
        chunks.append(message.get("body", b""))
        size += len(chunks[-1])
        if size <= limit and not message.get("more_body"):
            return b"".join(chunks)
    raise TooLarge(f"This body is limited to {limit:,} bytes.")


def as_json(scope: Scope, body: bytes, *, export: bool = False) -> Any:
    kind = media_type(scope)
    if not kind.endswith(("/json", "+json")):
        raise WrongMediaType(f"Send the header Content-Type: application/json, and not {kind[:100]}.")
    if not body:
        raise MalformedBody("The body is empty. Send a JSON object.")
    scope[BODY] = parse_json(body, export=export)
    return scope[BODY]


def json_body(schema: str) -> dict[str, Any]:
    """For `openapi_extra`, on a route that reads its own body because it may be large."""
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}
    return {"requestBody": {"required": True, "content": content}}
