"""What the benchmarks send."""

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
