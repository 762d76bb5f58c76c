"""Stored play: what only a GM may commit, what a player learns of a hidden character, and a whole encounter."""

import pytest

from tests.clients import refusal

MAGE = {
    "attributes": {"warrior": 2, "rogue": 2, "mage": 6},
    "spells": ["healing_hand", "lightning_bolt", "telekinesis"],
}


def conditions(member, character):
    return [condition["name"] for condition in member.sheet(character)["conditions"]]


def test_only_the_gm_waives_a_roll(gm, player):
    check = {"actor": player.character(), "attribute": "warrior", "skill": "axes", "difficulty": 13, "automatic": True}
    refusal(player.send("POST", "/wrm/check", check | {"commit": True}), 403, "forbidden")
    assert gm.commit("wrm/check", **check)["outcome"]["success"]


@pytest.mark.parametrize(
    ("spell", "faces", "sheets"),
    [
        ("healing_hand", [3, 5], [{"hp": 1}, {"hp": 11}]),
        ("lightning_bolt", [3, 1], [{"hp": 1}, {"hp": 12}]),
        ("lightning_bolt", [3, 1], [{"conditions": [{"name": "magic_armor"}]}, {"talents": ["tough_as_nails"]}]),
    ],
)
def test_a_spell_tells_nothing_of_a_hidden_sheet_but_the_damage(gm, player, spell, faces, sheets):
    gm.patch("/campaign", {"players_may_supply_dice": True})
    caster, seen = player.character("Mine", MAGE), []
    for sheet in sheets:
        hidden = gm.character("Lurker", sheet, visibility="gm")
        outcome = player.commit("wrm/cast", faces, caster=caster, spell=spell, targets=[hidden])["outcome"]
        seen.append(outcome | {"damage": None, "targets": outcome["targets"][0] | {"damage": None}})
    assert seen[0] == seen[1]
    assert seen[0]["success"]


def test_an_encounter_with_a_rage_poison_and_a_sustained_spell(gm):
    orc, mage = gm.character("Grukk", {"race": "orc"}), gm.character("Ilya", MAGE)
    joining = [{"actor": orc}, {"actor": mage}, {"actor": "npc:giant_spider"}]
    encounter = gm.post("/encounters", {"game": "wrm", "combatants": joining})
    path, spider = f"/encounters/{encounter['id']}", encounter["combatants"][2]["character"]

    def finish_round(*faces):
        gm.post(f"{path}/next")
        gm.post(f"{path}/next")
        gm.post(f"{path}/next", {"dice": {"faces": list(faces)}})

    gm.post(f"{path}/initiative", {"dice": {"faces": [6, 1]}})
    gm.commit("wrm/berserk", actor=orc)
    gm.commit("wrm/cast", [1], caster=mage, spell="telekinesis", sustain=True)
    gm.commit("wrm/attack", [2, 3, 4], attacker=spider, target=orc)  # 2 + 6 hits Defense 8, for 3 + 2 and 2 poison
    assert (gm.sheet(orc)["hp"], gm.sheet(orc)["deferred_damage"]) == (12, 7)

    finish_round(1, 1)  # 1 + Warrior 8 shakes off the poison
    assert conditions(gm, orc) == ["berserk"]
    for _ in range(9):
        finish_round()
    assert gm.sheet(mage)["mana"] == 11  # the spell's own minute, ten rounds, is just used up
    finish_round()
    assert gm.sheet(mage)["mana"] == 10

    gm.post(f"{path}/end")
    assert (conditions(gm, orc), conditions(gm, mage)) == (["berserk"], ["telekinesis"])
    outcome = gm.commit("wrm/end_berserk", [3, 4, 6], actor=orc)["outcome"]
    assert (outcome["result"], outcome["minutes"], gm.sheet(orc)["hp"]) == ("unconscious", 10, 5)
