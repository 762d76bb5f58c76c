"""The rules of the optional chapter that the code reads or cites. `wrm-core` has none of them."""

from app.common.models import Count, Positive, Several, Signed
from app.engine.fields import Notation
from app.engine.rules import Handle, Procedure
from app.games.wrm.rules.kinds import ConditionRule, Talent
from app.games.wrm.rules.names import Attribute, RaceName, SkillName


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
