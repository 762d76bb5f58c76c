"""The core rules that the code reads or cites, and the numbers that each of them holds."""

from typing import Annotated

from pydantic import Field

from app.common.models import Count, Model, Positive, Several, Signed
from app.engine.fields import Notation
from app.engine.rules import Handle, Procedure
from app.games.wrm.rules.kinds import ConditionRule
from app.games.wrm.rules.names import SkillName, TalentName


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


CREATION = Handle("wrm.creation", CreationRule)
SKILLS = Handle("wrm.skills", Procedure)
TALENTS = Handle("wrm.talents", Procedure)
MONEY = Handle("wrm.money", MoneyRule)
DERIVED = Handle("wrm.derived", DerivedRule)
ADVANCE = Handle("wrm.advance", AdvanceRule)
STAT_LINES = Handle("wrm.stat_lines", Procedure)

CHECK = Handle("wrm.check", CheckRule)
EXPLODING = Handle("wrm.check.exploding", Procedure)
MODIFIER = Handle("wrm.check.modifier", Procedure)
SECOND_SKILL = Handle("wrm.check.second_skill", AmountRule, optional=True)
OPPOSED = Handle("wrm.check.opposed", Procedure)
STATIC = Handle("wrm.check.static", AmountRule, optional=True)
AUTOMATIC = Handle("wrm.check.automatic", Procedure, optional=True)

FATE = Handle("wrm.fate", Procedure)
FATE_REROLL = Handle("wrm.fate.reroll", Procedure, optional=True)
FATE_BONUS = Handle("wrm.fate.bonus", AmountRule, optional=True)
FATE_SURVIVE = Handle("wrm.fate.survive", Procedure, optional=True)
FATE_DETAIL = Handle("wrm.fate.detail", Procedure, optional=True)

INITIATIVE = Handle("wrm.initiative", InitiativeRule)
AWARENESS = Handle("wrm.initiative.awareness", SkillBonusRule, optional=True)
SURPRISE = Handle("wrm.surprise", AmountRule)
ATTACK = Handle("wrm.attack", Procedure)
NATURAL_ATTACKS = Handle("wrm.attack.natural", Procedure)
DEFENSE = Handle("wrm.defense", Procedure)
RANGE = Handle("wrm.range", RangeRule)
HANDS = Handle("wrm.hands", Procedure)
DUAL_WIELD = Handle("wrm.dual_wield", AmountRule)
RELOAD = Handle("wrm.reload", Procedure)
DAMAGE = Handle("wrm.damage", Procedure)
DYING = Handle("wrm.dead_or_dying", Procedure)
SERIOUS_WOUNDS = Handle("wrm.serious_wounds", WoundsRule, optional=True)

HEALING = Handle("wrm.healing", Procedure)
REST = Handle("wrm.rest", RestRule)
TENDING = Handle("wrm.rest.tending", SkillBonusRule, optional=True)
MANA_RECOVERY = Handle("wrm.rest.mana", Procedure)
TIME = Handle("wrm.time", TimeRule)

CASTING = Handle("wrm.casting", CastingRule)
ENHANCEMENT = Handle("wrm.casting.enhancement", EnhancementRule)
ARMOR_PENALTY = Handle("wrm.casting.armor_penalty", Procedure)
SUSTAINING = Handle("wrm.casting.sustaining", AmountRule)
BLOOD = Handle("wrm.casting.blood", BloodRule)
TOUCH = Handle("wrm.casting.touch", SkillRule)
IMPLEMENT = Handle("wrm.implement", ImplementRule, optional=True)
LOW_MAGIC = Handle("wrm.low_magic", LowMagicRule, optional=True)

DEAD = Handle("wrm.condition.dead", ConditionRule)
UNCONSCIOUS = Handle("wrm.condition.unconscious", ConditionRule)
RISING = Handle("wrm.condition.rising", ConditionRule, optional=True)
