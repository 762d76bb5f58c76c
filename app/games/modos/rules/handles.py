"""The rules that the code reads or cites. A ruleset can do without the optional ones."""

from app.engine.rules import Handle
from app.games.modos.rules import procedures as p
from app.games.modos.rules.procedures import Row

# 0xx: contests
RULE_ZERO = Handle("modos.rule_zero", Row)
CONTEST = Handle("modos.contest", p.DieRule)
CONTEST_RESULT = Handle("modos.contest_result", Row)
ATTACK = Handle("modos.attack", p.AttackRule)
DEFENSE = Handle("modos.defense", p.DefenseRule)
AWARENESS = Handle("modos.awareness", Row)
BONUS = Handle("modos.bonus", Row)
DIFFICULTY = Handle("modos.difficulty", Row)
DIFFICULTY_TABLE = Handle("modos.difficulty_table", Row)
DIFFICULTY_CONTEST = Handle("modos.difficulty_contest", Row)
MINIMUM_RESULT = Handle("modos.minimum_result", Row, optional=True)
TAKE_HALF = Handle("modos.take_half", Row, optional=True)
DIE_STEPS = Handle("modos.die_steps", p.LadderRule)

# 1xx: characters
GOALS_AND_FLAWS = Handle("modos.goals_and_flaws", Row, optional=True)
AVERAGE_PERSON = Handle("modos.average_person", p.AverageRule)
ATTRIBUTE = Handle("modos.attribute", Row)
ATTRIBUTE_BONUS = Handle("modos.attribute_bonus", p.BonusRule)
PHYSICAL = Handle("modos.physical", Row)
MENTAL = Handle("modos.mental", Row)
METAPHYSICAL = Handle("modos.metaphysical", Row)
SKILL = Handle("modos.skill", Row)
SKILL_POINT = Handle("modos.skill_point", Row)
MAXIMUM_SKILL_POINTS = Handle("modos.maximum_skill_points", p.PerLevelRule, optional=True)
LOCKED_SKILL = Handle("modos.locked_skill", p.LockedRule, optional=True)
CHARACTER_LEVEL = Handle("modos.character_level", p.LevelRule)
HERO_POINTS = Handle("modos.hero_points", p.HeroRule, optional=True)
POSSESSIONS = Handle("modos.possessions", Row)
DAMAGE_POOL_PERK = Handle("modos.damage_pool_perk", p.PerLevelRule, optional=True)
EARNED_SKILLS = Handle("modos.earned_skills", p.EarnedRule, optional=True)
ENCUMBERED = Handle("modos.encumbered", p.EncumberedRule, optional=True)
LEVEL_DETERMINATION = Handle("modos.level_determination", p.RootLevelRule, optional=True)
NEW_CHARACTER = Handle("modos.new_character", p.NewCharacterRule, optional=True)

# 2xx: extended conflict
ACTION = Handle("modos.action", p.ActionRule)
ACTION_TIME = Handle("modos.action_time", p.SecondsRule)
ROUND = Handle("modos.round", p.SecondsRule)
TURN = Handle("modos.turn", Row)
COMBINED_ACTION = Handle("modos.combined_action", Row, optional=True)
NON_ACTION = Handle("modos.non_action", Row)
PROGRESS = Handle("modos.progress", Row)
PROGRESS_POOL = Handle("modos.progress_pool", Row)
MAXIMUM_PROGRESS = Handle("modos.maximum_progress", Row)
PROGRESS_DIE = Handle("modos.progress_die", p.DieRule)
REGRESS = Handle("modos.regress", Row)
REGRESS_LIMIT = Handle("modos.regress_limit", p.LeastRule)
BONUS_ACTIONS = Handle("modos.bonus_actions", p.BonusRule)
SPRINTING_CLIMBING = Handle("modos.sprinting_climbing", p.CostRule, optional=True)

# 3xx: combat
POSITIONING = Handle("modos.positioning", Row)
OFFENSIVE_POSTURE = Handle("modos.offensive_posture", Row)
DEFENSIVE_POSTURE = Handle("modos.defensive_posture", Row)
CHANGING_POSTURE = Handle("modos.changing_posture", p.ActionsRule)
FLEE_ACTION = Handle("modos.flee_action", p.ActionsRule)
FLANKING_POSTURE = Handle("modos.flanking_posture", p.ActionsRule)
RANGE = Handle("modos.range", p.RangeRule)
MOUNTED_POSTURE = Handle("modos.mounted_posture", p.MountedRule)
FLYING_POSTURE = Handle("modos.flying_posture", Row)
PHYSICAL_DAMAGE = Handle("modos.physical_damage", Row)
MENTAL_DAMAGE = Handle("modos.mental_damage", Row)
METAPHYSICAL_DAMAGE = Handle("modos.metaphysical_damage", Row)
DAMAGE_POOL = Handle("modos.damage_pool", p.PoolRule)
MAXIMUM_DAMAGE = Handle("modos.maximum_damage", Row)
DISABLED = Handle("modos.disabled", p.DisabledRule)
NATURAL_HEALING = Handle("modos.natural_healing", p.HealingRule)
HEALING = Handle("modos.healing", Row)
ARMOR = Handle("modos.armor", p.ArmorRule)
SHIELD = Handle("modos.shield", p.ShieldRule)
WEAPON = Handle("modos.weapon", p.WeaponRule)
WEAPON_RANGE = Handle("modos.weapon_range", p.WeaponRangeRule)
NATURAL_ARMOR = Handle("modos.natural_armor", Row)
ELEMENTAL_DAMAGE = Handle("modos.elemental_damage", Row, optional=True)
DISEASE = Handle("modos.disease", p.DiseaseRule, optional=True)
HELMET_MODIFIER = Handle("modos.helmet_modifier", p.HelmetRule, optional=True)
PARALYSIS = Handle("modos.paralysis", p.ResistRule, optional=True)
POISON_DAMAGE = Handle("modos.poison_damage", p.PoisonRule, optional=True)
POISON_RESISTANCE = Handle("modos.poison_resistance", Row, optional=True)
POWER_ATTACK = Handle("modos.power_attack", p.PowerAttackRule, optional=True)
REGENERATION = Handle("modos.regeneration", p.RegenerationRule, optional=True)
STAGGER = Handle("modos.stagger", p.StaggerRule, optional=True)
WEAPON_SPEED = Handle("modos.weapon_speed", p.SpeedRule, optional=True)

# 4xx: powers
POWER = Handle("modos.power", p.PowerRule, optional=True)
CASTING_COST = Handle("modos.casting_cost", p.CastingCostRule, part_of=POWER)
POWER_DEFENSE = Handle("modos.power_defense", Row, part_of=POWER)
POWER_DURATION = Handle("modos.power_duration", p.DurationRule, part_of=POWER)
MAGIC_RESISTANCE = Handle("modos.magic_resistance", Row, optional=True)

RULE_OF_ATTRIBUTE = {"physical": PHYSICAL, "mental": MENTAL, "metaphysical": METAPHYSICAL}
RULE_OF_DAMAGE = {"physical": PHYSICAL_DAMAGE, "mental": MENTAL_DAMAGE, "metaphysical": METAPHYSICAL_DAMAGE}
RULE_OF_POSTURE: dict[str, Handle[Row]] = {
    "offensive": OFFENSIVE_POSTURE,
    "defensive": DEFENSIVE_POSTURE,
    "flanking": FLANKING_POSTURE,
    "mounted": MOUNTED_POSTURE,
    "flying": FLYING_POSTURE,
    "fled": FLEE_ACTION,
}
