import json

import pytest

from tests.clients import BRUTE, body_of, refusal
from tests.games.common.heroes import HEALTH, HEROES, each_game


def call(path, **body):
    return {"path": f"/v1/{path}", "body": body}


def harm(actor, amount=-5, game="wrm"):
    return call(f"{game}/adjust", targets=[actor], amount=amount)


def left(answer):
    return [result["outcome"]["targets"][0]["current"] for result in answer["results"]]


@each_game
def test_each_call_sees_the_last_ones_changes_committed_or_not(gm, game):
    ash = gm.character("Ash", HEROES[game], game)
    calls, before = [harm(one, game=game) for one in (ash, "name:Ash")], gm.sheet(ash)
    trial = gm.post("/batch", {"calls": calls})
    assert (left(trial), trial["event"], gm.sheet(ash)) == ([HEALTH - 5, HEALTH - 10], None, before)
    answer = gm.post("/batch", {"calls": calls, "commit": True})
    event = gm.last_event()
    assert (left(answer), event["id"], event["kind"], event["number"]) == (left(trial), answer["event"], "batch", 3)
    gm.post(f"/events/{answer['event']}/undo")
    assert gm.sheet(ash) == before


def test_an_inline_actor_is_carried_on_with_no_token(client):
    calls = [harm(BRUTE, -1), harm("call:0.targets.0", -2), harm("call:0.targets.0", -3), harm(BRUTE, -4)]
    assert left(body_of(client.post("/v1/batch", json={"calls": calls}))) == [11, 9, 6, 8]


def test_a_result_is_what_its_own_route_answers(client):
    for one in (call("roll", notation="2d6"), call("wrm/attack", attacker=BRUTE, target="npc:bandit", weapon="axe")):
        one["body"] |= {"dice": {"seed": "ford"}, "include": ["markdown", "status"]}
        alone = body_of(client.post(one["path"], json=one["body"]))
        assert body_of(client.post("/v1/batch", json={"calls": [one]}))["results"] == [alone]


@pytest.mark.parametrize(
    ("bad", "code", "pointer"),
    [
        (call("wrm/give", giver="name:Grom", money=9_999), "rule_refused", "/calls/1/body/money"),
        (harm("name:Grom", "much"), "invalid_request", "/calls/1/body/amount"),
        (harm("call:7.target"), "invalid_request", "/calls/1/body/targets/0"),
        (harm("call:0.targets.0", game="modos"), "invalid_request", "/calls/1/body/targets/0"),
        (call("wrm/attack/odds"), "unknown_name", "/calls/1/path"),
        (call("batch"), "unknown_name", "/calls/1/path"),
    ],
)
def test_nothing_is_applied_if_any_call_fails(gm, bad, code, pointer):
    grom = gm.character()
    problem = refusal(gm.send("POST", "/batch", {"calls": [harm(grom), bad], "commit": True}), 422, code)
    assert (problem["errors"][0]["pointer"], gm.sheet(grom)["hp"], gm.get("/campaign")["events"]) == (pointer, 12, 2)


def test_it_takes_fifty_calls_and_no_commit_of_one_alone(client):
    roll = call("roll", notation="1d6")
    assert len(body_of(client.post("/v1/batch", json={"calls": [roll] * 50}))["results"]) == 50
    for calls in ([roll] * 51, [], [call("roll", notation="1d6", commit=True)]):
        refusal(client.post("/v1/batch", json={"calls": calls}), 422, "invalid_request")


def test_a_retry_gets_the_first_answer(gm):
    grom = gm.character()
    body, key = {"calls": [harm(grom, "-1d4")], "commit": True}, {"Idempotency-Key": "once"}
    first, second = (body_of(gm.send("POST", "/batch", body, key)) for _ in range(2))
    assert (first, gm.sheet(grom)["hp"]) == (second, left(first)[0])


def test_a_player_has_no_more_rights_in_a_batch(gm, player):
    mine = harm(player.character())
    for other in (harm(gm.character("Other")), call("roll", notation="1d6", dice={"faces": [6]})):
        refusal(player.send("POST", "/batch", {"calls": [mine, other], "commit": True}), 403, "forbidden")


def test_the_log_shows_a_player_each_call_as_it_would_alone(gm, player):
    grom, ogre = player.character(), gm.character("Ogre", visibility="gm")
    spy = gm.character("Spy", visibility="gm")
    blow = call("wrm/attack", attacker=ogre, target=grom, weapon="axe", dice={"faces": [5, 4]})
    answer = gm.post("/batch", {"calls": [call("wrm/check", actor=spy, skill="lore"), blow], "commit": True})
    event = player.last_event()
    assert [result["outcome"] for result in event["outcome"]["results"]] == [{"hit": True, "damage": 4}]
    assert [(roll["actor"], roll["modifier"]) for roll in event["rolls"]] == [("1.attacker", 0)] * 2
    gm.post(f"/events/{answer['event']}/undo")
    assert [word for word in (spy, "Spy") if word in json.dumps(player.events())] == []


def test_a_carried_actor_keeps_to_its_ruleset(client):
    calls = [call("wrm/adjust", targets=[BRUTE], amount=-1, ruleset="wrm-core"), harm("call:0.targets.0")]
    results = body_of(client.post("/v1/batch", json={"calls": calls}))["results"]
    assert [result["ruleset"] for result in results] == ["wrm-core@1.0.0"] * 2
