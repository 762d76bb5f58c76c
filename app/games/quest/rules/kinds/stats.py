"""The statistics of a profile."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from app.common.models import AnyCase, Count, Model, Positive

StatName = Literal[
    "move",
    "weapon_skill",
    "ballistic_skill",
    "strength",
    "toughness",
    "initiative",
    "attacks",
    "willpower",
    "intelligence",
    "wounds",
    "luck",
    "pinning",
    "damage_dice",
    "armor",
]
STATS: tuple[StatName, ...] = get_args(StatName)
Stat = Annotated[StatName, AnyCase]
# These are scores to roll, so they improve downwards.
LOWER_IS_BETTER = ("ballistic_skill", "pinning")
LARGEST = 10_000


def label(key: str) -> str:
    return key.replace("_", " ").title()


class Stats(Model):
    """A profile. Give only what you know: a rule that needs a missing statistic says so."""

    move: Count | None = None
    """Squares a turn."""
    weapon_skill: Count | None = None
    """The row or column on the to-hit chart."""
    ballistic_skill: Count | None = None
    """The score that a shot needs: 4 for 4+."""
    strength: Count | None = None
    """Added to melee damage."""
    toughness: Count | None = None
    """Taken off damage. Without armor: a profile written 3(4) is toughness 3 and armor 1."""
    initiative: Count | None = None
    """Orders the warriors' turns."""
    attacks: Count | None = None
    """Blows a turn."""
    willpower: Count | None = None
    """Added to Willpower tests."""
    intelligence: Count | None = None
    """Added to Intelligence tests."""
    wounds: Positive | None = None
    """Starting Wounds."""
    luck: Count | None = None
    """Luck points at the start of each adventure. Default: 0."""
    pinning: Count | None = None
    """The score that breaks from pinning: 6 for 6+, 1 for automatic."""
    damage_dice: Count | None = None
    """Dice of damage a blow. Default: by battle level. 0 marks damage that follows a rule of its own."""
    armor: Count | None = None
    """Armor besides the pieces named on the sheet. Default: 0."""


class Minimum(Model):
    """A score that any one of some statistics must reach."""

    of: Annotated[tuple[Stat, ...], Field(min_length=1, max_length=len(STATS))]
    """The statistics."""
    at_least: Count
    """The score."""
    summed: bool = False
    """Their sum must reach it."""

    def met_by(self, stats: Stats) -> bool:
        scores: list[int] = [getattr(stats, stat) or 0 for stat in self.of]
        return (sum(scores) if self.summed else max(scores)) >= self.at_least

    def shortfall(self, stats: Stats) -> str:
        """Completes "Parry needs ..."."""
        wanted = (" + " if self.summed else " or ").join(map(label, self.of))
        scores = (getattr(stats, stat) for stat in self.of)
        found = " and ".join("none" if score is None else str(score) for score in scores)
        return f"{wanted} of {self.at_least}, and the sheet has {found}"
