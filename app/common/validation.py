"""Pydantic's errors, reworded as faults that point into the caller's own document."""

import re
from collections.abc import Iterator
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, from_json

from app.common.errors import Fault, Invalid
from app.common.names import hint
from app.common.pointers import Path, pointer

M = TypeVar("M", bound=BaseModel)

_MOST_FAULTS = 100
_WORDING = {
    "missing": "This field is required.",
    "model_type": "Input should be an object.",
    "model_attributes_type": "Input should be an object.",
    "dict_type": "Input should be an object.",
    "tuple_type": "Input should be a list.",
    "unexpected_keyword_argument": "Unknown field.",
    "string_unicode": "Text should be valid Unicode.",
}


def read(model: type[M], data: object, at: Path = (), extra: Literal["forbid", "ignore"] | None = None) -> M:
    """Validate `data`, or raise `Invalid` with every fault in it."""
    try:
        return model.model_validate(data, extra=extra)
    except ValidationError as error:
        raise invalid(faults(first_errors(error), model, data, at)) from None


def first_errors(error: ValidationError) -> list[ErrorDetails]:
    """`errors()` spends a kilobyte on each, and a body can be made to hold an error for every two bytes."""
    if error.error_count() <= _MOST_FAULTS:
        return error.errors()
    text, size = error.json(include_url=False, include_input=False), 32_768
    while len(found := from_json(text[:size], allow_partial=True)) <= _MOST_FAULTS:
        size *= 2
    return list(found[:_MOST_FAULTS])


def invalid(found: list[Fault]) -> Invalid:
    return Invalid(headline(found), errors=found)


def headline(found: list[Fault]) -> str:
    first = found[0]
    more = f" (and {len(found) - 1} more)" if len(found) > 1 else ""
    return f"{first.pointer or 'The body'}: {first.detail}{more}"


def faults(errors: list[ErrorDetails], model: object, data: object, at: Path = ()) -> list[Fault]:
    located = [(_path(error, data), error) for error in errors[:_MOST_FAULTS]]
    found: dict[Path, str] = {}
    for path, error in located:
        if not any(_explains(other, path, error) for other in located):
            found.setdefault(path, _detail(error, path, model))
    return [Fault(pointer=pointer((*at, *path)), detail=detail) for path, detail in found.items()]


def _explains(other: tuple[Path, ErrorDetails], path: Path, error: ErrorDetails) -> bool:
    """Whether `error` is only a union's wrong branch, or a list left short, and `other` is the real fault."""
    other_path, other_error = other
    if other_path == path:
        return error["type"].endswith("_type") and not other_error["type"].endswith("_type")
    return other_path[: len(path)] == path and error["type"].endswith(("_type", "too_short", "literal_error"))


def _path(error: ErrorDetails, data: Any) -> Path:
    """The error's location, less the steps that name a union's branch and are not in the document."""
    path: list[str | int] = []
    for number, step in enumerate(error["loc"], 1):
        in_object = isinstance(data, dict) and step in data
        in_list = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        if in_object or in_list:
            path.append(step)
            data = data[step]
        elif error["type"] == "missing" and number == len(error["loc"]):
            path.append(step)
    return tuple(path)


def _detail(error: ErrorDetails, path: Path, model: object) -> str:
    kind, context = error["type"], error.get("ctx", {})
    if kind == "extra_forbidden":
        name = str(error["loc"][-1])
        return f"Unknown field '{name[:100]}'.{hint(name, _fields_at(model, path[:-1]))}"
    if kind == "literal_error" and isinstance(error.get("input"), str):
        if words := re.findall(r"'([^']*)'", context["expected"]):
            return f"Unknown value '{error['input'][:100]}'.{hint(error['input'], words)}"
    elif kind == "string_pattern_mismatch" and r"[^\x00" in context["pattern"]:
        return "Text should hold no control characters."
    elif kind == "string_pattern_mismatch" and r"(\.[a-z0-9_]+)+" in context["pattern"]:
        return "A rule's id is lower-case words with dots between, such as wrm.weapon.sword."
    message = error["msg"].removeprefix("Value error, ").replace("Tuple", "List")
    return _WORDING.get(kind) or message + ("" if message.endswith((".", "?")) else ".")


def _fields_at(model: object, path: Path) -> list[str]:
    models = list(models_in(model))
    for step in path:
        fields = [f for m in models for name, f in m.model_fields.items() if (f.alias or name) == step]
        if fields:  # any other step is a list's index or a map's key
            models = [inner for field in fields for inner in models_in(field.annotation)]
    return [field.alias or name for m in models for name, field in m.model_fields.items()]


def models_in(annotation: object) -> Iterator[type[BaseModel]]:
    """The models that a type can hold directly, through any unions and containers."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    else:
        for argument in get_args(annotation):
            yield from models_in(argument)
