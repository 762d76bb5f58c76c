import pytest

from tests.clients import BRUTE, body_of, refusal
from tests.play.fights import names, whose_turn
from tests.playing import library


@pytest.fixture
def grom(player):
    return player.character(sheet={"talents": ["massive_attack"]})


@pytest.fixture
def ford(gm, grom):
    """The path of a running encounter: the foes rolled 5, and the party 2."""
    combatants = [{"actor": grom}, {"actor": "npc:bandit", "count": 2}]
    path = f"/encounters/{gm.post('/encounters', {'game': 'wrm', 'combatants': combatants})['id']}"
    gm.post(f"{path}/initiative", {"dice": {"faces": [2, 5]}})
    return path


def test_stat_lines_become_numbered_stored_characters(gm, ford):
    encounter = gm.post(f"{ford}/join", {"combatants": [{"actor": "npc:bandit"}]})["encounter"]
    assert names(encounter) == ["Bandit 1", "Bandit 2", "Bandit 3", "Grom"]
    assert whose_turn(encounter) == (1, "Bandit 1")
    assert gm.sheet(encounter["turn"])["hp"] == 11


def test_turns_go_round_and_a_player_ends_only_their_own(gm, player, ford):
    refusal(player.send("POST", f"{ford}/next"), 403, "forbidden")
    turns = [whose_turn(member.post(f"{ford}/next")["encounter"]) for member in (gm, gm, player)]
    assert turns == [(1, "Bandit 2"), (1, "Grom"), (2, "Bandit 1")]


def test_the_turn_passes_on_from_one_who_leaves_or_is_deleted(gm, ford):
    second = gm.post(f"{ford}/leave", {"character": gm.get(ford)["turn"]})["encounter"]
    assert (names(second), whose_turn(second)) == (["Bandit 2", "Grom"], (1, "Bandit 2"))
    gm.delete(f"/characters/{second['turn']}")
    assert whose_turn(gm.get(ford)) == (1, "Grom")
    assert whose_turn(gm.post(f"{ford}/next")["encounter"]) == (2, "Grom")


def test_the_end_gives_back_once_per_combat_uses(gm, grom, ford):
    blow = {"attacker": grom, "target": gm.get(ford)["turn"], "weapon": "axe", "use": ["massive_attack"]}
    assert gm.commit("wrm/attack", [5, 1], **blow)["outcome"]["damage"] == 1 + 6
    refusal(gm.send("POST", "/wrm/attack", blow), 422, "rule_refused")
    assert gm.post(f"{ford}/end")["encounter"]["status"] == "ended"
    body_of(gm.send("POST", "/wrm/attack", blow))
    assert "has ended" in refusal(gm.send("POST", f"{ford}/next"), 409, "conflict")["detail"]


def test_a_new_round_refills_modos_actions(gm):
    spent = gm.character("Spent", {"attributes": {"physical": 10, "mental": 10, "metaphysical": 10}}, "modos")
    path = f"/encounters/{gm.post('/encounters', {'game': 'modos', 'combatants': [{'actor': spent}]})['id']}"
    gm.post(f"{path}/initiative")
    gm.patch(f"/characters/{spent}", {"sheet": {"actions": 0}})
    assert gm.post(f"{path}/next")["encounter"]["round"] == 2
    assert gm.sheet(spent)["actions"] == 3


@pytest.mark.parametrize("game", library().games.values(), ids=lambda game: game.id)
def test_every_step_of_every_game_can_be_undone(gm, game):
    sheet = game.action_by_name["validate"].example["sheet"]
    lines = [rule.key for rule in library().get(game.default_ruleset).rules.values() if rule.kind == "npc"]
    heroes = [gm.character(name, sheet, game.id) for name in ("First", "Second")]
    foes = [{"actor": f"npc:{key}", "count": 2} for key in lines[:1]]
    path = f"/encounters/{gm.post('/encounters', {'game': game.id, 'combatants': [{'actor': heroes[0]}, *foes]})['id']}"

    def state():
        return [one | {"revision": None} for one in (gm.get(path), *gm.get("/characters")["items"])]

    steps = [("initiative", {}), ("join", {"combatants": [{"actor": heroes[1]}, *foes]}), *[("next", {})] * 7]
    history = []
    for step, body in [*steps, ("leave", {"character": heroes[0]}), ("end", {})]:
        history.append((state(), gm.post(f"{path}/{step}", body)["event"]["id"]))
    assert gm.get(path)["round"] >= 2
    for before, event in reversed(history):
        gm.post(f"/events/{event}/undo")
        assert state() == before


def test_undo_cannot_give_the_turn_to_one_who_has_left(gm, ford):
    first = gm.get(ford)["turn"]
    passed = gm.post(f"{ford}/next")["event"]["id"]
    left = gm.post(f"{ford}/leave", {"character": first})["event"]["id"]
    assert refusal(gm.send("POST", f"/events/{passed}/undo"), 409, "undo_blocked")["event"] == left


def test_a_combatant_that_no_longer_fits_stays_secret_and_can_leave(gm, player, ford):
    vampire = {"id": "wrm.talent.vampire", "kind": "talent", "name": "Vampire"}
    gm.post("/rulesets", {"id": "grim", "version": "1.0.0", "extends": "wrm@1.0.0", "rules": [vampire]})
    misfit, deleted = (one["character"] for one in gm.get(ford)["combatants"][:2])
    for _ in range(2):
        gm.post(f"{ford}/next")
    gm.post(f"/characters/{misfit}/move", {"ruleset": "grim"})
    gm.patch(f"/characters/{misfit}", {"visibility": "gm", "sheet": {"talents": ["vampire"]}})
    gm.delete(f"/characters/{deleted}")
    assert "vampire" not in str(refusal(player.send("POST", f"{ford}/next"), 422, "rule_refused"))
    assert "vampire" in refusal(gm.send("POST", f"{ford}/next"), 422, "unknown_name")["detail"]
    for character in (deleted, misfit):
        gm.post(f"{ford}/leave", {"character": character})
    assert whose_turn(player.post(f"{ford}/next")["encounter"]) == (2, "Grom")


def test_bad_joins_add_nobody(gm, grom, ford):
    before = gm.get("/characters"), gm.get(ford)
    for newcomer, status, code in [
        ({"actor": grom}, 409, "conflict"),
        ({"actor": grom, "name": "Other"}, 422, "invalid_request"),
        ({"actor": BRUTE | {"race": "orck"}}, 422, "unknown_name"),
        ({"actor": "npc:bandid"}, 422, "unknown_name"),
        ({"actor": "chr_nobody"}, 404, "not_found"),
        ({"actor": "npc:bandit", "count": 197}, 422, "limit_exceeded"),
    ]:
        refusal(gm.send("POST", f"{ford}/join", {"combatants": [{"actor": "npc:bandit"}, newcomer]}), status, code)
    assert (gm.get("/characters"), gm.get(ford)) == before
    assert (
        len(gm.post(f"{ford}/join", {"combatants": [{"actor": "npc:bandit", "count": 197}]})["encounter"]["combatants"])
        == 200
    )


def test_a_hidden_combatant_has_a_name_and_an_id_but_no_rank(gm, player, ford):
    gm.post(f"{ford}/join", {"combatants": [{"actor": "npc:bandit", "name": "Chief", "visibility": "gm"}]})
    chief = next(one for one in player.get(ford)["combatants"] if one["name"] == "Chief")
    assert chief["rank"] is None
    refusal(player.send("GET", f"/characters/{chief['character']}"), 404, "not_found")
