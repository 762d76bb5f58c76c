"""What a player may commit in a Quest campaign, and what they learn of a hidden sheet."""

import pytest

from tests.clients import refusal

STATS = {"weapon_skill": 4, "strength": 4, "toughness": 4, "attacks": 1, "wounds": 10}


@pytest.fixture
def seen_against(gm, player):
    """The outcome and rolls that a player gets from one call on a hidden sheet."""
    gm.patch("/campaign", {"players_may_supply_dice": True})

    def call(action, role, own, hidden, faces, **body):
        actors = {role: player.character("Mine", own, "quest")}
        actors["target"] = gm.character("Lurker", hidden, "quest", visibility="gm")
        answer = player.commit(f"quest/{action}", faces, **actors, **body)
        return answer["outcome"], answer["rolls"], answer["summary"]

    return call


def test_a_blow_does_not_show_what_made_the_target_hard_to_hit(seen_against):
    daemon = {"monster": "lurker", "abilities": ["daemonic:1", "dodge:5"], "stats": STATS}
    swordsman = {"skills": ["parry"], "stats": STATS | {"weapon_skill": 9}}
    first, second = (seen_against("attack", "attacker", {"stats": STATS}, one, [6, 6]) for one in (daemon, swordsman))
    assert first[0] == second[0]
    assert (first[0]["hit"], first[0]["damage"]) == (True, 0)
    assert [(roll["total"], roll["modifier"]) for roll in first[1]] == [(6, 0), (6, 0)]


def test_healing_shows_neither_toughness_nor_wounds(seen_against):
    medic = {"skills": ["emergency_healing"]}
    patients = ({"stats": STATS, "wounds": 9}, {"stats": STATS | {"toughness": 2}, "wounds": 1})
    first, second = (seen_against("heal", "healer", medic, one, [5, 4], skill="emergency_healing") for one in patients)
    assert first == second
    assert first[0]["success"]


def test_an_ambush_is_the_gms_to_commit(gm, player):
    lurker = player.character("Mine", {"abilities": ["automatic_ambush"]}, "quest")
    ambush = {"monster": lurker, "targets": [gm.character("Other", {"flaws": ["paranoid"]}, "quest")]}
    refusal(player.send("POST", "/quest/ambush", ambush | {"commit": True}), 403, "forbidden")
    assert gm.commit("quest/ambush", [4], **ambush)["outcome"]["success"]
