"""The house ruleset in the docs works with no Python."""

from pathlib import Path

import yaml

from tests.playing import library, play

DOCUMENT = yaml.safe_load((Path(__file__).parents[3] / "docs/examples/wrm-house.yaml").read_text("utf-8"))
HOUSE = {"options": DOCUMENT["options"], "rules": DOCUMENT["rules"]}
GNOME = {"race": "gnome", "attributes": {"warrior": 2, "rogue": 4, "mage": 4}, "spells": ["stoneskin"]}


def test_it_can_be_published():
    assert library().compose(DOCUMENT).ref == "deep-delvers@1.0.0"


def test_the_talent_needs_both_the_place_and_the_skill():
    def total(skill, circumstances):
        body = {"actor": GNOME, "attribute": "mage", "skill": skill, "difficulty": 7, "circumstances": circumstances}
        return play("wrm/check", body | {"dice": {"faces": [1]}}, HOUSE)["outcome"]["total"]

    assert [total("awareness", ["underground"]), total("awareness", []), total("lore", ["underground"])] == [7, 5, 5]


def test_the_spell_protects_its_target():
    body = {"caster": GNOME, "spell": "stoneskin", "enhancement": 1, "targets": ["role:caster"]}
    sheet = play("wrm/cast", body | {"dice": {"faces": [4]}}, HOUSE)["sheets"]["caster"]
    assert (sheet["mana"], sheet["derived"]["defense"]) == (5, 9)
    blow = play("wrm/attack", {"attacker": "npc:bandit", "target": sheet, "dice": {"faces": [2, 3]}}, HOUSE)
    assert blow["outcome"]["damage"] == 2
