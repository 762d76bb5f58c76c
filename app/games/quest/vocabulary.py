"""All that a ruleset can say: its kinds of rule, and the targets and tags of its effects."""

from typing import get_args

from app.engine.effect import ARITHMETIC, Verb
from app.engine.rules import handles_in
from app.engine.vocabulary import Family, Target, Vocabulary
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.character import Career, Class, Feat, Flaw, Race, Skill
from app.games.quest.rules.kinds.conditions import Condition
from app.games.quest.rules.kinds.gear import Armor, Quality, Supply, Weapon
from app.games.quest.rules.kinds.magic import Book, Casting, Spell
from app.games.quest.rules.kinds.monsters import Ability, MonsterCategory
from app.games.quest.rules.kinds.places import Settlement, Terrain
from app.games.quest.rules.kinds.stats import STATS, label
from app.games.quest.rules.options import Options, SelfHealing
from app.games.quest.sheet import Npc

_QUALITIES = (*get_args(Quality), "one_handed", "two_handed")


def _number(text: str, *verbs: Verb) -> Target:
    return Target(text, verbs or ARITHMETIC, ("battle_level",))


def _save(text: str) -> Target:
    return _number(f"`set` gives the score on a d6 that {text}; the lowest counts.", "set", "forbid")


def _ban(text: str) -> Target:
    return Target(text, ("forbid",))


def _leave(text: str) -> Target:
    return Target(text, ("allow",))


TARGETS: dict[str, Target] = {
    **{stat: _number(f"The statistic {label(stat)}.") for stat in STATS},
    "roll": _number("Every total that the holder rolls."),
    "check": _number("A characteristic test, or the roll on a table.", *ARITHMETIC, "forbid"),
    "act": _ban("Attacking, casting, healing, breaking from pinning and any table that is a deed."),
    "wield": _ban("Using a weapon."),
    "wear": _ban("Wearing a piece of armor."),
    "companion": _ban("Sharing a party with someone of `foe_race`."),
    "companion_willpower": _number("The Willpower needed to share a party with someone of `foe_race`."),
    "lead": _ban("Leading the party."),
    "turn_order": _number("Above 0 acts before the other warriors, below 0 after them."),
    "second_weapon": _number("The attacks that a second weapon adds.", "add"),
    "even_hands": _leave("Two weapons without the Weapon Skill penalty."),
    "rapid_shots": _leave("As many shots as Attacks, whatever the weapon's limit."),
    "follow_up": _number("Attacks gained when the first attack of the turn hits.", "add"),
    "to_hit": _number("The holder's roll to hit."),
    "to_be_hit": _number("A roll to hit the holder."),
    "hard_to_hit": _number("Taken off a roll to hit the holder, for a penalty that comes from `$choice`."),
    "hit_automatically": _leave("Blows at the holder hit with no roll."),
    "damage": _number("The holder's damage roll, before the foe's protection.", *ARITHMETIC, "add_dice"),
    "spare_damage_dice": _number("Further damage dice, after which as many of the lowest are dropped."),
    "pierce": _number("The natural roll to hit from which the foe's Toughness is ignored.", "set"),
    "deathblow": _ban("Earning a deathblow."),
    "foe_toughness": _number("The foe's Toughness against the holder's blow."),
    "foe_armor": _number("The foe's armor against the holder's blow."),
    "foe_ignore_pain": _number("The foe's Ignore Pain against the holder's blow."),
    "foe_dodge": _ban("The foe's Dodge."),
    "foe_parry": _ban("The foe's Parry."),
    "foe_ignore_blow": _ban("The foe's Ignore Blow."),
    "dodge": _save("dodges a hit"),
    "parry": _save("parries a hit"),
    "ignore_blow": _save("ignores a hit or other damage"),
    "deathsong": _save("keeps a felled warrior singing on 1 Wound"),
    "magic_resistance": _save("resists an arcane spell"),
    "foil_ambush": _save("cancels an ambush"),
    "shield_wall": _leave("The spend `shield_wall`."),
    "endure": _leave("The spend `endure`."),
    "ignore_pain": _number("Taken off all damage to the holder."),
    "damage_taken": _number("Damage to the holder, after its protection."),
    "regeneration": _number("Dice of Wounds regained at the end of each turn."),
    "break_pinning": _number("The roll to break from pinning. `allow` needs no roll.", *ARITHMETIC, "allow", "forbid"),
    "psychology": _number("A psychology test. `forbid` spares the holder the test.", *ARITHMETIC, "forbid"),
    "allies_psychology": _number("The others' psychology tests, so long as the holder has not failed.", "add"),
    "milder_dread": _leave("A failed psychology test brings the ability's milder condition."),
    "phobia": _number("The highest face of a d6 that brings Fear of a monster which forces no test.", "set"),
    "automatic_fear": _leave("Fear of the monster, whatever is rolled."),
    "ambush": _number("The score on a d6 with which the holder ambushes. 0 needs no roll.", "set"),
    "be_ambushed": _number("The monsters' ambush roll. Only the party's largest counts."),
    "casters_first": _ban("The warriors' spells before the holder's ambush."),
    "cast": _number("The casting roll.", *ARITHMETIC, "forbid"),
    "spell_difficulty": _number("The difficulty of the holder's spell against a foe."),
    "difficulty_against": _number("The difficulty of a spell against the holder."),
    "event_dice": _number("Further dice each turn, which bring an event if they match the power die."),
    "stock": _number("A stock roll. `forbid` bars all trading.", *ARITHMETIC, "forbid"),
    "living_cost": _number("Gold spent each day."),
    "points": _number("The points that there are to spend."),
    "enter": _ban("Entering a settlement of `foe_race`."),
    "outlawed": _leave("Makes the holder an outlaw, who enters a settlement only in disguise."),
    "disguise": _number("An outlaw's roll to get into a settlement."),
    "expulsion": _ban("Being thrown out of a settlement."),
    "reroll_event": _leave("A Settlement Event that is no success is rolled again."),
    "travel": _ban("Setting out on a journey."),
    "give": _ban("Handing anything to someone else."),
    "poison_blows": _leave("The holder's blows count as `poison`."),
    "disease_blows": _leave("The holder's blows count as `disease`."),
    "gold_cap": _number("The most gold that can be kept, if above 0."),
    "gold_cap_per_level": _number("Added to that for each battle level."),
}

