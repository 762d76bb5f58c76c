"""The two base classes of everything on the wire: `Model` comes in, `Report` goes out."""

import dataclasses
import inspect
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, dataclass_transform

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, WithJsonSchema, with_config

from app.common.names import slug

T = TypeVar("T")

Count = Annotated[int, Field(strict=True, ge=0, le=10_000)]
Positive = Annotated[int, Field(strict=True, ge=1, le=10_000)]
Signed = Annotated[int, Field(strict=True, ge=-10_000, le=10_000)]
Large = Annotated[int, Field(strict=True, ge=0, le=1_000_000_000)]
Name = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f\x7f]*$")]
Prose = Annotated[str, Field(max_length=4_000, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*$")]
Several = Annotated[tuple[T, ...], Field(max_length=200)]
Scalar = Annotated[
    bool | int | float | str | None,
    WithJsonSchema({"anyOf": [{"type": name} for name in ("boolean", "number", "string", "null")]}),
]

# For a Literal of game words, so that "Warrior" is read as "warrior".
AnyCase = BeforeValidator(lambda word: slug(word) if isinstance(word, str) else word)
Visibility = Annotated[Literal["all", "gm"], AnyCase]
# In a JSON Schema: what an enumeration is called, whichever fields have it.
TYPE_NAME = "x-type-name"


def public_name(cls: type) -> str:
    """The name in the contract. Each game has an `Attack`, so theirs start with the game: `WrmAttack`."""
    package = cls.__module__.split(".")
    game = package[2].title() if package[:2] == ["app", "games"] and package[2] not in ("common", "defined") else ""
    return game + cls.__name__.removeprefix(game)


def docstring_of(cls: type) -> str | None:
    """A generic model loses its own when it is given its parameters."""
    origin = getattr(cls, "__pydantic_generic_metadata__", {}).get("origin")
    return cls.__doc__ or (origin.__doc__ if origin else None)


def _describe(schema: dict[str, Any], cls: type) -> None:
    schema["title"] = public_name(cls)
    if "description" not in schema and (text := docstring_of(cls)):
        schema["description"] = inspect.cleandoc(text)
    for field in schema.get("properties", {}).values():
        # A `default` makes TypeScript generators mark a field required; a `title` names a needless type.
        field.pop("default", None)
        field.pop("title", None)
        if "description" in field:
            field["description"] = one_line(field["description"])


def one_line(docstring: str) -> str:
    return " ".join(docstring.split())


def _describe_report(schema: dict[str, Any], cls: "type[Report]") -> None:
    _describe(schema, cls)
    for base in cls.__bases__:  # pydantic reads only a dataclass's own docstrings
        for name, text in _descriptions(base).items():
            schema["properties"][name].setdefault("description", text)
    schema["required"] = [name for name in schema.get("properties", {}) if name not in cls._added_later]
    schema["description"] = inspect.cleandoc(cls.__doc__ or "")


@cache
def _descriptions(report: Any) -> dict[str, str]:
    fields = TypeAdapter(report).json_schema()["properties"] if dataclasses.is_dataclass(report) else {}
    return {name: field["description"] for name, field in fields.items() if "description" in field}


class Model(BaseModel):
    """Validated, immutable input. An unknown field is refused."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        defer_build=True,
        use_attribute_docstrings=True,
        json_schema_extra=_describe,
    )

    def but(self, **fields: object) -> Self:
        """A copy with these fields changed. They are not validated, so they may hold rolls that are still unknown."""
        return self.model_copy(update=fields)


@dataclass_transform(kw_only_default=True, field_specifiers=(dataclasses.field,))
@with_config(allow_inf_nan=False, defer_build=True, use_attribute_docstrings=True, json_schema_extra=_describe_report)
class Report:
    """Output that we built ourselves: a plain dataclass, typed in the contract but never validated."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    _added_later: ClassVar[tuple[str, ...]] = ()
    """Of one that is also sent back to us: the fields that an older release did not write, and so are optional."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclasses.dataclass(kw_only=True)(cls)

    def but(self, **fields: Any) -> Self:
        """A copy with these fields changed."""
        return dataclasses.replace(self, **fields)
