"""`Idempotency-Scope: campaign`: every browser at the table may report one blow."""

import pytest

from tests.clients import body_of, refusal

SHARED = {"Idempotency-Key": "message-1041", "Idempotency-Scope": "campaign"}


@pytest.fixture
def blow(gm, player):
    gm.patch("/campaign", {"players_may_supply_dice": True})
    actors = {"attacker": player.character(), "target": gm.character("Ogre", visibility="gm")}
    return actors | {"weapon": "axe", "dice": {"faces": [5, 4]}, "commit": True}


@pytest.mark.parametrize("gm_first", [True, False])
def test_there_is_one_event_and_each_gets_the_answer_as_they_may_see_it(gm, player, blow, gm_first):
    members = {"gm": gm, "player": player}
    order = sorted(members, reverse=not gm_first)
    responses = {role: members[role].send("POST", "/wrm/attack", blow, SHARED) for role in order}
    assert [responses[role].headers.get("idempotency-replayed") for role in order] == [None, "true"]
    whole, redacted = (body_of(responses[role]) for role in members)
    assert whole["event"] == redacted["event"] == gm.last_event()["id"]
    assert whole["sheets"]["target"]["hp"] == gm.sheet(blow["target"])["hp"] == 12 - 4
    assert (redacted["sheets"], redacted["changes"], redacted["outcome"]["damage"]) == ({}, [], 4)


def test_a_roll_is_rolled_once(gm, player):
    roll = {"notation": "10d100", "commit": True}
    assert len({one.send("POST", "/roll", roll, SHARED).text for one in (player, gm, gm.invite("Player two"))}) == 1


def test_without_the_scope_a_key_is_each_members_own(gm, player):
    roll, key = {"notation": "1d6", "commit": True}, {"Idempotency-Key": "1"}
    assert len({body_of(one.send("POST", "/roll", roll, key))["event"] for one in (gm, player)}) == 2


def test_the_key_gives_no_rights_and_opens_no_secret(gm, player, blow):
    body_of(gm.send("POST", "/wrm/attack", blow, SHARED))
    refusal(gm.invite("Player two").send("POST", "/wrm/attack", blow, SHARED), 403, "forbidden")
    refusal(player.send("POST", "/wrm/attack", blow | {"weapon": "sword"}, SHARED), 422, "idempotency_key_reused")
    secret, headers = {"notation": "1d6", "commit": True, "visibility": "gm"}, SHARED | {"Idempotency-Key": "2"}
    body_of(gm.send("POST", "/roll", secret, headers))
    refusal(player.send("POST", "/roll", secret, headers), 404, "not_found")


@pytest.mark.parametrize("headers", [{"Idempotency-Scope": "campaign"}, SHARED | {"Idempotency-Scope": "table"}])
def test_a_scope_that_cannot_be_honoured_is_refused(gm, headers):
    response = gm.send("POST", "/roll", {"notation": "1d6", "commit": True}, headers)
    assert "Idempotency-Scope" in body_of(response, 422)["detail"]
