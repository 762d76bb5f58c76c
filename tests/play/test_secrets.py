"""GM-only events and encounters, and unseen combatants, are absent from all that a player reads."""

import json

import pytest

from app.play.following import news
from app.play.tokens import Credentials, hashed
from tests.clients import refusal
from tests.games.common.heroes import HEROES, each_game
from tests.play.fights import fight, names, pass_turns, whose_turn


def streamed(member):
    reader, campaign = Credentials(hashed(member.token)), member.get("/campaign")
    ids, seen = [], 0
    while seen < campaign["events"]:
        seen, events = news(member.client.app.state.services, campaign["id"], seen, [reader])
        ids += [event.id for event in events[reader]]
    return ids


def all_that_is_read_by(member):
    events = member.events()
    assert streamed(member) == [event["id"] for event in events]
    return json.dumps([events, member.get("/characters"), member.get("/encounters")])


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("roll", {"notation": "1d20"}),
        ("wrm/check", {"actor": "name:Grom", "attribute": "rogue"}),
        ("batch", {"calls": [{"path": "/v1/roll", "body": {"notation": "1d20"}}]}),
    ],
)
def test_a_gm_only_commit_is_for_the_gm_and_its_maker(gm, player, path, body):
    other, _ = gm.invite("Player two"), player.character()
    own, gms = (member.commit(path, visibility="gm", **body)["event"] for member in (player, gm))
    for member, shown in ((gm, [own, gms]), (player, [own]), (other, [])):
        read = all_that_is_read_by(member)
        assert [one for one in (own, gms) if one in read] == shown
    for method, tail in (("GET", ""), ("POST", "/undo")):
        refusal(player.send(method, f"/events/{gms}{tail}"), 404, "not_found")


def test_its_undo_and_its_amendment_are_as_secret(gm, player):
    grom = player.character()
    before = all_that_is_read_by(player)
    check = gm.commit("wrm/check", actor=grom, attribute="rogue", visibility="gm")["event"]
    amended = gm.post(f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"})["id"]
    gm.post(f"/events/{amended}/undo")
    assert json.loads(all_that_is_read_by(player))[0] == json.loads(before)[0]


def test_the_log_filters_by_maker_and_kind_and_pages_over_secrets(gm, player):
    rolls = []
    for _ in range(3):
        rolls.append(player.commit("roll", notation="1d6")["event"])
        for _ in range(3):
            gm.commit("roll", notation="1d6", visibility="gm")
    player.character()
    first = player.get("/events?kind=roll&limit=2")
    second = player.get(f"/events?kind=roll&limit=2&cursor={first['next']}")
    assert ([one["id"] for one in first["items"] + second["items"]], second["next"]) == (rolls, None)
    assert [one["kind"] for one in gm.get(f"/events?by={player.id}")["items"]] == [*["roll"] * 3, "character.create"]
    assert player.get(f"/events?by={gm.id}&kind=roll")["items"] == []


def test_a_gm_only_encounter_and_its_monsters_appear_when_it_is_shown(gm, player):
    grom = player.character()
    before = all_that_is_read_by(player)
    combatants = [{"actor": grom}, {"actor": "npc:bandit"}]
    created = gm.post("/encounters", {"game": "wrm", "name": "Trap", "combatants": combatants, "visibility": "gm"})
    path = f"/encounters/{created['id']}"
    gm.post(f"{path}/initiative", {"first_side": "party"})
    assert all_that_is_read_by(player) == before
    for method, tail in (("GET", ""), ("POST", "/next"), ("POST", "/delay")):
        refusal(player.send(method, path + tail), 404, "not_found")
    assert player.get(f"/events?subject={created['id']}")["items"] == []
    gm.patch(path, {"visibility": "all"})
    assert names(player.get(path)) == ["Grom", "Bandit"]


@pytest.fixture
def ambush(gm, player):
    def lay(game="wrm"):
        hero, guard = player.character("Hero", HEROES[game], game), gm.character("Guard", HEROES[game], game)
        path = fight(gm, game, hero, guard)
        unseen = {"actor": HEROES[game], "name": "Lurker", "side": "shadows", "unseen": True}
        joined = gm.post(f"{path}/join", {"combatants": [unseen]})["encounter"]
        lurker = next(one["character"] for one in joined["combatants"] if one["unseen"])
        gm.patch(path, {"order": [hero, lurker, guard]})
        return path, hero, guard, lurker

    return lay


@each_game
def test_an_unseen_combatant_is_in_nothing_that_a_player_reads(gm, player, ambush, game):
    path, hero, guard, lurker = ambush(game)
    gm.commit(f"{game}/condition", targets=[lurker], add="Skulking", rounds=1)
    told = [player.post(f"{path}/next"), player.get(path)]
    assert (told[1]["turn"], names(told[1])) == (None, ["Hero", "Guard"])
    blow = gm.commit(f"{game}/attack", attacker=lurker, target=hero, dice={"seed": "1"})["event"]
    gm.post(f"/events/{blow}/undo")
    gm.commit(f"{game}/adjust", targets=[guard, lurker], amount="-1d2")
    gm.commit("batch", calls=[{"path": f"/v1/{game}/attack", "body": {"attacker": guard, "target": lurker}}])
    gm.patch(f"/characters/{lurker}", {"notes": "Skulking"})
    pass_turns(gm, path, 2)
    told.append(player.post(f"{path}/delay"))
    gm.post(f"{path}/initiative", {"reroll": True, "surprised": ["shadows"]})
    gm.post(f"{path}/leave", {"character": lurker})
    gm.post(f"{path}/end", {"remove_npcs": True})
    read = json.dumps(told) + all_that_is_read_by(player)
    assert [secret for secret in (lurker, "Lurker", "shadows", "Skulking") if secret in read] == []
    assert player.get(f"/events?subject={lurker}")["items"] == []


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("GET", "/characters/WHO", None),
        ("GET", "/characters/me/moves?target=WHO", None),
        ("POST", "/wrm/attack", {"attacker": "me", "target": "WHO", "commit": True}),
        ("POST", "/wrm/attack/odds", {"attacker": "me", "target": "WHO"}),
        ("POST", "/wrm/fight/odds", {"sides": {"party": ["me"], "foes": [{"actor": "WHO", "count": 2}]}}),
        ("POST", "/wrm/fight/balance", {"party": ["me"], "foe": "WHO", "chance": 0.5}),
        ("POST", "/batch", {"calls": [{"path": "/v1/wrm/attack", "body": {"attacker": "me", "target": "WHO"}}]}),
        ("POST", "PATH/delay", {"after": "WHO"}),
        ("PATCH", "/members/me", {"active_character": "WHO"}),
    ],
)
def test_naming_it_is_answered_as_if_it_were_not_there(gm, player, ambush, method, route, body):
    path, _, _, lurker = ambush()

    def answers():
        return [
            player.send(method, *json.loads(json.dumps([route, body]).replace("WHO", who).replace("PATH", path))).json()
            for who in (lurker, "name:Lurker", "name:Lurkr")
        ]

    while_there = answers()
    gm.post(f"{path}/leave", {"character": lurker})
    gm.delete(f"/characters/{lurker}")
    assert while_there == answers()
    assert player.get("/characters?name=lurk")["items"] == []


