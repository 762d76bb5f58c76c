"""The types that expressions are checked by."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from app.common.names import with_article

Form = Literal["int", "bool", "text", "dice", "list", "map", "record", "entry", "actor", "carried", "unknown"]
_NOUNS = {"int": "a number", "bool": "true or false", "text": "text", "dice": "dice", "actor": "a character"}
_NOUNS |= {"carried": "what is carried"}


@dataclass(frozen=True, eq=False)
class Type:
    form: Form
    name: str = ""
    """Of a record, or of the catalogue that an entry is from."""
    among: tuple[str, ...] = ()
    """For text that is one of some words."""
    item: Type | None = None
    """Of a list or a map. An empty list has none."""
    fields: dict[str, Type] = field(default_factory=dict)
    least: int | None = None
    most: int | None = None
    model: Any = None
    """Of a record."""

    def __str__(self) -> str:
        if self.among:
            return f"one of {', '.join(self.among[:12])}"
        if self.item:
            return f"a {self.form}, each item of which is {self.item}"
        if self.form in ("record", "entry"):
            return with_article(f"{self.name} {self.form}")
        return _NOUNS.get(self.form) or with_article(self.form)

    @property
    def is_scalar(self) -> bool:
        return self.form in ("int", "bool", "text")

    @property
    def is_named(self) -> bool:
        """Whether its values are told apart by a name."""
        return self.form in ("text", "entry") or self.fields.get("name", INT).form == "text"

    def takes(self, other: Type) -> bool:
        if self.form != other.form:
            return False
        if self.form in ("list", "map"):
            return other.item is None or (self.item is not None and self.item.takes(other.item))
        if self.among:
            return bool(other.among) and set(other.among) <= set(self.among)
        return self is other or self.form not in ("record", "entry")


INT, BOOL, TEXT, DICE, ACTOR = Type("int"), Type("bool"), Type("text"), Type("dice"), Type("actor")
# Of what could not be read. Whatever uses it is passed over in silence.
UNKNOWN = Type("unknown")


def list_of(item: Type | None) -> Type:
    return Type("list", item=item)


def either(one: Type, other: Type) -> Type | None:
    """The type that holds both, if any does."""
    if one.form == other.form == "text":
        return Type("text", among=tuple(dict.fromkeys(one.among + other.among))) if one.among and other.among else TEXT
    if one.form == other.form == "list" and one.item and other.item:
        return (item := either(one.item, other.item)) and list_of(item)
    return one if one.takes(other) else other if other.takes(one) else None
