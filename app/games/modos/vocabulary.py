"""All that a ruleset can say: its kinds of rule, and the targets and tags of its effects."""

from app.engine.effect import ARITHMETIC
from app.engine.rules import handles_in
from app.engine.vocabulary import Family, Target, Vocabulary
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.character import Difficulty, Element, Perk, Skill
from app.games.modos.rules.kinds.conditions import ListedDisease
from app.games.modos.rules.kinds.gear import UNARMED, Armor, Helmet, ListedItem, Shield, Weapon
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.names import ATTRIBUTES, BANDS, SIZES
from app.games.modos.rules.options import Options
from app.games.modos.rules.procedures import Row
from app.games.modos.sheet import Npc

_TARGETS = {
    "contest": Target("The total of a contest.", ("add", "roll"), ("level",)),
    "damage": Target("The damage dealt, before protection.", (*ARITHMETIC, "step", "roll"), ("level",)),
    "armor": Target("The armor roll. `roll` is a protection that counts as armor.", ("add", "step", "roll")),
    "protection": Target("The protection against a hit. Of several rolls, only the best is made.", ("add", "roll")),
    "damage_taken": Target("The damage suffered, after protection and before the minimum."),
    "casting_cost": Target("The cost of a power, before the minimum."),
    "cost_relief": Target("Dice that come off the cost of a power.", ("roll",)),
    "strenuous_cost": Target("The cost of a strenuous action."),
    "coins": Target("The coins gained from one find.", (*ARITHMETIC, "roll")),
    "score": Target("An attribute's score, before armor and encumbrance. It sees only `attribute:` tags."),
    "max_damage": Target("The size of a pool. It sees only `attribute:` tags.", quantities=("level",)),
    "regeneration_step": Target("How fast a pool heals. It sees only `attribute:` tags."),
    "poison_resistance": Target("The rounds taken off each dose of poison. It sees no tags."),
    "magic_resistance": Target("The magic resistance rating. It sees no tags."),
    "weight_limit": Target("The weight that can be carried unencumbered. It sees no tags."),
    "actions": Target("The actions in each round. It sees no tags."),
    "hero_points": Target("The daily stock of hero points. It sees no tags."),
    "action": Target("Taking an action, a defense included.", ("forbid",)),
    "bonus_action": Target("Spending bonus actions on a skill, named by a `skill:` tag.", ("allow",)),
    "heroic_protection": Target("Adding a hero point to protection. It sees no tags.", ("allow",)),
    "enemy_defense": Target("The target's defense against an attack or a power.", ("forbid",)),
    "defensive_posture": Target("Moving to defensive posture. Without it, anyone can flee.", ("forbid",)),
}

_TAGS = {
    "combat": "Actions are being counted.",
    "attack": "Attacking with a weapon, or unarmed.",
    "defense": "Defending against an attack or a power, or suffering one.",
    "casting": "Casting a power.",
    "initiative": "Rolling initiative.",
    "strenuous": "The action is strenuous.",
    "power_attack": "The attack is a power attack.",
    "undefended": "For damage and protection: the target spent no action on defense.",
    "magic": "The attack is a power or a magic weapon.",
    "elemental": "The damage is elemental.",
}

_FAMILIES = {
    "attribute": Family("The attribute that is rolled, or whose score or pool is meant.", among=ATTRIBUTES),
    "skill": Family("The skill that is used. Every casting also has `skill:magic`.", kind="skill"),
    "weapon": Family("The weapon's name, and each of its types. One of size unarmed is `unarmed` and `natural`."),
    "size": Family("The weapon's size.", among=SIZES),
    "range": Family("The weapon's range.", among=BANDS),
    "armor": Family("For the `armor` target: the armor's name."),
    "power": Family("The power that is cast or defended against."),
    "damage": Family("The pool that the attack damages.", among=ATTRIBUTES),
    "element": Family("The element of the damage.", kind="element"),
    "resist": Family("What a defense of its own is against.", among=("stagger", "paralysis", "disease")),
}

VOCABULARY = Vocabulary(
    options=Options,
    kinds=[Skill, Perk, Difficulty, Element, Weapon, Armor, Helmet, Shield, ListedItem, Power, ListedDisease, Npc],
    handles=[*handles_in(handles), UNARMED],
    targets=_TARGETS,
    tags=_TAGS,
    families=_FAMILIES,
    procedure=Row,
)