TAGS = {
    "melee": "The blow is hand to hand.",
    "missile": "The blow is shot or thrown.",
    "natural_6": "The die to hit showed a 6.",
    "unarmed": "The blow is struck with no weapon.",
    "instinctive": "The blow is one that psychology does not touch.",
    "shield": "The holder has a shield, and a hand for it.",
    "can_parry": "The holder has a parrying weapon in either hand.",
    "foreign": "The weapon or armor is sold only to other races.",
    "foe_monster": "The other is a monster.",
    "foe_warrior": "The other is not a monster.",
    "same_race": "The other is of the holder's race.",
    "jinxed": "This turn's power die is the holder's unlucky number.",
    "on_self": "The table is rolled with the holder as its target.",
    "moving": "The holder is breaking from pinning.",
    "characteristic_test": "The roll is a `check`.",
    "settlement_event": "The roll is a day's Settlement Event.",
    "spell": "A spell, prayer or song is being cast, or is doing the damage.",
    "arcane": "It is arcane: not a prayer or a song.",
}

FAMILIES = {
    "race": Family("The holder's race.", kind="race"),
    "class": Family("The holder's class.", kind="class"),
    "title": Family("The holder's title, by battle level."),
    "level": Family("A battle level that the holder has reached."),
    "terrain": Family("What the holder is guiding the party through.", kind="terrain"),
    "has": Family("A feat, flaw, skill or career of the holder's."),
    "spent": Family("A limited feat or skill that has been used in its period."),
    "condition": Family("A condition that the holder is under.", kind="condition"),
    "stat": Family("The statistic being tested.", among=STATS),
    "weapon": Family("The holder's weapon.", kind="weapon"),
    "quality": Family("A quality of the holder's weapon.", among=_QUALITIES),
    "slot": Family("Where the piece of armor is worn.", among=("suit", "helmet", "shield")),
    "declared": Family("A skill declared for this blow.", kind="skill"),
    "foe": Family("The other's type of monster."),
    "foe_category": Family("A category that the other is in.", kind="monster_category"),
    "foe_ability": Family("An ability of the other's.", kind="ability"),
    "foe_race": Family("The other's race, or its type of monster if that is a race.", kind="race"),
    "foe_quality": Family("A quality of the weapon that strikes the holder.", among=_QUALITIES),
    "dread": Family("The ability that forces the psychology test.", kind="ability"),
    "self_healing": Family("The value of that option.", among=get_args(SelfHealing)),
}

VOCABULARY = Vocabulary(
    options=Options,
    kinds=[
        *(Race, Class, Feat, Flaw, Skill, Career, Casting, Book, Spell),
        *(Weapon, Armor, Supply, Ability, MonsterCategory, Condition, Settlement, Terrain, Npc),
    ],
    handles=handles_in(handles),
    targets=TARGETS,
    tags=TAGS,
    families=FAMILIES,
)
