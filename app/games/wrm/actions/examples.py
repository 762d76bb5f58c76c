"""The characters in the actions' examples."""

HERO: dict[str, object] = {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}}
HURT = HERO | {"hp": 3, "mana": 1}
DWARF = {"name": "Borin", "race": "dwarf", "attributes": {"warrior": 5, "rogue": 3, "mage": 2}, "skills": ["swords"]}
ORC = {"name": "Grukk", "race": "orc", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}}
ELF = {"name": "Ilya", "race": "elf", "attributes": {"warrior": 2, "rogue": 3, "mage": 5}}
MAGE = {
    "name": "Ilya",
    "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
    "skills": ["thaumaturgy"],
    "spells": ["lightning_bolt"],
}
