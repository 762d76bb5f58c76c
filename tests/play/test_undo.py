import pytest

from tests.clients import BRUTE, body_of, refusal


def hit(member, target, damage, attacker=BRUTE):
    return member.commit("wrm/attack", [5, damage], attacker=attacker, target=target, weapon="axe")["event"]


def undo(member, event):
    return member.send("POST", f"/events/{event}/undo")


def test_undo_restores_exactly_what_was(gm):
    bors = gm.character(sheet={"hp": 3})
    before = gm.sheet(bors)
    event = hit(gm, bors, 5)
    assert gm.sheet(bors)["hp"] == 0
    undone = body_of(undo(gm, event))
    assert gm.sheet(bors) == before
    assert (undone["undoes"], gm.get(f"/events/{event}")["undone_by"]) == (event, undone["id"])


def test_undoing_twice_changes_nothing(gm):
    bors = gm.character()
    event = hit(gm, bors, 5)
    first = body_of(undo(gm, event))
    hit(gm, bors, 2)
    assert body_of(undo(gm, event)) == first
    assert gm.sheet(bors)["hp"] == 10


def test_a_later_change_to_the_same_field_blocks_it_until_that_is_undone(gm):
    bors = gm.character()
    first, second = hit(gm, bors, 5), hit(gm, bors, 2)
    assert refusal(undo(gm, first), 409, "undo_blocked")["event"] == second
    assert gm.sheet(bors)["hp"] == 5
    body_of(undo(gm, second))
    body_of(undo(gm, first))
    assert gm.sheet(bors)["hp"] == 12


def test_a_later_change_that_restored_the_value_blocks_it_too(gm):
    bors = gm.character()
    event = hit(gm, bors, 5)
    for hp in (12, 7):
        gm.patch(f"/characters/{bors}", {"sheet": {"hp": hp}})
    assert refusal(undo(gm, event), 409, "undo_blocked")["event"] == gm.last_event()["id"]


def test_a_later_change_to_another_field_stays(gm):
    bors = gm.character()
    event = hit(gm, bors, 5)
    gm.patch(f"/characters/{bors}", {"name": "Bors the Bruised", "sheet": {"mana": 1}})
    body_of(undo(gm, event))
    after = gm.get(f"/characters/{bors}")
    assert (after["name"], after["sheet"]["mana"], after["sheet"]["hp"]) == ("Bors the Bruised", 1, 12)


def test_deleting_and_creating_can_be_undone(gm, player):
    bors = player.character()
    created, before = gm.last_event()["id"], gm.get(f"/characters/{bors}")
    gm.delete(f"/characters/{bors}")
    deleted = gm.last_event()["id"]
    assert refusal(undo(gm, created), 409, "undo_blocked")["event"] == deleted
    body_of(undo(gm, deleted))
    after = gm.get(f"/characters/{bors}")
    assert after | {"revision": 1} == before
    assert after["revision"] > 2
    body_of(undo(gm, created))
    refusal(gm.send("GET", f"/characters/{bors}"), 404, "not_found")


def test_an_undo_that_no_longer_fits_the_ruleset_is_refused(gm):
    bors = gm.character(sheet={"race": "orc"})
    gm.patch(f"/characters/{bors}", {"sheet": {"race": None}})
    event = gm.last_event()["id"]
    gm.post(f"/characters/{bors}/move", {"ruleset": "wrm-core"})
    assert "no longer fits" in refusal(undo(gm, event), 409, "conflict")["detail"]
    assert gm.get(f"/events/{event}")["undone_by"] is None


def test_a_body_is_not_silently_ignored(gm):
    bors = gm.character()
    refusal(gm.send("POST", f"/events/{hit(gm, bors, 5)}/undo", {"dry_run": True}), 422, "invalid_request")
    assert gm.sheet(bors)["hp"] == 7


def test_membership_and_undo_itself_are_final(gm, player):
    joined = gm.last_event()["id"]
    undone = body_of(undo(gm, hit(gm, gm.character(), 1)))["id"]
    for event in (joined, undone):
        assert "cannot be undone" in refusal(undo(gm, event), 409, "conflict")["detail"]


def test_a_player_undoes_only_their_own_and_only_by_policy(gm, player):
    grom = player.character()
    own, others = player.commit("wrm/check", actor=grom, attribute="rogue", difficulty=9)["event"], hit(gm, grom, 3)
    refusal(undo(player, own), 403, "forbidden")
    gm.patch("/campaign", {"players_may_undo": True})
    refusal(undo(player, others), 403, "forbidden")
    assert body_of(undo(player, own))["undoes"] == own


class TestAmend:
    """Rogue 2, with a 2 on the die, misses a difficulty of 6 by two."""

    @pytest.fixture
    def grom(self, player):
        return player.character()

    @pytest.fixture
    def check(self, gm, grom):
        return gm.commit("wrm/check", [2], actor=grom, attribute="rogue", difficulty=6)["event"]

    def test_the_spenders_owner_turns_anothers_event_around(self, player, grom, check):
        amended = player.post(f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
        assert (amended["outcome"]["success"], amended["outcome"]["total"], amended["amends"]) == (True, 6, check)
        assert (amended["rolls"][0]["faces"], amended["dice_source"]) == ([2], "rolls")
        assert player.sheet(grom)["fate"] == 2 - 1
        again = player.send("POST", f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
        assert "already" in refusal(again, 409, "conflict")["detail"]

    def test_a_miss_becomes_a_hit_and_its_damage_is_rolled_afresh(self, gm, grom):
        bors = gm.character("Bors", {"armor": "leather"})  # Defense 10
        miss = gm.commit("wrm/attack", [1], attacker=grom, target=bors, weapon="axe")["event"]
        gm.post(f"/events/{miss}/amend", {"actor": "attacker", "spend": "fate_bonus", "dice": {"faces": [4]}})
        assert (gm.sheet(bors)["hp"], gm.sheet(grom)["fate"]) == (8, 1)

    def test_a_killing_blow_becomes_a_miss(self, gm, player):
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
    def test_a_refused_amendment_undoes_nothing(self, gm, grom, check, amendment, code):
        before = gm.events()
        refusal(gm.send("POST", f"/events/{check}/amend", {"actor": "actor", **amendment}), 422, code)
        assert (gm.events(), gm.sheet(grom)["fate"]) == (before, 2)

    def test_it_is_refused_once_a_sheet_in_it_has_changed(self, gm, grom, check):
        gm.patch(f"/characters/{grom}", {"sheet": {"attributes": {"rogue": 6}}})
        response = gm.send("POST", f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})
        assert refusal(response, 409, "undo_blocked")["event"] == gm.last_event()["id"]

    def test_undoing_what_was_amended_points_to_the_amendment(self, gm, grom, check):
        amended = gm.post(f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})["id"]
        assert refusal(undo(gm, check), 409, "undo_blocked")["event"] == amended
        body_of(undo(gm, amended))
        assert body_of(undo(gm, check))["undoes"] == check

    def test_a_player_cannot_choose_the_new_dice(self, player, check):
        body = {"actor": "actor", "spend": "fate_reroll", "dice": {"faces": [6]}}
        refusal(player.send("POST", f"/events/{check}/amend", body), 403, "forbidden")

    def test_amending_the_gms_event_does_not_let_a_player_undo_it(self, gm, player, check):
        gm.patch("/campaign", {"players_may_undo": True})
        amended = player.post(f"/events/{check}/amend", {"actor": "actor", "spend": "fate_bonus"})
        refusal(undo(player, amended["id"]), 403, "forbidden")
