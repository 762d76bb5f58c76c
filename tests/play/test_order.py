"""Changing who is in an encounter, and who goes when."""

import pytest

from tests.clients import BRUTE, body_of, refusal
from tests.games.common.heroes import HEROES, each_game
from tests.play.fights import conditions, fight, names, pass_turns, whose_turn


@pytest.fixture
def abc(gm, player):
    return [gm.character(name, owner=player.id if name == "A" else None) for name in "ABC"]


@pytest.fixture
def path(gm, abc):
    return fight(gm, "wrm", *abc)


def gather(gm, game, *combatants):
    return f"/encounters/{gm.post('/encounters', {'game': game, 'combatants': list(combatants)})['id']}"


@pytest.mark.parametrize(
    ("method", "step", "body"),
    [
        *(("POST", f"/{step}", {}) for step in ("next", "delay", "end")),
        ("POST", "/initiative", {"reroll": True}),
        ("POST", "/join", {"combatants": [{"actor": "npc:bandit"}]}),
        ("POST", "/leave", {"character": "name:B"}),
        ("PATCH", "", {"name": "Ford"}),
        ("DELETE", "", None),
    ],
)
def test_every_write_honours_if_match(gm, path, method, step, body):
    stale = gm.send("GET", path).headers["etag"]
    current = gm.send("POST", f"{path}/next").headers["etag"]
    before = gm.get(path)
    assert gm.send(method, path + step, body, {"If-Match": stale}).status_code == 412
    assert gm.get(path) == before
    body_of(gm.send(method, path + step, body, {"If-Match": current}))


def test_a_reroll_orders_afresh_and_passes_no_time(gm, abc, path):
    gm.commit("wrm/condition", targets=abc[:1], add="Prone", rounds=1)
    refusal(gm.send("POST", f"{path}/initiative"), 409, "conflict")
    encounter = gm.post(f"{path}/initiative", {"reroll": True, "dice": {"faces": [2, 3, 5]}})["encounter"]
    assert (names(encounter), whose_turn(encounter)) == (["C", "B", "A"], (1, "C"))
    assert conditions(gm, abc[0]) == {"Prone": 1}


@each_game
@pytest.mark.parametrize(
    ("option", "first"),
    [
        ({"first_side": "red"}, "A"),
        ({"first_side": "Blue"}, "B"),
        ({"surprised": ["red"]}, "B"),
        ({"surprised": ["name:B"]}, "A"),
    ],
)
def test_a_first_side_and_surprise_beat_any_roll(gm, game, option, first):
    path = gather(gm, game, *({"actor": HEROES[game], "name": n, "side": s} for n, s in (("A", "red"), ("B", "blue"))))
    for seed in "1234":
        encounter = gm.post(f"{path}/initiative", {"reroll": True, "dice": {"seed": seed}, **option})["encounter"]
        assert whose_turn(encounter) == (1, first)


@pytest.mark.parametrize(("sense", "order"), [(4, ["Seer", "Foe"]), (3, ["Foe", "Seer"])])
def test_sixth_sense_escapes_surprise_on_a_four(gm, sense, order):
    seer = {"actor": BRUTE | {"talents": ["sixth_sense"]}, "name": "Seer", "side": "party"}
    path = gather(gm, "wrm", seer, {"actor": BRUTE})
    step = gm.post(f"{path}/initiative", {"surprised": ["party"], "dice": {"faces": [sense, 1, 5]}})
    assert names(step["encounter"]) == order


@pytest.mark.parametrize(
    ("method", "step", "body", "at"),
    [
        ("POST", "/initiative", {"reroll": True, "first_side": "side9"}, "/first_side"),
        ("POST", "/initiative", {"reroll": True, "surprised": ["nobody"]}, "/surprised/0"),
        ("POST", "/next", {"remove_npcs": True}, "/remove_npcs"),
        ("PATCH", "", {"name": "Ford", "order": []}, "/order"),
        ("PATCH", "", {"turn": "chr_nobody"}, "/turn"),
        ("PATCH", "", {"reveal": ["chr_nobody"]}, "/reveal/0"),
    ],
)
def test_bad_input_names_its_field_and_changes_nothing(gm, path, method, step, body, at):
    before = gm.get(path)
    assert refusal(gm.send(method, path + step, body), 422, "invalid_request")["errors"][0]["pointer"] == at
    assert gm.get(path) == before


