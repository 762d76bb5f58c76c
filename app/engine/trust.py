"""Which fields of a request are a player's own to choose, and which are the GM's to state."""

from collections.abc import Iterator
from enum import Enum
from typing import Annotated, TypeVar

from pydantic import BaseModel

from app.common.pointers import Path

T = TypeVar("T")


class Trust(Enum):
    """Every field of a request has one of these marks, unless it holds only actors or lies inside an untrusted one."""

    TRUSTED = "trusted"
    UNTRUSTED = "untrusted"


# A choice that the rules check, or that gains nothing.
Trusted = Annotated[T, Trust.TRUSTED]
# A number or a fact that the rules take on the caller's word.
Untrusted = Annotated[T, Trust.UNTRUSTED]


def untrusted_in(value: object, at: Path = ()) -> Iterator[Path]:
    """The untrusted fields that say anything but their default."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from untrusted_in(item, (*at, index))
    elif isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            given = getattr(value, name)
            if Trust.TRUSTED in field.metadata:
                yield from untrusted_in(given, (*at, name))
            elif Trust.UNTRUSTED in field.metadata and given != field.get_default(call_default_factory=True):
                yield (*at, name)
