"""What compiled code runs in, and what it is compiled against. It can reach nothing else."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.common.errors import Invalid, LimitExceeded
from app.common.names import loosely
from app.dice.unknown import Unknown
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.games.defined.checking import Checker
from app.games.defined.value_types import Type

LARGEST_NUMBER = 1_000_000_000
LONGEST_LIST = 1_000
ITSELF = "the character"  # no name that a definition can write


class Lone(NamedTuple):
    """A character who is in no call. In one, a character is its `Seat`."""

    sheet: Any


class World:
    """What all the frames of one call share."""

    def __init__(self, rules: Ruleset[Any], table: Table[Any, Any] | None = None) -> None:
        self.rules, self.table = rules, table
        self._known: dict[int, tuple[object, dict[str, Any]]] = {}

    def known_of(self, sheet: object) -> dict[str, Any]:
        """What has been worked out from it. It is kept too, or its id could come to be another's."""
        return self._known.setdefault(id(sheet), (sheet, {}))[1]


class Frame:
    __slots__ = ("values", "world")

    def __init__(self, world: World, values: dict[str, Any]) -> None:
        self.world, self.values = world, values


class Code(NamedTuple):
    """A checked expression. `run` gives None for what was left out."""

    type: Type
    run: Callable[[Frame], Any]
    literal: str | None = None
    """Text as it was written, which can still turn out to be dice or a word."""


class Reader(NamedTuple):
    """One thing that can be read of a character."""

    type: Type
    read: Callable[[World, Any], Any]


@dataclass
class Terms:
    """What every expression of a game can speak of."""

    checker: Checker
    options: Type
    carried: Type
    reader: Callable[[str], Reader | None]
    readable: Callable[[], list[str]]
    writable: Mapping[str, Type]


@dataclass
class Scope:
    terms: Terms
    names: dict[str, Type] = field(default_factory=dict)
    is_a_sheets: bool = False
    """Then a character's fields stand alone, as `hp`."""


def bounded(number: Any) -> Any:
    """Asking the size of a roll would split the odds, so only what multiplies it is looked at."""
    size = abs(number.constant) + sum(abs(times) for _, times in number.rolls) if type(number) is Unknown else number
    if not -LARGEST_NUMBER <= size <= LARGEST_NUMBER:
        raise LimitExceeded(f"A game's numbers are limited to {LARGEST_NUMBER:,}.")
    return number


def absent(source: str) -> Invalid:
    return Invalid(f"The game's rules need `{source}`, which has no value here.")


def name_of(value: Any) -> str:
    return value if isinstance(value, str) else value.name or ""


def is_called(value: Any, name: str) -> bool:
    """`name` is in its loose form."""
    key = getattr(value, "key", None)
    return loosely(name_of(value)) == name or (isinstance(key, str) and loosely(key) == name)


def loader(kind: Type) -> Callable[[World, Any], Any] | None:
    """A sheet holds only the name of a catalogue's entry. This gives the entry, if the type has any."""
    if kind.form == "entry":
        kinds = (kind.name,)
        return lambda world, raw: world.rules.named(kinds, raw.partition(":")[0]) if type(raw) is str else raw
    if not (kind.item and (load := loader(kind.item))):
        return None
    if kind.form == "list":
        return lambda world, raw: raw and tuple(load(world, one) for one in raw)
    return lambda world, raw: raw and {key: load(world, one) for key, one in raw.items()}
