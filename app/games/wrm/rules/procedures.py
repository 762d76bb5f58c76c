"""The numbers and tables inside the procedures that the code carries out."""

from typing import Annotated

from pydantic import Field

from app.common.models import Count, Model, Positive, Several, Signed
from app.engine.fields import Notation
from app.engine.rules import Procedure
from app.games.wrm.rules.names import Attribute, RaceName, SkillName, TalentName


class CreationRule(Procedure):
    """What a new character starts with."""

    attribute_points: Count
    highest_attribute: Count
    skills: Count
    talents: Count


class MoneyRule(Procedure):
    """The purse of a new character."""

    starting_silver: Count


class DerivedRule(Procedure):
    """The constants in the formulas for HP, mana, Fate and Defense."""

    base_hp: Count
    mana_per_mage: Count
    least_fate: Count
    base_defense: Count
    defense_divisor: Positive


class AdvanceRule(Procedure):
    """What one advance is worth."""

    attribute_gain: Positive
    dice: Notation
    flat: Count


class CheckRule(Procedure):
    """The die of a check, and what a known skill adds."""

    sides: Annotated[int, Field(strict=True, ge=2, le=100)]
    skill_bonus: Count


class AmountRule(Procedure):
    """A rule that comes down to one number."""

    amount: Signed


class SkillRule(Procedure):
    """A rule that calls on one skill."""

    skill: SkillName


class SkillBonusRule(SkillRule):
    """A rule by which knowing one skill is worth a number."""

    amount: Signed


class WoundsRule(AmountRule):
    """A penalty for being below a share of full HP."""

    below_percent: Count


class InitiativeRule(Procedure):
    """What each side rolls."""

    dice: Notation


class RangeRule(Procedure):
    """How far a melee weapon reaches, where long range starts, and what it adds to the difficulty."""

    reach: Count
    long_beyond_percent: Count
    long_range: Signed


class RestRule(Procedure):
    """What a hard day still heals, and how long a night is."""

    exerted_hp: Count
    night_hours: Positive


class TimeRule(Procedure):
    """How rounds relate to the clock."""

    round_seconds: Positive


class Circle(Model):
    """What all the spells of one circle share."""

    mana: Count
    difficulty: Signed
    price: Count


class CastingRule(SkillRule):
    """Who can cast, and the circles from the first up."""

    least_mage: Count
    circles: Annotated[tuple[Circle, ...], Field(min_length=1, max_length=20)]


class EnhancementRule(Procedure):
    """A level costs the base cost over the divisor, rounded up, and adds to the difficulty."""

    cost_divisor: Positive
    difficulty: Signed


class BloodRule(Procedure):
    """The rate at which HP become mana."""

    mana_per_hp: Positive


class ImplementRule(Procedure):
    """What an implement holds and gives for each of its levels, what charging costs, and each level's price."""

    mana_per_level: Count
    circles_per_level: Count
    bonus_per_level: Count
    charging_cost: Count
    prices: Several[Count]


class LowMagicRule(Procedure):
    """The talent that all magical ones need."""

    gateway: TalentName


class RacesRule(Procedure):
    """The race that a sheet with none counts as, when races are compared."""

    default: RaceName


class EndCheckRule(Procedure):
    """The check that ends a rage."""

    attribute: Attribute
    difficulty: Signed


class CollapseRule(Procedure):
    """How long a berserker lies unconscious."""

    minutes: Notation


class ManeuverRule(Procedure):
    """The skills for a mount and for a vehicle."""

    mount_skill: SkillName
    vehicle_skill: SkillName


class ByCircleRule(Procedure):
    """A number for each circle, from the first up."""

    by_circle: Several[Positive]


class RitualTimeRule(Procedure):
    """What each step of time takes off the difficulty, and how low that can go."""

    reduction: Count
    least_difficulty: Signed


class DonorRule(Procedure):
    """What a donor who is not a sacrifice must keep."""

    least_hp: Positive


class SacrificeRule(Procedure):
    """What a death multiplies the mana by, and how many may die."""

    factor: Positive
    victims: Count
