"""What the benchmarks send."""

import itertools
import random

ORC = {"race": "orc", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}, "skills": ["axes"], "armor": "leather"}
DWARF = {"race": "dwarf", "attributes": {"warrior": 5, "rogue": 3, "mage": 2}, "skills": ["swords"]}
NORD = {"attributes": {"physical": 14, "mental": 10, "metaphysical": 8}, "skills": {"armed": 2}}
STATS = {"weapon_skill": 4, "strength": 4, "toughness": 4, "initiative": 4, "attacks": 1, "willpower": 4}
FIGHTER = {"race": "human", "class": "fighter", "stats": STATS | {"intelligence": 4, "wounds": 10}}

CALLS = {
    "wrm/check": {"actor": ORC, "attribute": "warrior", "skill": "axes", "difficulty": 9},
    "modos/stagger": {"target": NORD, "attack_total": 14},
    "wrm/attack": {"attacker": ORC, "target": DWARF, "weapon": "axe"},
    "modos/attack": {"attacker": NORD, "target": NORD, "weapon": "sword"},
    "quest/attack": {"attacker": FIGHTER, "target": FIGHTER, "weapon": "sword"},
}
ROLL = {"notation": "4d6kh3+2"}

BUILDS = 5_000


def _wrm_builds():
    races, suits = ("orc", "dwarf", "elf", "halfling", "goblin"), ("leather", "scale", "padded_cloth")
    skills = ("swords", "bows", "athletics", "awareness", "thievery", "lore")
    for race, armor, skill, *scores in itertools.product(races, suits, skills, *[range(1, 7)] * 3):
        attributes = dict(zip(ORC["attributes"], scores, strict=True))
        yield {"race": race, "attributes": attributes, "skills": ["axes", skill], "armor": armor}


def _modos_builds():
    for armed, *scores in itertools.product(range(1, 6), *[range(7, 20)] * 3):
        yield {"attributes": dict(zip(NORD["attributes"], scores, strict=True)), "skills": {"armed": armed}}


def _quest_builds():
    varied = ("weapon_skill", "strength", "toughness", "initiative", "willpower")
    for race, class_, *scores in itertools.product(
        ("human", "dwarf", "elf"), ("fighter", "ranger"), *[range(2, 7)] * 5
    ):
        yield {"race": race, "class": class_, "stats": FIGHTER["stats"] | dict(zip(varied, scores, strict=True))}


def varied(path):
    """The call with thousands of casts. No two of its characters, in any role, have the same build."""
    builds = list({"wrm": _wrm_builds, "modos": _modos_builds, "quest": _quest_builds}[path.partition("/")[0]]())
    random.Random(0).shuffle(builds)
    roles = [role for role in ("actor", "attacker", "target") if role in CALLS[path]]
    return [CALLS[path] | {role: builds.pop() for role in roles} for _ in range(BUILDS)]