def test_revealing_it_shows_it_from_then_on(gm, player, ambush):
    path, hero, _, lurker = ambush()
    unseen = gm.commit("wrm/check", actor=lurker, attribute="rogue")["event"]
    player.post(f"{path}/next")
    gm.patch(path, {"reveal": [lurker]})
    assert (whose_turn(player.get(path)), player.last_event()["summary"]) == ((1, "Lurker"), "Revealed: Lurker.")
    assert unseen not in all_that_is_read_by(player)
    assert player.commit("wrm/attack", attacker=hero, target="name:Lurker")["event"]
    gm.post(f"/events/{gm.get('/events?kind=encounter.update')['items'][-1]['id']}/undo")
    assert "Lurker" not in json.dumps([player.get(path), player.get("/characters")])


def test_its_victim_can_still_spend_fate(gm, player, ambush):
    _, hero, _, lurker = ambush()
    gm.patch(f"/characters/{hero}", {"sheet": {"hp": 1}})
    blow = gm.commit("wrm/attack", [5, 4, 3], attacker=lurker, target=hero)["event"]
    amended = player.post(f"/events/{blow}/amend", {"actor": "me", "spend": "fate_survive"})
    assert (player.sheet(hero)["hp"], lurker in str(amended), "Lurker" in str(amended)) == (1, False, False)


def test_a_stored_character_is_unseen_only_for_the_fight(gm, player):
    spy = gm.character("Spy")
    created = gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": spy, "unseen": True}]})
    assert "Spy" not in all_that_is_read_by(player)
    gm.post(f"/encounters/{created['id']}/end")
    assert player.get(f"/characters/{spy}")["name"] == "Spy"


@pytest.mark.parametrize("for_good", [False, True])
def test_it_stays_unseen_while_another_fight_or_the_gm_keeps_it_so(gm, player, for_good):
    spy = gm.character("Spy", unseen=for_good)
    fights = [gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": spy, "unseen": True}]}) for _ in range(2)]
    for one, is_seen in zip(fights, (False, not for_good), strict=True):
        gm.post(f"/encounters/{one['id']}/end")
        assert player.send("GET", f"/characters/{spy}").is_success == is_seen


def test_a_gm_only_event_is_not_named_as_what_blocks_an_amendment(gm, player):
    grom = player.character()
    check = player.commit("wrm/check", actor=grom, attribute="rogue")["event"]
    secret = gm.commit("wrm/adjust", targets=[grom], pool="fate", amount=-1, visibility="gm")["event"]
    problem = refusal(
        player.send("POST", f"/events/{check}/amend", {"actor": grom, "spend": "fate_bonus"}), 409, "undo_blocked"
    )
    assert secret not in str(problem)
