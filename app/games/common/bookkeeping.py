"""All that a game supplies to the common actions: how its own pools, conditions and belongings work."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from app.engine.rules import Handle, Rule
from app.engine.ruleset import Ruleset
from app.engine.status import StatusCondition, StatusItem
from app.engine.table import Seat
from app.games.common.custom import C, CommonSheet


@dataclass(frozen=True, kw_only=True)
class Pools(Generic[C]):
    """A pool is named by its id in the game's status."""

    harm: Callable[[Seat[C], str, int], object]
    """Takes this much, with no armour, and with all that would follow if a blow had."""
    restore: Callable[[Seat[C], str, int], object]
    require: Callable[[Seat[C], str], None] = lambda seat, pool: None
    """Refuses, before any roll, a pool that cannot be changed."""
    rule: Handle[Rule]


class Borne(NamedTuple):
    """One of the ruleset's conditions, as a sheet has it."""

    name: str
    key: str
    record: object
    rounds_left: int | None = None
    note: str | None = None


class Wanted(NamedTuple):
    """A condition that a caller asks for."""

    name: str
    rounds: int | None
    note: str | None


@dataclass(frozen=True, kw_only=True)
class Conditions(Generic[C]):
    borne: Callable[[Ruleset[Any], C], Iterable[Borne]]
    add: Callable[[Seat[C], Wanted], str | None]
    """Returns the ruleset's name for it, or None if it has no such condition."""
    remove: Callable[[Seat[C], Borne], None]
    rule: Handle[Rule]
    """Cited for free-text conditions."""


@dataclass(frozen=True, kw_only=True)
class Stack:
    """Some of one thing."""

    name: str
    what: object
    """A rule, a `CustomItem`, or the game's own description of it. Equal for things that are alike."""
    count: int = 1
    fits: tuple[str, ...] = ()
    """The slot that it is equipped in, and then any others that it leaves no room for."""
    off_hand: str | None = None
    """The slot that it takes as a second weapon, if it can be one."""
    slot: str | None = None
    """Where it is equipped now."""
    price: int | None = None
    bundle: int = 1
    """How many that price buys."""


@dataclass(frozen=True, kw_only=True)
class Inventory(Generic[C]):
    stacks: Callable[[Ruleset[Any], C], Iterable[Stack]]
    fields: Callable[[Ruleset[Any], C, Sequence[Stack]], Mapping[str, object]]
    """What to set on a sheet so that it has just these stacks."""
    listed: Callable[[Ruleset[Any], str], Stack | None]
    """One of what the ruleset calls this."""
    earn: Callable[[Seat[C], int], None]
    """Adds money, or takes away no more than there is."""
    require_usable: Callable[[Seat[C], Stack], None] = lambda seat, stack: None
    """Refuses what the character may not equip."""
    require_generous: Callable[[Seat[C]], None] = lambda seat: None
    """Refuses if the character will hand nothing to another."""
    rule: Handle[Rule]


def shown_conditions(borne: Iterable[Borne], sheet: CommonSheet) -> list[StatusCondition]:
    return [
        *(StatusCondition(name=one.name, rounds_left=one.rounds_left, note=one.note) for one in borne),
        *(StatusCondition(name=one.name, rounds_left=one.rounds, note=one.note) for one in sheet.custom_conditions),
    ]


def shown_items(stacks: Iterable[Stack]) -> list[StatusItem]:
    return [StatusItem(name=one.name, count=one.count, equipped=bool(one.slot)) for one in stacks if one.count]
