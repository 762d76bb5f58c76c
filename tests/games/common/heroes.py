"""A well-equipped character of each game, and helpers that read any of them alike."""

import pytest

from app.common.errors import RefereeError
from app.common.validation import read
from app.engine.calls.sheets import checked_sheet
from tests.playing import library, play

STATS = {"weapon_skill": 4, "ballistic_skill": 4, "strength": 4, "toughness": 4, "initiative": 4, "attacks": 2}
HEROES = {
    "wrm": {
        "race": "orc",
        "attributes": {"warrior": 6, "rogue": 2, "mage": 2},
        "skills": ["swords", "thaumaturgy"],
        "talents": ["massive_attack", "channeller", "hunter"],
        "weapons": ["sword", "crossbow"],
        "armor": "leather",
        "spells": ["healing_hand", "lightning_bolt", "return_life"],
        "gear": {"healing_potion": 1, "bolts": 5},
        "silver": 30,
    },
    "modos": {
        "attributes": {"physical": 13, "mental": 10, "metaphysical": 12},
        "skills": {"armed": 2, "magic": 1, "juggling": 1},
        "powers": ["fire_1"],
        "weapons": ["sword"],
        "stowed": [{"weapon": "arquebus"}],
        "armor": "boiled_leather",
        "coins": 30,
    },
    "quest": {
        "race": "human",
        "class": "fighter",
        "skills": ["mighty_blow", "herblore"],
        "stats": STATS | {"willpower": 4, "intelligence": 4, "wounds": 12, "pinning": 4},
        "weapon": "sword",
        "stowed": [{"weapon": "longbow"}],
        "supplies": {"bandage": 1},
        "gold": 30,
    },
}
# Each has 12 health: 6 + Warrior 6, Physical 13 less leather's 1, and 12 Wounds.
HEALTH, MONEY = 12, 30

each_game = pytest.mark.parametrize("game", HEROES)


def status(game, sheet, ruleset=None):
    rules, own = library().get(ruleset or game), library().games[game]
    return own.status(rules, checked_sheet(own, rules, read(own.sheet, sheet)))


def items(game, sheet):
    return sorted((one.name, one.count, one.equipped) for one in status(game, sheet).items)


def after(game, action, role, sheet, **body):
    """The sheet in that role once the call is over. A role that ends in `.0` is a list's first."""
    field, _, index = role.partition(".")
    return play(f"{game}/{action}", {field: [sheet] if index else sheet, **body})["sheets"].get(role, sheet)


def refused(path, body, house=None):
    with pytest.raises(RefereeError) as caught:
        play(path, body, house)
    return caught.value