def test_a_new_order_keeps_the_turn_and_outlasts_a_join(gm, abc, path):
    encounter = gm.patch(path, {"order": abc[::-1], "name": "Ford"})
    assert (encounter["name"], names(encounter), whose_turn(encounter)) == ("Ford", ["C", "B", "A"], (1, "A"))
    joined = gm.post(f"{path}/join", {"combatants": [{"actor": "npc:bandit"}]})["encounter"]
    assert [name for name in names(joined) if name != "Bandit"] == ["C", "B", "A"]


def test_a_player_delays_until_after_someone_still_to_act(gm, player, path):
    encounter = player.post(f"{path}/delay", {"after": "name:C"})["encounter"]
    assert (names(encounter), whose_turn(encounter)) == (["B", "C", "A"], (1, "B"))
    assert whose_turn(pass_turns(gm, path, 2)["encounter"]) == (1, "A")
    refusal(player.send("POST", f"{path}/delay"), 409, "conflict")


def test_the_fallen_are_skipped_if_asked_unless_all_have_fallen(gm, abc, path):
    gm.commit("wrm/adjust", targets=abc[1:], amount=-99)
    assert [one["status"]["down"] for one in gm.get(path)["combatants"]] == [False, True, True]
    assert whose_turn(gm.post(f"{path}/next", {"skip_down": True})["encounter"]) == (2, "A")
    gm.commit("wrm/adjust", targets=abc[:1], amount=-99)
    assert whose_turn(gm.post(f"{path}/next", {"skip_down": True})["encounter"]) == (2, "B")


@pytest.mark.parametrize(("place", "after"), [(0, (1, "B")), (2, (2, "A"))])
def test_deleting_whoever_has_the_turn_passes_it_on_in_one_event(gm, abc, path, place, after):
    gm.patch(path, {"turn": abc[place]})
    before = gm.get(path)
    gm.delete(f"/characters/{abc[place]}")
    assert whose_turn(gm.get(path)) == after
    gm.post(f"/events/{gm.last_event()['id']}/undo")
    assert gm.get(path) | {"revision": 0} == before | {"revision": 0}


@pytest.mark.parametrize("how", ["leave", "delete"])
def test_refilling_an_empty_encounter_spends_no_round(gm, how):
    only = gm.character()
    path = fight(gm, "wrm", only)
    gm.post(f"{path}/leave", {"character": only}) if how == "leave" else gm.delete(f"/characters/{only}")
    assert gm.get(path)["turn"] is None
    assert whose_turn(gm.post(f"{path}/join", {"combatants": [{"actor": "npc:bandit"}]})["encounter"]) == (1, "Bandit")


@each_game
def test_the_end_clears_away_only_what_the_encounter_made(gm, player, game):
    hero, model = (gm.character(name, HEROES[game], game) for name in ("Hero", "Guard"))
    path = gather(gm, game, {"actor": hero}, {"actor": model, "count": 2}, {"actor": HEROES[game], "name": "Stray"})
    encounter = gm.get(path)
    assert names(encounter) == ["Hero", "Guard 1", "Guard 2", "Stray"]
    assert gm.sheet(encounter["combatants"][1]["character"]) == gm.sheet(model)
    gm.patch(f"/characters/{encounter['combatants'][3]['character']}", {"owner": player.id})
    gm.post(f"{path}/initiative")
    gm.post(f"{path}/leave", {"character": "name:Guard 2"})
    ended = gm.post(f"{path}/end", {"remove_npcs": True})["event"]["id"]
    assert sorted(one["name"] for one in gm.get("/characters")["items"]) == ["Guard", "Hero", "Stray"]
    gm.post(f"/events/{ended}/undo")
    assert (len(gm.get("/characters")["items"]), gm.get(path)["status"]) == (5, "running")
