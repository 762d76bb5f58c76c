"""All that a ruleset can say: its kinds of rule, and the targets and tags of its effects."""

from app.engine.effect import ARITHMETIC
from app.engine.rules import handles_in
from app.engine.vocabulary import Family, Target, Vocabulary
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.character import Difficulty, Maneuver, Race, Skill, Talent
from app.games.wrm.rules.kinds.conditions import ConditionRule, Hazard
from app.games.wrm.rules.kinds.gear import Armor, Item, NaturalWeapon, Shield, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import ATTRIBUTES
from app.games.wrm.rules.options import FLAGS, Options
from app.games.wrm.sheet import Npc

_QUANTITIES = (*ATTRIBUTES, "strength")


def _number(text: str) -> Target:
    return Target(text, ARITHMETIC, _QUANTITIES)


TARGETS: dict[str, Target] = {
    **{str(name): Target(f"The {name.title()} attribute.", ARITHMETIC, ("strength",)) for name in ATTRIBUTES},
    "base_hp": _number("The HP that Warrior is added to."),
    "max_hp": _number("Full HP."),
    "max_mana": _number("Full mana."),
    "base_defense": _number("Defense before armor."),
    "defense": _number("Defense with armor. What ignores armor ignores this too."),
    "hp_advance": _number("The HP that an advance gives."),
    "mana_advance": _number("The mana that an advance gives."),
    "check": Target(
        "What is added to the die of any check, or which of two dice is kept.",
        (*ARITHMETIC, "keep_highest", "keep_lowest"),
        _QUANTITIES,
    ),
    "skill": Target("Rolling as if the skill were known.", ("allow",)),
    "reroll": Target("The `lucky_devil` spend.", ("allow",)),
    "initiative": _number("What is added to a side's initiative. Its best member counts."),
    "surprise": Target("The dice rolled to escape surprise.", ("roll",)),
    "act": Target("Doing anything at all.", ("forbid",)),
    "attack": Target("Attacking with a weapon, natural or not.", ("forbid",)),
    "reload": Target("Loading a weapon.", ("forbid",)),
    "be_attacked": Target("Being the target of an attack.", ("forbid",)),
    "off_hand": _number("The modifier for attacking with the off hand."),
    "double_attack": Target("Attacking with both hands in one turn.", ("allow",)),
    "long_range": _number("What long range adds to the difficulty."),
    "ignore_armor": Target("Attacking base Defense.", ("allow",)),
    "weapon_dice": Target("Dice rolled in place of the weapon's own.", ("roll",)),
    "damage": Target("Damage dealt. Rolled dice are added, and explode.", (*ARITHMETIC, "roll"), _QUANTITIES),
    "resistance": _number("Damage taken, before `damage_taken` applies."),
    "damage_taken": _number("Damage taken, from attacks and hazards alike."),
    "defer_damage": Target("Noting damage down in place of losing HP, and ignoring wounds.", ("allow",)),
    "rising": Target("The minutes after which someone killed by the holder's blow rises.", ("roll",)),
    "berserk": Target("Going berserk.", ("allow",)),
    "healing": Target("HP regained, from any source.", (*ARITHMETIC, "forbid"), _QUANTITIES),
    "forage": _number("How many people can be fed from the wild."),
    "cast": Target("Casting a spell or leading a ritual. Under `low_magic` it must be allowed.", ("allow", "forbid")),
    "base_cost": _number("A spell's mana cost, before enhancement and armor."),
    "armor_penalty": _number("What armor and shield add to a spell's cost."),
    "blood_magic": Target("Paying for spells with HP.", ("allow",)),
}

TAGS = {
    "armored": "The holder wears a suit that adds Defense.",
    "unfitted": "The holder's suit was made for someone else.",
    "shield": "The holder has a shield.",
    "skilled": "A known skill applies to the check.",
    "opposed": "The check is against an opponent.",
    "same_race": "The check is known to be toward someone of the roller's own race.",
    "attack": "An attack roll, or the damage of a weapon, natural or spell attack.",
    "weapon": "The attack is made with a weapon, or unarmed.",
    "natural": "The attack is a creature's own.",
    "melee": "The weapon or natural attack is made in close combat.",
    "ranged": "The weapon or natural attack is shot or thrown.",
    "thrown": "A melee weapon is thrown.",
    "off_hand": "The attack is made with the off hand.",
    "spell": "The touch attack, damage or healing is a spell's.",
    "casting": "The check or cost is that of a spell or ritual.",
    "ritual": "The spell is cast as a ritual.",
    "maneuver": "The check is a maneuver.",
    "hazard": "The damage, or the check to shake it off, is a hazard's.",
    "rest": "The healing comes from rest.",
}

FAMILIES = {
    "attribute": Family("The attribute that is rolled.", among=ATTRIBUTES),
    "skill": Family("The skill that fits, whether it is known or not.", kind="skill"),
    "weapon": Family("The weapon in use.", kind="weapon"),
    "natural": Family("The natural weapon in use.", kind="natural_weapon"),
    "spell": Family("The spell being cast.", kind="spell"),
    "circle": Family("That spell's circle, as a number."),
    "hazard": Family("The hazard at work.", kind="hazard"),
    "enemy_of": Family("A cause that the request says the target is an enemy of."),
    "race": Family("The holder's race, if the sheet names one.", kind="race"),
    "talent": Family("A talent that the holder has.", kind="talent"),
    "condition": Family("A condition that the holder is in.", kind="condition"),
    "option": Family("An option that is true.", among=FLAGS),
}

VOCABULARY = Vocabulary(
    options=Options,
    kinds=[
        *(Skill, Talent, Race, Difficulty, ConditionRule, Hazard, Maneuver, Spell, Npc),
        *(Weapon, NaturalWeapon, Armor, Shield, Item),
    ],
    handles=handles_in(handles),
    targets=TARGETS,
    tags=TAGS,
    families=FAMILIES,
)
