"""The two base classes of everything on the wire: `Model` comes in, `Report` goes out."""

import dataclasses
import inspect
from typing import Annotated, Any, ClassVar, Self, TypeVar, dataclass_transform

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from app.common.docstrings import field_docs
from app.common.names import slug

T = TypeVar("T")
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)

Count = Annotated[int, Field(strict=True, ge=0, le=10_000)]
Positive = Annotated[int, Field(strict=True, ge=1, le=10_000)]
Signed = Annotated[int, Field(strict=True, ge=-10_000, le=10_000)]
Large = Annotated[int, Field(strict=True, ge=0, le=1_000_000_000)]
Name = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f\x7f]*$")]
Prose = Annotated[str, Field(max_length=4_000, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f]*$")]
Several = Annotated[tuple[T, ...], Field(max_length=200)]

# For a Literal of game words, so that "Warrior" is read as "warrior".
AnyCase = BeforeValidator(lambda word: slug(word) if isinstance(word, str) else word)


def public_name(cls: type) -> str:
    """The name in the contract. Each game has an `Attack`, so theirs start with the game: `WrmAttack`."""
    package = cls.__module__.split(".")
    game = package[2].title() if package[:2] == ["app", "games"] else ""
    return game + cls.__name__.removeprefix(game)


def _describe(schema: dict[str, Any], cls: type) -> None:
    schema["title"] = public_name(cls)
    docs = field_docs(cls)
    for name, field in schema.get("properties", {}).items():
        # A `default` makes TypeScript generators mark a field required; a `title` names a needless type.
        field.pop("default", None)
        field.pop("title", None)
        if text := docs.get(name) or docs.get(f"{name}_"):
            field.setdefault("description", text)


def _describe_report(schema: dict[str, Any], cls: type) -> None:
    _describe(schema, cls)
    schema["required"] = list(schema.get("properties", {}))
    if cls.__doc__:
        schema["description"] = inspect.cleandoc(cls.__doc__)


class Model(BaseModel):
    """Validated, immutable input. An unknown field is refused."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        defer_build=True,
        json_schema_extra=_describe,
    )

    def but(self, **fields: object) -> Self:
        """A copy with these fields changed. `model_fields_set` still tells which ones the caller gave."""
        # What `model_copy` does, in a third of the time. Rules call this more than anything else.
        copy = object.__new__(type(self))
        _set_fields(copy, self.__dict__ | fields)
        _set_given(copy, self.__pydantic_fields_set__)
        _set_extra(copy, None)
        _set_private(copy, None)
        return copy


@dataclass_transform(kw_only_default=True, field_specifiers=(dataclasses.field,))
class Report:
    """Output that we built ourselves: a plain dataclass, typed in the contract but never validated."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(allow_inf_nan=False, json_schema_extra=_describe_report)

    def __init_subclass__(cls, *, kw_only: bool = True) -> None:
        """Keywords double the cost of making one, so those that every call makes by the dozen do without."""
        super().__init_subclass__()
        doc, cls.__doc__ = cls.__doc__, "."  # or `dataclass` would write a signature in place of a missing one
        # It compiles each method afresh for each class, which the two below spare the start hundreds of times.
        dataclasses.dataclass(kw_only=kw_only, eq=False, repr=False)(cls)
        cls.__doc__ = doc

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"

    def but(self, **fields: object) -> Self:
        """A copy with these fields changed."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | fields
        return copy
