"""A character as any client reads it, whatever its game."""

from app.common.models import Report

HEALTH = "health"


class StatusPool(Report):
    """Something that is used up, and counts down."""

    id: str
    """What `adjust` calls it. The first is always `health`."""
    name: str
    """What the game calls it."""
    current: int
    """What is left."""
    max: int
    """What it holds when full. One that has no limit, such as Fate, reports the usual amount or the current one."""


class StatusCondition(Report):
    """A state that a character is in."""

    name: str
    """What it is called, here and in `condition`."""
    rounds_left: int | None
    """Rounded up. Null if no clock counts it down."""
    note: str | None = None
    """What was noted with it."""


class StatusItem(Report):
    """Something that a character has."""

    name: str
    """What it is called, here and in `give`, `equip` and `sell`."""
    count: int
    """How many."""
    equipped: bool
    """Whether it is worn or in hand."""


class StatusStat(Report):
    """A number that is worth showing."""

    id: str
    """In lower case, with no spaces."""
    name: str
    """What the game calls it."""
    value: int
    """As it counts now."""


class CharacterStatus(Report):
    """A character, in the same words for every game."""

    pools: list[StatusPool]
    """Health first."""
    down: bool
    """Whether it is out of the fight: dead, dying or felled."""
    can_act: bool
    """False if it is down, or something such as a paralysis holds it."""
    money: int
    """In the game's own coin."""
    conditions: list[StatusCondition]
    """The ruleset's own, and then free-text ones."""
    items: list[StatusItem]
    """What it has, equipped or not."""
    stats: list[StatusStat]
    """Its attributes, and what follows from them."""


def stat(name: str, value: int) -> StatusStat:
    return StatusStat(id=name.lower().replace(" ", "_"), name=name, value=value)
