"""Exact odds, against models of the same rules written with icepool."""

import icepool
import pytest
from icepool import d6

from tests.playing import chances

BURST = d6.explode(depth=16)
DWARF = {"race": "dwarf", "attributes": {"warrior": 5, "rogue": 3, "mage": 2}, "skills": ["swords", "thaumaturgy"]}
GUARD = {"attributes": {"warrior": 5, "rogue": 3, "mage": 2}, "armor": "scale"}  # Defense 11, HP 11


def kept_then_exploded(kept):
    return kept.map({6: 6 + BURST})


def assert_same(found, model):
    for value in {*found, *model.outcomes()}:
        assert found.get(value, 0) == pytest.approx(float(model.probability(value)), abs=1e-9), value


def test_a_dwarfs_sword_attack():
    odds = chances("wrm/attack", {"attacker": DWARF, "target": GUARD, "weapon": "sword"})
    total = kept_then_exploded(d6.highest(2)) + 7
    damage = (total >= 11).if_else(BURST, 0)
    assert_same(odds["total"], total)
    assert_same(odds["hit"], total >= 11)
    assert_same(odds["damage"], damage)
    assert_same(odds["felled"], damage >= 11)


@pytest.mark.parametrize(
    ("reading", "model"),
    [("explode_both", BURST.highest(2)), ("pair_again", d6.highest(2).explode(depth=24))],
)
def test_the_other_ways_to_explode_two_dice(reading, model):
    body = {"actor": DWARF, "attribute": "warrior", "skill": "swords", "difficulty": 13}
    assert_same(chances("wrm/check", body, {"options": {"exploding_pair": reading}})["total"], model + 7)


def test_an_opposed_check():
    opponent = {"actor": GUARD | {"skills": ["awareness"]}, "attribute": "mage", "skill": "awareness"}
    odds = chances("wrm/check", {"actor": DWARF, "attribute": "rogue", "opponent": opponent})
    assert_same(odds["success"], d6 + 3 >= BURST + 4)


def test_a_fate_reroll_keeps_the_better_total():
    body = {
        "actor": GUARD,
        "attribute": "rogue",
        "difficulty": 7,
        "spends": [{"actor": "actor", "spend": "fate_reroll"}],
    }
    assert_same(chances("wrm/check", body)["total"], d6.highest(2) + 3)


def test_double_attack_with_massive_attack_on_the_first_hit():
    attacker = GUARD | {"skills": ["swords"], "talents": ["dual_wielding", "double_attack", "massive_attack"]}
    target = GUARD | {"armor": None, "talents": ["tough_as_nails"]}  # Defense 8
    body = {"attacker": attacker, "target": target, "weapon": "sword", "off_hand_weapon": "dagger", "modifier": -2}

    def damage(sword_hits, dagger_hits):
        sword = (BURST + 5 - 2) if sword_hits else 0
        dagger = (BURST - 2 + (0 if sword_hits else 5) - 2).clip(0) if dagger_hits else 0
        return sword + dagger

    model = icepool.map(damage, BURST + 5 >= 8, d6 + 1 >= 8)
    assert_same(chances("wrm/attack", body | {"use": ["massive_attack"]})["damage"], model)
    model = icepool.map(damage, BURST + 7 >= 8, d6 + 3 >= 8)
    assert_same(chances("wrm/attack", body | {"use": ["massive_attack"], "modifier": 0})["damage"], model)


def test_a_bears_three_attacks():
    odds = chances("wrm/attack", {"attacker": "npc:bear", "target": GUARD})
    hits = BURST + 8 >= 11
    assert_same(odds["damage"], 2 @ hits.if_else(BURST + 4, 0) + hits.if_else(2 @ BURST, 0))


def test_fists_against_a_skeleton():
    odds = chances("wrm/attack", {"attacker": GUARD, "target": "npc:skeleton", "weapon": "unarmed"})
    assert_same(odds["damage"], (d6 + 5 >= 8).if_else((BURST // 2).clip(1) // 2, 0))


def test_a_firebolt_ritual_with_no_talent():
    leader = DWARF | {"spells": ["firebolt"]}
    body = {"spell": "firebolt", "minutes": 30, "enhancement": 1, "targets": [GUARD]}
    odds = chances("wrm/ritual", body | {"participants": [{"actor": leader}, {"actor": "npc:priest"}]})
    success = kept_then_exploded(d6.lowest(2)) + 4 >= 9 + 1 - 2
    assert_same(odds["success"], success)
    assert_same(odds["damage"], success.if_else(3 @ BURST + 2, 0))


def test_three_rounds_of_poison():
    odds = chances("wrm/pass_time", {"actors": [GUARD | {"conditions": [{"name": "mild_poison"}]}], "rounds": 3})
    model = 0
    for _ in range(3):
        model = (d6 + 5 >= 7).if_else(0, 1 + model)
    assert_same(odds["damage"], model)
