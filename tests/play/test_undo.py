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
