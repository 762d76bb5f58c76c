"""Grom (Warrior 6, Axes) against Defense 8: a 5 makes 13 and hits, and the next face is the axe's damage."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients import BRUTE, body_of, refusal


@pytest.fixture
def blow(gm):
    return {"attacker": gm.character(), "target": gm.character("Bors"), "weapon": "axe", "dice": {"faces": [5, 4]}}


def test_a_commit_saves_the_wound_and_logs_how(gm, blow):
    answer = gm.commit("wrm/attack", **blow)
    change = {"actor": "target", "character": blow["target"], "revision": 2, "field": "/hp", "before": 12, "after": 8}
    assert answer["changes"] == [change]
    assert gm.sheet(blow["target"]) == answer["sheets"]["target"]
    event = gm.get(f"/events/{answer['event']}")
    assert (event["kind"], event["request"], event["dice_source"]) == ("wrm.attack", blow | {"commit": True}, "faces")
    assert [event[field] for field in ("trace", "rolls", "outcome")] == [
        answer["trace"],
        answer["rolls"],
        answer["outcome"],
    ]
    assert [(one["id"], one["field"], one["before"], one["after"]) for one in event["edits"]] == [
        (blow["target"], "/sheet/hp", 12, 8)
    ]
    assert [one["kind"] for one in gm.get(f"/events?subject={blow['attacker']}")["items"]] == [
        "character.create",
        "wrm.attack",
    ]


def test_without_commit_nothing_is_saved(gm, blow):
    before = gm.events()
    answer = gm.post("/wrm/attack", blow)
    gm.post("/wrm/attack/odds", {name: blow[name] for name in ("attacker", "target", "weapon")})
    assert (answer["event"], answer["sheets"]["target"]["hp"], answer["changes"][0]["revision"]) == (None, 8, 1)
    assert (gm.sheet(blow["target"])["hp"], gm.events()) == (12, before)


@pytest.mark.parametrize(("faces", "code"), [([5], "dice_needed"), ([5, 4, 1], "invalid_dice"), ([7], "invalid_dice")])
def test_a_refused_commit_leaves_no_trace(gm, blow, faces, code):
    before = gm.events()
    refusal(gm.send("POST", "/wrm/attack", blow | {"commit": True, "dice": {"faces": faces}}), 422, code)
    assert (gm.sheet(blow["target"])["hp"], gm.events()) == (12, before)


def test_stored_and_inline_actors_mix(gm, blow):
    assert gm.commit("wrm/attack", **blow | {"attacker": BRUTE})["changes"][0]["character"] == blow["target"]
    assert gm.commit("wrm/attack", **blow | {"target": BRUTE})["changes"][0]["character"] is None
    assert gm.sheet(blow["target"])["hp"] == 8


def test_actors_pinned_differently_need_the_ruleset_stated(gm, blow):
    blow["target"] = gm.character(ruleset="wrm-core")
    assert (
        "wrm-core@1.0.0 and wrm@1.0.0"
        in refusal(gm.send("POST", "/wrm/attack", blow), 422, "invalid_request")["detail"]
    )
    assert gm.commit("wrm/attack", **blow, ruleset="wrm")["ruleset"] == "wrm@1.0.0"
    assert gm.get(f"/characters/{blow['target']}")["ruleset"] == "wrm-core@1.0.0"
    assert gm.post("/wrm/attack", blow | {"attacker": BRUTE})["ruleset"] == "wrm-core@1.0.0"


def test_an_actor_must_exist_and_be_of_the_game(gm, blow):
    assert (
        refusal(gm.send("POST", "/wrm/attack", blow | {"target": "chr_x"}), 404, "not_found")["errors"][0]["pointer"]
        == "/target"
    )
    response = gm.send("POST", "/modos/stagger", {"target": blow["target"], "attack_total": 10})
    assert "not of modos" in refusal(response, 422, "invalid_request")["detail"]


def test_a_caster_healing_himself_is_one_character(gm):
    sheet = {"attributes": {"warrior": 2, "rogue": 2, "mage": 6}, "skills": [], "spells": ["healing_hand"], "hp": 2}
    healer = gm.character("Healer", sheet)
    gm.commit("wrm/cast", [3, 4], caster=healer, spell="healing_hand", targets=[healer])
    after = gm.get(f"/characters/{healer}")
    assert (after["sheet"]["hp"], after["sheet"]["mana"], after["revision"]) == (2 + 4, 12 - 1, 2)


def test_a_plain_roll_can_be_logged(player):
    answer = player.commit("roll", notation="2d6")
    event = player.last_event()
    assert (event["id"], event["kind"], event["dice_source"], event["rolls"]) == (
        answer["event"],
        "roll",
        "random",
        answer["rolls"],
    )


def test_six_simultaneous_twins_make_one_event(gm, blow):
    body = blow | {"commit": True, "dice": {"faces": [5], "then": "random"}}
    with ThreadPoolExecutor(6) as pool:
        responses = list(pool.map(lambda _: gm.send("POST", "/wrm/attack", body, {"Idempotency-Key": "k"}), range(6)))
    answers = [body_of(response) for response in responses]
    assert answers == answers[:1] * 6
    assert sum("idempotency-replayed" in response.headers for response in responses) == 5
    assert [event["id"] for event in gm.events() if event["kind"] == "wrm.attack"] == [answers[0]["event"]]


def test_a_key_is_for_one_request_of_one_member(gm, player):
    def roll(member, notation):
        return member.send("POST", "/roll", {"notation": notation, "commit": True}, {"Idempotency-Key": "k"})

    refusal(roll(gm, "1d"), 422, "invalid_notation")  # a refusal does not use the key up
    first = body_of(roll(gm, "1d6"))
    refusal(roll(gm, "2d6"), 422, "idempotency_key_reused")
    assert body_of(roll(player, "1d6"))["event"] != first["event"]
