"""Fights' odds over HTTP: imagined ones, and stored encounters."""

import re

import pytest

from tests.clients import Member, body_of, refusal
from tests.play.fights import fight, make_strict, pass_turns
from tests.playing import library
from tests.servers import ROOT
from tests.simulation.asking import striker

SIDES = {"party": ["npc:bandit"], "foes": ["npc:wolf"]}


@pytest.mark.parametrize(
    ("body", "code", "at"),
    [
        ({"sides": {"party": ["npc:bandit"]}}, "invalid_request", "/sides"),
        ({"sides": SIDES | {"party": []}}, "invalid_request", "/sides/party"),
        ({"sides": SIDES | {"Party": ["npc:knight"]}}, "invalid_request", "/sides"),
        ({"sides": SIDES | {"foes": [{"actor": "npc:wolv", "count": 2}]}}, "unknown_name", "/sides/foes/0/actor"),
        ({"sides": SIDES | {"foes": [{"actor": "npc:wolf", "count": 0}]}}, "invalid_request", "/sides/foes/0/count"),
        ({"sides": SIDES | {"foes": [{"count": 2}]}}, "invalid_request", "/sides/foes/0/actor"),
        ({"sides": SIDES, "tactics": {"partie": {}}}, "invalid_request", "/tactics/partie"),
        ({"sides": SIDES, "tactics": {"party": {"target": "nearest"}}}, "invalid_request", "/tactics/party/target"),
        ({"sides": SIDES, "trials": 0}, "invalid_request", "/trials"),
        ({"sides": SIDES, "commit": True}, "invalid_request", "/commit"),
        ({"sides": SIDES, "ruleset": "modos"}, "invalid_request", "/ruleset"),
    ],
)
def test_a_mistake_is_named(client, body, code, at):
    assert refusal(client.post("/v1/wrm/fight/odds", json=body), 422, code)["errors"][0]["pointer"] == at


def test_a_fight_holds_no_more_than_an_encounter(client):
    sides = {side: [{"actor": "npc:wolf", "count": 101}] for side in SIDES}
    assert "200" in refusal(client.post("/v1/wrm/fight/odds", json={"sides": sides}), 422, "limit_exceeded")["detail"]


def test_stored_characters_fight_as_they_stand_and_nothing_is_stored(gm, player):
    make_strict(gm)
    mira = gm.character("Mira", striker(3, 3, speed=2, max_health=10), "generic")
    before = gm.get("/campaign/export")
    asked = {"sides": {"party": ["name:mira"], "foes": [striker(6, 2)]}, "trials": 5}
    answer = player.post("/generic/fight/odds", asked)
    assert [(one["name"], one["health_left"]) for one in answer["combatants"]] == [("Mira", 1), ("Foes", 0)]
    assert (
        player.post("/generic/fight/balance", {"party": [mira], "foe": mira, "chance": 0.5, "trials": 5})["count"] == 1
    )
    assert gm.get("/campaign/export") == before


def test_a_campaigns_own_game_has_both(client):
    gm = Member.founding(client)
    gm.post("/rulesets", {"source": (ROOT / "docs/examples/lantern.yaml").read_text("utf-8")})
    sides = {"party": [{"actor": "npc:thug", "count": 4}], "foes": ["npc:thug"]}
    assert gm.post("/lantern/fight/odds", {"sides": sides, "trials": 20})["wins"]["party"] > 0.9
    assert (
        gm.post("/lantern/fight/balance", {"party": ["npc:thug"], "foe": "npc:thug", "chance": 0.5, "trials": 40})[
            "count"
        ]
        == 1
    )
    assert "/v1/lantern/fight/odds" in gm.get("/rulesets/lantern/1.0.0/openapi.json")["paths"]
    refusal(Member.founding(client).send("POST", "/lantern/fight/odds", {"sides": sides}), 404, "not_found")


def outcome(gm, path, **body):
    answer = gm.post(f"{path}/odds", {"trials": 4, **body})
    return answer["wins"], answer["rounds"]["mean"]


def test_an_encounter_is_played_on_from_whose_turn_it_is(gm):
    """Two blows fell either, so whoever strikes first wins."""
    one, other = (gm.character(name, striker(4, 2), "generic") for name in ("One", "Other"))
    path = fight(gm, "generic", one, other)
    assert outcome(gm, path) == ({"side0": 1, "side1": 0}, 2)
    pass_turns(gm, path)
    assert outcome(gm, path) == ({"side0": 0, "side1": 1}, 2)
    gm.commit("generic/adjust", targets=[other], amount=-2)
    before = gm.get("/campaign/export")
    assert outcome(gm, path) == ({"side0": 1, "side1": 0}, 2)
    assert [each["actor"] for each in gm.post(f"{path}/odds", {"trials": 1})["combatants"]] == [one, other]
    assert gm.get("/campaign/export") == before


def test_what_a_strict_campaign_has_counted_this_turn_is_not_done_again(gm, player):
    one, other = (gm.character(name, striker(4, 2), "generic", owner=player.id) for name in ("One", "Other"))
    make_strict(gm)
    path = fight(gm, "generic", one, other)
    player.commit("generic/attack", attacker=one, target=other)
    assert outcome(gm, path) == ({"side0": 1, "side1": 0}, 2)


def test_its_durations_run_out(gm):
    """For two rounds the blows do nothing. Then two more fell the post."""
    one, post = gm.character("One", striker(4, 2), "generic"), gm.character("Post", striker(4), "generic")
    path = fight(gm, "generic", one, post)
    weak = [{"do": "add", "target": "damage_modifier", "amount": -2}]
    gm.commit("generic/condition", targets=[one], add="Weak", effects=weak, rounds=2)
    assert outcome(gm, path) == ({"side0": 1, "side1": 0}, 4)


def test_one_that_is_gathering_rolls_its_initiative(gm):
    combatants = [{"actor": striker(2, 2, speed="1d20"), "side": side} for side in ("left", "right")]
    path = f"/encounters/{gm.post('/encounters', {'game': 'generic', 'combatants': combatants})['id']}"
    answer = gm.post(f"{path}/odds")
    assert answer["wins"]["left"] == pytest.approx(210 / 400, abs=answer["error"])


def test_an_encounter_with_no_fight_in_it_says_so(gm):
    one, other = (gm.character(name, striker(4, 2), "generic") for name in ("One", "Other"))
    alone, over = fight(gm, "generic", one), fight(gm, "generic", one, other)
    assert "two sides" in refusal(gm.send("POST", f"{alone}/odds"), 409, "conflict")["detail"]
    refusal(gm.send("POST", f"{over}/odds", {"tactics": {"party": {}}}), 422, "invalid_request")
    gm.post(f"{over}/end")
    assert "ended" in refusal(gm.send("POST", f"{over}/odds"), 409, "conflict")["detail"]


def test_a_long_fight_is_cut_short(client):
    answer = body_of(client.post("/v1/wrm/fight/odds", json={"sides": SIDES, "trials": 100_000}))
    assert answer["trials"] < 100_000


def test_the_simulator_names_no_game():
    source = "".join(one.read_text("utf-8") for one in (ROOT / "app/simulation").glob("*.py"))
    assert [game for game in library().games if re.search(rf"\b{game}\b", source)] == []
