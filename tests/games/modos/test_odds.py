"""The odds, against models written from the rules with icepool."""

import icepool
import pytest
from icepool import d4, d6, d8, d10, d20

from tests.playing import chances

FIGHTER = {"attributes": {"physical": 14}, "skills": {"armed": 2}}
GUARD = {"attributes": {"physical": 15}, "skills": {"parry": 1}, "armor": {"die": "d8"}, "helmet": {"die": "d6"}}


def like(die):
    return pytest.approx({outcome: float(die.probability(outcome)) for outcome in die if die.probability(outcome)})


def result(mine, theirs):
    return "con" if mine < max(1, theirs) else "pro" if mine > theirs else "tie"


def test_a_check_with_a_hero_point():
    body = {"actor": FIGHTER, "attribute": "physical", "skill": "armed", "difficulty": "difficult"}
    odds = chances("modos/check", body | {"spends": [{"actor": "actor", "spend": "hero_point"}]})
    assert odds["result"] == like(icepool.map(result, d20 + 4 + d6, d20 + 8))
    assert odds["total"] == like(d20 + 4 + d6)


def test_ties_that_are_rolled_again():
    body = {"actor": {}, "attribute": "mental", "difficulty": 4}
    odds = chances("modos/check", body, {"options": {"tie_policy": "reroll"}})
    assert odds["result"] == like(icepool.map(result, d20, d20 + 4).reroll(["tie"], depth="inf"))


def test_a_sprint_that_may_cost_too_much():
    body = {"actor": {"damage": {"mental": 5}}, "attribute": "physical", "difficulty": 0, "strenuous": True}
    model = icepool.map(lambda cost, mine, theirs: "con" if cost > 5 else result(mine, theirs), d8, d20, d20)
    assert chances("modos/check", body)["result"] == like(model)


def test_an_earned_skill_point_out_of_combat():
    actor = {"skills": {"detect": 2, "armed": 2, "parry": 2, "movement": 2}}
    odds = chances("modos/check", {"actor": actor, "attribute": "mental", "skill": "detect", "difficulty": 0})
    assert odds["skill_earned"] == like((d20 >= 19) & (d8 > 2))


def test_a_power_attack_against_armor_and_a_helmet():
    target = GUARD | {"damage": {"physical": 7}}
    odds = chances("modos/attack", {"attacker": FIGHTER, "target": target, "weapon": "sword", "power": 3})
    damage = (d20 + 4 > d20 + 2).if_else(icepool.highest(d8 + 3 - (d8 - 1), 1), 0)
    assert odds["damage"] == like(damage)
    assert odds["disabled"] == like(damage + 7 > 12)


def test_two_blows():
    target = GUARD | {"npc": True, "perks": ["tough"] * 3}
    odds = chances(
        "modos/attack", {"attacker": FIGHTER | {"npc": True}, "target": target, "weapon": "knife", "attacks": 2}
    )
    assert odds["damage"] == like(2 @ (d20 + 4 > d20 + 2).if_else(icepool.highest(d4 - (d8 - 1), 1), 0))


def test_stagger_is_resisted_against_the_total_that_hit():
    odds = chances("modos/attack", {"attacker": FIGHTER, "target": GUARD, "weapon": "sword", "stagger": True})
    model = icepool.map(lambda attack, parry, footing: attack > parry and attack > footing, d20 + 4, d20 + 2, d20 + 1)
    assert odds["staggered"] == like(model)


def test_stagger_against_a_difficulty():
    odds = chances("modos/stagger", {"target": {"attributes": {"physical": 12}}, "difficulty": "challenging"})
    assert odds["actions_left"] == like((d20 + 1 < d20 + 4).if_else(2, 3))


def test_fire_that_may_not_be_paid_for_against_resistances():
    caster = {
        "attributes": {"metaphysical": 14},
        "skills": {"magic": 1},
        "powers": ["fire_1"],
        "damage": {"metaphysical": 8},
    }
    target = {"perks": ["dark_elf"], "magic_resistance": 1, "armor": {"die": "d12", "penalty": 0}}
    odds = chances("modos/cast", {"caster": caster, "power": "fire_1", "targets": [target]})
    lands = (d8 + 1 <= 6) & (d20 + 7 > d20)
    assert odds["damage"] == like(lands.if_else(icepool.highest(d8 - d4 - 1, 1), 0))


def test_a_power_that_one_defense_halves():
    power = {"name": "Storm", "level": 2, "damage": "d10"}
    odds = chances("modos/cast", {"caster": {}, "power": power, "targets": [{}]})
    model = icepool.map(lambda cast, defense, die: die if cast > defense else max(1, die // 2), d20, d20, d10)
    assert odds["damage"] == like(model)


def test_initiative_ties_go_to_the_larger_modifier():
    odds = chances("modos/initiative", {"combatants": [{"actor": {"weapons": ["sword"]}}, {"actor": {}}]})
    assert odds["first"] == like((d20 + 1 > d20 + 3).if_else(0, 1))
