"""`generic` and `srd5`: their odds against icepool, and their initiative."""

import pytest
from icepool import Die, d

from tests.playing import chances


def shares(model):
    return pytest.approx({value: float(model.probability(value)) for value in model.outcomes()})


def test_a_generic_attack():
    attacker = {"attacks": [{"name": "Axe", "to_hit": "2d10+1", "damage": "2d6"}]}
    odds = chances("generic/attack", {"attacker": attacker, "target": {"defense": 13, "armor": 3, "health": 6}})
    damage = (2 @ d(10) + 1 >= 13).if_else((2 @ d(6) - 3).clip(0), 0)
    assert (odds["damage"], odds["down"]) == (shares(damage), shares(damage >= 6))


@pytest.mark.parametrize(
    ("asked", "die"), [({}, d(20)), ({"advantage": True}, d(20).highest(2)), ({"disadvantage": True}, d(20).lowest(2))]
)
def test_an_srd5_attack(asked, die):
    def damage(natural):
        if natural == 1 or (natural < 20 and natural + 9 < 17):
            return Die([0])
        times = 1 + (natural == 20)
        return ((2 * times) @ d(10) + 5) // 2 + times @ d(10)

    target = {"armor_class": 17, "hp": 20, "resistances": ["piercing"]}
    odds = chances("srd5/attack", {"attacker": "npc:young_blue_dragon", "target": target, **asked})
    assert (odds["total"], odds["critical"], odds["hit"]) == (shares(die + 9), shares(die == 20), shares(die >= 8))
    assert odds["damage"] == shares(die.map(damage))


def test_an_srd5_save_for_half():
    odds = chances(
        "srd5/power", {"actor": "npc:brass_dragon_wyrmling", "targets": [{"hp": 50, "saves": {"dexterity": 3}}]}
    )
    assert odds["total_damage"] == shares((d(20) + 3 >= 11).if_else((4 @ d(6)) // 2, 4 @ d(6)))


def order(gm, game, sheets, faces):
    combatants = [{"actor": {"name": name, **sheet}} for name, sheet in sheets.items()]
    fight = gm.post("/encounters", {"game": game, "combatants": combatants})["id"]
    started = gm.post(f"/encounters/{fight}/initiative", {"dice": {"faces": faces}})
    return [one["name"] for one in started["encounter"]["combatants"]]


def test_generic_initiative_is_each_sheets_own_roll(gm):
    assert order(gm, "generic", {"Plain": {}, "Quick": {"initiative": "2d6+5"}}, [10, 3, 3]) == ["Quick", "Plain"]


def test_srd5_initiative_is_a_dexterity_check_whose_ties_go_to_the_nimbler(gm):
    sheets = {"Sick": {"conditions": ["poisoned"]}, "Plain": {}, "Nimble": {"abilities": {"dexterity": 14}}}
    assert order(gm, "srd5", sheets, [20, 3, 12, 10]) == ["Nimble", "Plain", "Sick"]
