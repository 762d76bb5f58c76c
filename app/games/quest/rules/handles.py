"""The rules that the code reads or cites. A ruleset can do without the optional ones."""

from app.engine.rules import Handle, Procedure
from app.games.quest.rules.kinds.character import Skill
from app.games.quest.rules.kinds.conditions import Condition, PlainCondition
from app.games.quest.rules.kinds.gear import Weapon
from app.games.quest.rules.kinds.magic import Casting
from app.games.quest.rules.procedures import (
    ChartRule,
    CheckRule,
    CreationRule,
    DamageRule,
    GoldRule,
    LevelsRule,
    PicksRule,
    StockRule,
    TrainingRule,
    TurnRule,
    TwoWeaponsRule,
)

POINTS = Handle("quest.points", Procedure)
PICKS = Handle("quest.picks", PicksRule)
PROFILE = Handle("quest.profile", Procedure)
EQUIPMENT = Handle("quest.equipment", Procedure)
BOOKS = Handle("quest.books", Procedure)
GOLD = Handle("quest.gold", GoldRule)
LEVELS = Handle("quest.battle_levels", LevelsRule)
TURN = Handle("quest.turn", TurnRule)
TURN_ORDER = Handle("quest.turn_order", Procedure)
TIME = Handle("quest.time", Procedure)
ATTACKS = Handle("quest.attacks", Procedure)
TO_HIT = Handle("quest.to_hit", ChartRule)
SHOOTING = Handle("quest.shooting", Procedure)
DAMAGE = Handle("quest.damage", DamageRule)
WOUNDS = Handle("quest.wounds", Procedure)
TWO_WEAPONS = Handle("quest.two_weapons", TwoWeaponsRule)
OWN_WEAPON = Handle("quest.own_weapon", Procedure)
CHECK = Handle("quest.check", CheckRule)
DEATHBLOW = Handle("quest.deathblow", Procedure, optional=True)
PINNING = Handle("quest.pinning", Procedure, optional=True)
PSYCHOLOGY = Handle("quest.psychology", Procedure, optional=True)
AMBUSH = Handle("quest.ambush", Procedure, optional=True)
LUCK = Handle("quest.luck", Procedure, optional=True)
CREATION = Handle("quest.points.creation", CreationRule, optional=True)
TRAINING = Handle("quest.battle_levels.training", TrainingRule, optional=True)
SETTLEMENTS = Handle("quest.time.settlements", Procedure, optional=True)
TRAVEL = Handle("quest.time.travel", Procedure, optional=True)
STOCK = Handle("quest.stock", StockRule, optional=True)

HAND_WEAPON = Handle("quest.weapon.hand_weapon", Weapon)
UNLOADED = Handle("quest.condition.unloaded", PlainCondition)
DEATHSONG_SUNG = Handle("quest.condition.singing_deathsong", PlainCondition)
DEATHSONG_OVER = Handle("quest.condition.deathsong_over", PlainCondition)
STEADY = Handle("quest.condition.steady", Condition, part_of=PSYCHOLOGY)
AFRAID = Handle("quest.condition.afraid", Condition, part_of=PSYCHOLOGY)
BARRED = Handle("quest.condition.barred_from_town", PlainCondition, part_of=SETTLEMENTS)
BERSERKING = Handle("quest.condition.berserking", Condition, optional=True)
CUT_THROAT = Handle("quest.skill.cut_throat", Skill, optional=True)
MONSTER_CASTING = Handle("quest.casting.high", Casting, optional=True)
