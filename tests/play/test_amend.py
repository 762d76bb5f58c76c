"""Spending on a roll after it has been seen."""

import pytest

from tests.clients import body_of, refusal
from tests.play.fights import fight, health, pass_turns
from tests.play.test_undo import hit, undo


@pytest.fixture
def grom(player):
    return player.character()


@pytest.fixture
def check(gm, grom):
    """Rogue 2, with a 2 on the die, misses a difficulty of 6 by two."""
    return gm.commit("wrm/check", [2], actor=grom, attribute="rogue", difficulty=6)["event"]


def test_the_spenders_owner_turns_anothers_event_around(player, grom, check):
    amended = player.post(f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
    assert (amended["outcome"]["success"], amended["outcome"]["total"], amended["amends"]) == (True, 6, check)
    assert (amended["rolls"][0]["faces"], amended["dice_source"]) == ([2], "rolls")
    assert player.sheet(grom)["fate"] == 2 - 1
    again = player.send("POST", f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
    assert "already" in refusal(again, 409, "conflict")["detail"]


def test_a_miss_becomes_a_hit_and_its_damage_is_rolled_afresh(gm, grom):
    bors = gm.character("Bors", {"armor": "leather"})  # Defense 10
    miss = gm.commit("wrm/attack", [1], attacker=grom, target=bors, weapon="axe")["event"]
    gm.post(f"/events/{miss}/amend", {"actor": "attacker", "spend": "fate_bonus", "dice": {"faces": [4]}})
    assert (gm.sheet(bors)["hp"], gm.sheet(grom)["fate"]) == (8, 1)


def test_a_killing_blow_becomes_a_miss(gm, player):
    grom = player.character(sheet={"hp": 3})
    player.post(f"/events/{hit(gm, grom, 5)}/amend", {"actor": "target", "spend": "fate_survive"})
    assert (player.sheet(grom)["hp"], player.sheet(grom)["fate"]) == (3, 1)


@pytest.mark.parametrize(
    ("amendment", "code"),
    [
        ({"spend": "fate_bonsu"}, "unknown_name"),
        ({"spend": "fate_bonus", "roll": "nothing"}, "invalid_request"),
        ({"spend": "fate_survive"}, "rule_refused"),
        ({"spend": "fate_reroll", "dice": {"faces": []}}, "dice_needed"),
    ],
)
def test_a_refused_amendment_undoes_nothing(gm, grom, check, amendment, code):
    before = gm.events()
    refusal(gm.send("POST", f"/events/{check}/amend", {"actor": "actor", **amendment}), 422, code)
    assert (gm.events(), gm.sheet(grom)["fate"]) == (before, 2)


def test_it_is_refused_once_an_edit_has_changed_what_it_read(gm, grom, check):
    gm.patch(f"/characters/{grom}", {"sheet": {"attributes": {"rogue": 6}}})
    response = gm.send("POST", f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
    assert refusal(response, 409, "undo_blocked")["event"] == gm.last_event()["id"]


def test_undoing_what_was_amended_points_to_the_amendment(gm, grom, check):
    amended = gm.post(f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})["id"]
    assert refusal(undo(gm, check), 409, "undo_blocked")["event"] == amended
    body_of(undo(gm, amended))
    assert body_of(undo(gm, check))["undoes"] == check


def test_a_player_cannot_choose_the_new_dice(player, check):
    body = {"actor": "actor", "spend": "fate_reroll", "dice": {"faces": [6]}}
    refusal(player.send("POST", f"/events/{check}/amend", body), 403, "forbidden")


def test_amending_the_gms_event_does_not_let_a_player_undo_it(gm, player, check):
    gm.patch("/campaign", {"players_may_undo": True})
    amended = player.post(f"/events/{check}/amend", {"actor": "actor", "spend": "fate_bonus"})
    refusal(undo(player, amended["id"]), 403, "forbidden")


@pytest.fixture
def mauled(gm, player):
    """A character whom a monster's axe has felled, that monster, and the event."""
    victim, monster = player.character("Victim", {"hp": 1}), gm.character("Monster")
    return victim, monster, gm.commit("wrm/attack", [5, 3], attacker=monster, target=victim, weapon="axe")["event"]


@pytest.mark.parametrize("later", ["an edit", "an ally's hit", "an ally's kill", "a gift", "a turn"])
def test_a_later_change_that_does_not_bear_on_it_stays(gm, player, mauled, later):
    victim, monster, blow = mauled
    {
        "an edit": lambda: gm.patch(f"/characters/{monster}", {"sheet": {"silver": 1}}),
        "an ally's hit": lambda: hit(gm, monster, 4),
        "an ally's kill": lambda: gm.commit("wrm/adjust", targets=[monster], amount=-99),
        "a gift": lambda: gm.commit("wrm/give", receiver=victim, money=5),
        "a turn": lambda: pass_turns(gm, fight(gm, "wrm", victim, monster), 2),
    }[later]()
    before = gm.sheet(victim), gm.sheet(monster)
    amended = player.post(f"/events/{blow}/amend", {"actor": victim, "spend": "fate_survive"})
    after = gm.sheet(victim)
    assert (after["hp"], after["fate"], after["silver"], gm.sheet(monster)) == (1, 1, before[0]["silver"], before[1])
    gm.post(f"/events/{amended['id']}/undo")
    assert (gm.sheet(victim)["hp"], gm.sheet(victim)["fate"]) == (1, 2)


@pytest.mark.parametrize(
    ("action", "body"), [("adjust", {"amount": 2}), ("adjust", {"amount": -1, "pool": "fate"})], ids=["hp", "fate"]
)
def test_a_later_change_to_what_it_would_write_blocks_it(gm, player, mauled, action, body):
    victim, _, blow = mauled
    later = gm.commit(f"wrm/{action}", targets=[victim], **body)["event"]
    response = player.send("POST", f"/events/{blow}/amend", {"actor": victim, "spend": "fate_survive"})
    assert refusal(response, 409, "undo_blocked")["event"] == later


def test_an_edit_to_what_it_read_and_a_deletion_block_it(gm, player, mauled):
    victim, monster, blow = mauled
    for change in (
        lambda: gm.patch(f"/characters/{monster}", {"sheet": {"attributes": {"warrior": 0}}}),
        lambda: gm.delete(f"/characters/{monster}"),
    ):
        change()
        response = player.send("POST", f"/events/{blow}/amend", {"actor": victim, "spend": "fate_survive"})
        gm.post(f"/events/{refusal(response, 409, 'undo_blocked')['event']}/undo")


def test_a_modos_monster_keeps_what_it_spent_on_its_blow_and_on_a_later_defence(gm, player):
    sheet = {"weapons": ["sword"], "hero_points": 1}
    victim, ally = (player.character(name, sheet, "modos") for name in ("Victim", "Ally"))
    monster = gm.character("Monster", sheet, "modos")
    blow = gm.commit("modos/attack", [11, 10, 5], attacker=monster, target=victim)["event"]
    gm.commit("modos/attack", [15, 3, 4], attacker=ally, target=monster)
    player.post(f"/events/{blow}/amend", {"actor": victim, "spend": "hero_point"})  # 10 and a d6 at least ties
    assert health(gm, victim) == 10
    assert (gm.sheet(monster)["actions"], health(gm, monster), gm.sheet(victim)["hero_points"]) == (1, 10 - 4, 0)
