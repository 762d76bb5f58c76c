"""Casting methods, books of magic and spells."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Count, Model, Positive, Several
from app.dice.formula import d
from app.engine.fields import Key, Notation
from app.engine.references import Checked
from app.engine.rules import Rule
from app.games.quest.rules.names import BookName, ConditionName

Protection = TypeAliasType(
    "Protection", Annotated[Literal["toughness", "armor"], AnyCase, Field(title="QuestProtection")]
)


class Casting(Rule):
    """One way of working magic."""

    kind: Literal["casting"] = "casting"
    method: Annotated[Literal["roll", "roll_and_pay", "pay"], AnyCase]
    """`roll`: dice plus the turn's power. `roll_and_pay`: dice made up with points. `pay`: points alone."""
    roll: Notation = d(6)
    """The casting dice."""
    power_per_level: Count = 0
    """Added to the power die, for each battle level, to give the turn's power."""
    stored_dice_per_level: Annotated[int, Field(strict=True, ge=0, le=10)] = 0
    """Dice of stored power for each battle level, rolled once an adventure."""
    least_power: Count = 0
    """The fewest points that an attempt costs."""
    spells_per_turn: Positive | None = None
    """Attempts a turn. Default: as many as can be paid for."""
    arcane: bool = False
    """Magic Resistance and the fear of magic apply to it."""
    sustained_as: ConditionName | None = None
    """The condition that a successful caster is left with."""


class Book(Rule):
    """A group of spells, prayers or songs."""

    kind: Literal["book"] = "book"
    lore: Key | None = None
    """The lore whose college it belongs to."""


class Allowance(Checked):
    """Some books that a career opens."""

    books: Annotated[tuple[BookName, ...], Field(min_length=1, max_length=200)]
    """The books."""
    own_lore: bool = False
    """Of them, only those of the lore chosen with the career."""
    prepare: Count | None = None
    """How many spells are chosen from them for an adventure. Default: all can be cast."""
    advanced: bool = False
    """They open only at a high level, of the GM's choosing."""


class Harm(Model):
    """Damage that does not come from a blow."""

    roll: Notation
    """Dice, or a number."""
    ignores: Several[Protection] = ()
    """Which of `toughness` and `armor` are not taken off it."""


class Spell(Rule):
    """A spell, prayer or song. None is published, so those of the starter ruleset are our own."""

    kind: Literal["spell"] = "spell"
    book: BookName
    """Where it is found."""
    difficulty: Count
    """What casting it must beat, or pay."""
    battle_level: Positive = 1
    """The level that a warrior needs for it."""
    damage: Harm | None = None
    """What it does to each target."""
    healing: Notation | None = None
    """The Wounds that it restores to each target."""
    impose: ConditionName | None = None
    """A condition that each target is left with."""
    turns: Positive | None = None
    """How long that lasts. Default: as the condition does."""
    friendly: bool = False
    """The condition is a boon, so the caster is the usual target."""
    most_targets: Positive | None = None
    """Default: any number."""
