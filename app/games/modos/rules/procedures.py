"""The numbers and tables inside the procedures that the code carries out."""

from bisect import bisect_left
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, Field, StrictBool

from app.common.models import Count, Large, Model, Name, Positive, Several, Signed
from app.dice.formula import Dice
from app.engine.fields import Key
from app.engine.rules import Procedure
from app.games.modos.rules.names import (
    ATTRIBUTES,
    SIZES,
    Attribute,
    Band,
    Die,
    Few,
    ListedSkill,
    Size,
    Span,
    dice_of,
)


class Stepped(NamedTuple):
    """A die, and what stepping off either end of the ladder adds to it."""

    dice: Dice
    plus: int = 0

    def __str__(self) -> str:
        return f"d{self.dice.sides}{self.plus:+}" if self.plus else f"d{self.dice.sides}"


T = TypeVar("T")
ByAttribute = Annotated[dict[Attribute, T], Field(min_length=len(ATTRIBUTES))]
BySize = Annotated[dict[Size, T], Field(min_length=len(SIZES))]
Listed = Annotated[tuple[T, ...], Field(min_length=1, max_length=20)]


class Row(Procedure):
    """A row of the rule catalog."""

    catalog: Annotated[int, Field(strict=True, ge=0, le=999)] | None = None
    """Its number. A module's new rules all take their series' number, so this is not a key."""


class DieRule(Row):
    die: Die


class LadderRule(Row):
    ladder: Annotated[Listed[Die], AfterValidator(lambda dice: tuple(sorted(set(dice), key=lambda die: int(die[1:]))))]

    def rung(self, die: str) -> int:
        """The die's place on the ladder. One that is not on it counts as the next larger."""
        place = bisect_left(self.ladder, dice_of(die).sides, key=lambda step: dice_of(step).sides)
        return min(place, len(self.ladder) - 1)

    def stepped(self, die: str, steps: int) -> Stepped:
        if not steps:
            return Stepped(dice_of(die))
        wanted = self.rung(die) + steps
        reached = min(max(wanted, 0), len(self.ladder) - 1)
        return Stepped(dice_of(self.ladder[reached]), wanted - reached)


class AttackRule(Row):
    attribute: Attribute


class DefenseRule(Row):
    skills: dict[Attribute, ListedSkill]
    """The skill that a defense with each attribute uses, unless the caller names one."""


class AverageRule(Row):
    score: Count


class BonusRule(Row):
    zero_at: Count
    per: Positive


class LockedRule(Row):
    skills: Several[ListedSkill]


class LevelRule(Row):
    """What each level grants."""

    attribute_points: Count
    perks: Count
    skill_points: Count | None = None
    """Null when skill points come from play and not from levels."""
    racial_first: StrictBool = False


class PerLevelRule(Row):
    per_level: Count


class HeroRule(PerLevelRule):
    die: Die


class RootLevelRule(Row):
    starting_points: Count


class NewCharacterRule(Row):
    """The most that a player starts with."""

    level: Count
    coins: Large
    """For gear and powers, and to keep."""
    lowest_score: Count
    highest_score: Count


class EarnedRule(Row):
    """The least natural roll that qualifies."""

    in_combat: Positive
    out_of_combat: Positive


class EncumberedRule(Row):
    penalty: Count
    weight_per_point: Count
    items_per_point: Count


class ActionRule(Row):
    per_round: Count


class SecondsRule(Row):
    seconds: Positive


class CostRule(Row):
    die: Die
    pool: Attribute


class LeastRule(Row):
    least: Count


class ActionsRule(Row):
    actions: Few


class MountedRule(ActionsRule):
    upkeep: Count


class RangeRule(Row):
    own: Annotated[dict[Literal["defensive", "offensive", "flanking"], Signed], Field(min_length=3)]
    enemy: Annotated[dict[Literal["defensive", "offensive", "flanking"], Signed], Field(min_length=3)]
    gaps: Listed[Band]
    """The range at a gap of 0, 1, 2... places. The last holds for any wider gap."""


class WeaponRangeRule(Row):
    bands_past: Count
    damage: Count


class PoolRule(Row):
    names: ByAttribute[Name]


class State(Model):
    name: Name
    bars: Several[Attribute]
    """The attributes whose actions it forbids."""


class DisabledRule(Row):
    states: dict[Attribute, State]
    """What overflowing each pool does. A pool that is not listed just stays full."""
    automatic_con: StrictBool = False
    """Whether an action that costs more than its pool has left fails."""
    pauses_healing: StrictBool = False


class HealingRule(Row):
    every: Span


class RegenerationRule(Row):
    steps: Listed[Span]


class ArmorRule(Row):
    penalties: Listed[Count]
    """The physical penalty at each step of the ladder."""


class HelmetRule(Row):
    near_bonus: Count
    far_steps: Count
    missing_steps: Signed


class ShieldRule(Row):
    skill: ListedSkill


class WeaponRule(Row):
    dice: BySize[Die]
    skills: BySize[ListedSkill]


class SpeedRule(Row):
    bonuses: BySize[Signed]
    counts_as: dict[Key, Size]
    """Weapons, or types of weapon, that are as fast as another size."""


class PoisonRule(Row):
    per_round: Positive
    pool: Attribute


class PowerAttackRule(Row):
    pool: Attribute


class ResistRule(Row):
    attribute: Attribute


class StaggerRule(ResistRule):
    actions: Few


class DiseaseRule(ResistRule):
    cures: Listed[Key]


class PowerRule(Row):
    attribute: Attribute
    skill: ListedSkill
    actions_per_level: Few
    difficulty: Signed
    difficulty_per_level: Signed


class CastingCostRule(CostRule):
    per_level: Count
    least: Count


class DurationRule(Row):
    upkeep: Attribute | None = None
    """The kind of action that keeps a power going each round. Null when powers run on a timer."""
    default: Span = "round"
