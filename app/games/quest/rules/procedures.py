"""The numbers and tables inside the procedures that the code carries out."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from app.common.models import Count, Large, Model, Positive, Signed
from app.engine.fields import Key
from app.engine.rules import Procedure
from app.games.quest.rules.kinds.stats import Stat


class PicksRule(Procedure):
    most: Count
    """Feats and flaws in all."""
    with_career: Count
    """Feats and flaws with a career. The option `career_picks` says how these are counted."""


class GoldRule(Procedure):
    starting_gold: Count
    """What a new warrior has."""


class Title(Model):
    """A band of battle levels."""

    title: Key
    """Its name, which is also the tag `title:<name>`."""
    from_level: Positive
    """The first level in it."""
    damage_dice: Positive
    """The dice of damage that a warrior of this title rolls."""


class LevelsRule(Procedure):
    highest: Positive
    """The last battle level."""
    titles: Annotated[tuple[Title, ...], Field(min_length=1, max_length=100)]
    """The bands."""

    def title_at(self, level: int) -> Title:
        reached = [title for title in self.titles if title.from_level <= level]
        return max(reached, key=lambda title: title.from_level, default=self.titles[0])


class ChartRule(Procedure):
    chart: Annotated[tuple[tuple[Positive, ...], ...], Field(min_length=1, max_length=30)]
    """The score needed: a row for each attacker's Weapon Skill from 1, a column for each defender's."""

    @model_validator(mode="after")
    def _is_square(self) -> Self:
        if any(len(row) != len(self.chart) for row in self.chart):
            raise ValueError("The chart needs as many columns as rows")
        return self

    def needs(self, attacker: int, defender: int) -> int:
        edge = len(self.chart)
        return self.chart[min(max(attacker, 1), edge) - 1][min(max(defender, 1), edge) - 1]


class DamageRule(Procedure):
    least: Count
    """The least damage that a hit does."""


class TwoWeaponsRule(Procedure):
    weapon_skill: Signed
    """Added to Weapon Skill while two weapons are wielded."""
    untrained_attacks: Count
    """The attacks that anyone gains, with the option `two_weapons: anyone`."""


class CheckRule(Procedure):
    difficulty: Count
    """The total that a test needs when none is given."""


class TurnRule(Procedure):
    event_on: Count
    """The face of the power die that brings an Unexpected Event."""


class StockRule(Procedure):
    stock_dice: Annotated[int, Field(strict=True, ge=1, le=20)]
    """The dice of a stock roll when no number is given."""


class StatPrice(Model):
    """What one statistic costs a new warrior."""

    points: Count
    """For each step that it improves."""
    most: Count
    """The most steps."""


class CreationRule(Procedure):
    """With this rule, a new warrior buys statistics with points, and equipment with the starting gold."""

    prices: dict[Stat, StatPrice]
    """Any other statistic stays as the race has it."""


class TrainingRule(Procedure):
    """With this rule, a warrior pays for each level, and for any new skill with points."""

    gold: Annotated[tuple[Large, ...], Field(min_length=1, max_length=100)]
    """The price of level 2, of level 3, and so on. The last is that of any beyond."""
