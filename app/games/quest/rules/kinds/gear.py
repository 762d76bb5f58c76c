"""Weapons, armor and supplies."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool
from typing_extensions import TypeAliasType

from app.common.models import AnyCase, Count, Name, Positive, Several, Signed
from app.engine.references import Checked
from app.engine.rules import Rule
from app.games.quest.rules.names import RaceName

Quality = Literal["bladed", "dagger", "bow", "crossbow", "blackpowder", "magical", "parrying"]
WeaponQuality = TypeAliasType("WeaponQuality", Annotated[Quality, AnyCase, Field(title="QuestWeaponQuality")])


class WeaponNumbers(Checked):
    """What the rules ask of any weapon."""

    reach: Annotated[Literal["melee", "missile", "either"], AnyCase] = "melee"
    """How it is used; `either` is for a melee weapon that can be thrown. Default: `melee`."""
    strength: Signed = 0
    """Added to the wielder's Strength."""
    fixed_strength: Count | None = None
    """Used in place of the wielder's Strength, as for a bow or a dagger."""
    to_hit: Signed = 0
    """Added to the roll to hit."""
    hands: Annotated[int, Field(strict=True, ge=1, le=2)] = 1
    """1 or 2. Default: 1."""
    deathblow: StrictBool = True
    """Whether its melee kills can earn a deathblow. Default: true."""
    shots: Positive | None = None
    """Shots a turn. Default: the shooter's Attacks."""
    reloads: StrictBool = False
    """It takes a turn to load after each turn of shooting."""
    qualities: Several[WeaponQuality] = ()
    """What skills and flaws ask about. Arrows and bolts make a weapon `bladed`."""
    races: Several[RaceName] = ()
    """The races whose shops sell it. Default: it is generic."""


class OwnWeapon(WeaponNumbers):
    """A weapon that is not in the ruleset, given by its numbers."""

    name: Name
    """What to call it."""


class Weapon(WeaponNumbers, Rule):
    """A weapon of the ruleset. Its effects apply while it is wielded."""

    kind: Literal["weapon"] = "weapon"
    gold: Count | None = None
    """Its price, where that is known."""
    stock: Count | None = None
    """If it is rare: the stock roll that finds it, in a settlement."""

    @property
    def pairs_up(self) -> bool:
        """Whether it can be one of two weapons."""
        return self.hands == 1 and self.reach != "missile"


class Armor(Rule):
    """A piece of armor. Its effects apply while it is worn."""

    kind: Literal["armor"] = "armor"
    slot: Annotated[Literal["suit", "helmet", "shield"], AnyCase]
    """Only the best piece in each slot counts."""
    armor: Count
    """What it takes off damage."""
    races: Several[RaceName] = ()
    """The races whose shops sell it. Default: it is generic."""
    gold: Count | None = None
    """Its price, where that is known."""
    stock: Count | None = None
    """If it is rare: the stock roll that finds it, in a settlement."""


class Supply(Rule):
    """Something that is used up to heal."""

    kind: Literal["supply"] = "supply"
    heals: Count
    """The Wounds that one restores."""
    food: bool = False
    """It is eaten."""
    gold: Count | None = None
    """Its price, where that is known."""
    stock: Count | None = None
    """If it is rare: the stock roll that finds it, in a settlement."""
