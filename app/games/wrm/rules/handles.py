"""The rules that the code reads or cites. A ruleset can do without the optional ones."""

from app.engine.rules import Handle, Procedure
from app.games.wrm.rules.kinds import magic
from app.games.wrm.rules.kinds.character import Talent
from app.games.wrm.rules.kinds.conditions import ConditionRule
from app.games.wrm.rules.procedures import (
    AdvanceRule,
    AmountRule,
    BloodRule,
    ByCircleRule,
    CheckRule,
    CollapseRule,
    CreationRule,
    DerivedRule,
    DonorRule,
    EndCheckRule,
    EnhancementRule,
    ImplementRule,
    InitiativeRule,
    LowMagicRule,
    ManeuverRule,
    MoneyRule,
    RacesRule,
    RangeRule,
    RestRule,
    RitualTimeRule,
    SacrificeRule,
    SkillBonusRule,
    SkillRule,
    TimeRule,
    WoundsRule,
)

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

CASTING = magic.CASTING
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


# The optional chapter. `wrm-core` has none of these.
RACES = Handle("wrm.race", RacesRule, optional=True)
CUSTOM_RACE = Handle("wrm.race.custom", Procedure, part_of=RACES)
BORROWED_TALENT = Handle("wrm.race.borrowed_talent", Procedure, part_of=RACES)

BERSERKER = Handle("wrm.berserker", Talent, optional=True)
BERSERK = Handle("wrm.condition.berserk", ConditionRule, part_of=BERSERKER)
DEFERRED_DAMAGE = Handle("wrm.berserker.deferred_damage", Procedure, part_of=BERSERKER)
NO_MAGIC = Handle("wrm.berserker.no_magic", Procedure, part_of=BERSERKER)
TARGETING = Handle("wrm.berserker.targeting", Procedure, part_of=BERSERKER)
END_CHECK = Handle("wrm.berserker.end_check", EndCheckRule, part_of=BERSERKER)
COLLAPSE = Handle("wrm.berserker.collapse", CollapseRule, part_of=BERSERKER)
FAILED_CHECK = Handle("wrm.berserker.failed_check", Procedure, part_of=BERSERKER)

EXPLODING_PAIR = Handle("wrm.exceptional_attribute.exploding", Procedure, optional=True)
HIGH_AND_LOW = Handle("wrm.no_talent_for_magic.with_exceptional", Procedure, optional=True)

# These four are applied, and cited, by the effects of their talents.
NO_TALENT_ROLL = Handle("wrm.no_talent_for_magic.roll", Procedure, optional=True)
NO_TALENT_COST = Handle("wrm.no_talent_for_magic.cost", Procedure, optional=True)
WEAK_HP = Handle("wrm.weak.hp", Procedure, optional=True)
WEAK_ADVANCEMENT = Handle("wrm.weak.advancement", Procedure, optional=True)

DOUBLE_ATTACK = Handle("wrm.double_attack", Talent, optional=True)
SAME_TYPE = Handle("wrm.double_attack.same_type", Procedure, optional=True)
TWO_HANDED = Handle("wrm.dual_wield.two_handed", Procedure, optional=True)

MOUNTED = Handle("wrm.mounted", Procedure, optional=True)
MANEUVER = Handle("wrm.maneuver.check", ManeuverRule, part_of=MOUNTED)
STRAIGHT_LINE = Handle("wrm.maneuver.straight_line", Procedure, part_of=MOUNTED)
MANEUVER_DL = Handle("wrm.maneuver.dl", Procedure, part_of=MOUNTED)
MANEUVER_SUCCESS = Handle("wrm.maneuver.success", Procedure, part_of=MOUNTED)
MANEUVER_FAILURE = Handle("wrm.maneuver.failure", Procedure, part_of=MOUNTED)
UNSTEADY = Handle("wrm.condition.unsteady", ConditionRule, part_of=MOUNTED)

RITUAL = Handle("wrm.ritual", Procedure, optional=True)
MIN_TIME = Handle("wrm.ritual.min_time", ByCircleRule, part_of=RITUAL)
RITUAL_TIME = Handle("wrm.ritual.time", RitualTimeRule, part_of=RITUAL)
RITUAL_COST = Handle("wrm.ritual.cost", Procedure, part_of=RITUAL)
RITUAL_ENHANCEMENT = Handle("wrm.ritual.enhancement", Procedure, optional=True)
PARTICIPANTS = Handle("wrm.ritual.participants", ByCircleRule, part_of=RITUAL)
POOL = Handle("wrm.ritual.pool", Procedure, part_of=RITUAL)
POOL_NO_TALENT = Handle("wrm.ritual.pool.no_talent", Procedure, part_of=RITUAL)
RITUAL_BLOOD = Handle("wrm.ritual.blood", DonorRule, optional=True)
SACRIFICE = Handle("wrm.ritual.sacrifice", SacrificeRule, optional=True)
