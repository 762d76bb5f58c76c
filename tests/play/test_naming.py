"""`me`, `name:`, external ids, notes and a campaign's default rulesets."""

import pytest

from tests.clients import BRUTE, Member, body_of, refusal
from tests.games.common.heroes import HEALTH, HEROES, each_game

HOME = {
    "id": "home",
    "version": "1.0.0",
    "extends": "wrm@1.0.0",
    "rules": [{"id": "wrm.npc.imp", "kind": "npc", "name": "Imp", "sheet": BRUTE}],
}


def who(member, actor):
    return member.commit("wrm/adjust", targets=[actor], amount=-1)["changes"][0]["character"]


def refused_actor(member, actor, status, code):
    problem = refusal(member.send("POST", "/wrm/adjust", {"targets": [actor], "amount": -1}), status, code)
    assert problem["errors"][0]["pointer"] == "/targets/0"
    return problem["detail"]


def test_a_name_ignores_case_and_accents_and_an_exact_one_wins(gm):
    eowyn = gm.character("\u00c9owyn")
    assert who(gm, "name:EOWYN") == eowyn
    plain = gm.character("Eowyn")
    assert (who(gm, "name:eowyn"), who(gm, "name:\u00e9owyn")) == (plain, eowyn)
    assert "Did you mean" in refused_actor(gm, "name:Eowin", 404, "not_found")


def test_several_of_a_name_are_listed_unless_one_is_in_a_running_encounter(gm):
    first, second = gm.character("Guard"), gm.character("Guard")
    gm.character("Guard", {}, "modos")
    detail = refused_actor(gm, "name:Guard", 422, "invalid_request")
    assert (first in detail, second in detail, detail.count("chr_")) == (True, True, 2)
    encounter = gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": second}]})
    gm.post(f"/encounters/{encounter['id']}/initiative")
    assert who(gm, "name:Guard") == second


def test_me_is_the_only_character_or_the_active_one(player):
    refused_actor(player, "me", 422, "invalid_request")
    first = player.character("First")
    assert who(player, "me") == first
    second = player.character("Second")
    assert second in refused_actor(player, "me", 422, "invalid_request")
    assert player.patch("/members/me", {"active_character": "name:Second"})["active_character"] == second
    assert (who(player, "me"), player.get("/characters/me")["id"]) == (second, second)
    player.delete(f"/characters/{second}")
    assert who(player, "me") == first


def test_a_player_changes_only_their_own_active_character(gm, player):
    for member, patch in [
        (player.id, {"external_id": "1"}),
        (player.id, {"active_character": gm.character()}),
        (gm.id, {"active_character": None}),
    ]:
        refusal(player.send("PATCH", f"/members/{member}", patch), 403, "forbidden")


def test_an_amendment_keeps_to_whoever_the_name_meant_then(gm, player):
    grom = player.character("Grom")
    event = player.commit("wrm/check", actor="me", skill="axes")["event"]
    player.patch("/members/me", {"active_character": player.character("Other")})
    assert player.post(f"/events/{event}/amend", {"actor": "name:Grom", "spend": "fate_bonus"})["actors"] == {
        "actor": grom
    }


def test_a_bot_acts_for_a_member_by_their_external_id(gm):
    member = gm.post("/members", {"name": "Ann", "role": "player", "external_id": "discord:42"})
    bot = Member(gm.client, gm.token, member["id"], **{"On-Behalf-Of": "external:discord:42"})
    assert bot.get("/campaign")["you"]["id"] == member["id"]
    mine = bot.character()
    assert [one["id"] for one in gm.get("/characters?owner=external:discord:42")["items"]] == [mine]
    refusal(gm.send("POST", "/members", {"name": "Bo", "role": "player", "external_id": "discord:42"}), 409, "conflict")
    gm.patch("/members/external:discord:42", {"external_id": None})
    refusal(bot.send("GET", "/campaign"), 404, "not_found")


def test_the_list_filters_by_part_of_a_name_a_page_at_a_time(gm):
    wanted = [gm.character(name) for name in ("Ren\u00e9e", "Grom", "IRENE", "100%", "Rene")][::2]
    first = gm.get("/characters?name=rene&limit=2")
    second = gm.get(f"/characters?name=rene&limit=2&cursor={first['next']}")
    assert (sorted(one["id"] for one in first["items"] + second["items"]), second["next"]) == (sorted(wanted), None)
    assert [one["name"] for one in gm.get("/characters?name=%25")["items"]] == ["100%"]


@each_game
def test_a_character_as_read_can_be_sent_back_and_keeps_its_notes(gm, game):
    path = f"/characters/{gm.character('Ash', HEROES[game], game, notes='Owes the guild.')}"
    read = gm.get(path)
    assert (read["notes"], read["status"]["pools"][0]["current"]) == ("Owes the guild.", HEALTH)
    assert body_of(gm.send("PUT", path, read, {"If-Match": "1"})) == read
    assert body_of(gm.send("PUT", path, {"name": "Ash", "sheet": read["sheet"]}, {"If-Match": "1"})) == read
    gm.patch(path, {"notes": "Paid."})
    gm.post(f"/events/{gm.last_event()['id']}/undo")
    assert gm.post("/characters/import", gm.get(f"{path}/export"))["notes"] == "Owes the guild."


@each_game
def test_validate_and_choices_take_a_stored_id_and_a_call_can_include_status(gm, game):
    ash = gm.character("Ash", HEROES[game], game)
    assert gm.post(f"/{game}/validate", {"sheet": ash})["summary"].startswith("Ash ")
    assert gm.post(f"/{game}/choices", {"sheet": ash})["outcome"]["groups"]
    answer = gm.commit(f"{game}/adjust", targets=[ash], amount=-2, include=["status"])
    assert answer["statuses"] == {"targets.0": gm.get(f"/characters/{ash}")["status"]}


@pytest.fixture
def home(gm):
    gm.post("/rulesets", HOME)
    assert gm.patch("/campaign", {"rulesets": {"wrm": "home"}})["rulesets"] == {"wrm": "home@1.0.0"}


@pytest.mark.usefixtures("home")
def test_the_default_ruleset_is_for_new_characters_encounters_and_its_own_stat_lines(gm):
    assert gm.get(f"/characters/{gm.character()}")["ruleset"] == "home@1.0.0"
    assert gm.post("/encounters", {"game": "wrm", "combatants": [{"actor": "npc:imp"}]})["ruleset"] == "home@1.0.0"
    for commit in (False, True):
        used = [gm.post("/wrm/recruit", {"npc": npc, "commit": commit})["ruleset"] for npc in ("imp", "bandit")]
        assert used == ["home@1.0.0", "wrm@1.0.0"]
    assert gm.patch("/campaign", {"rulesets": {"wrm": None}})["rulesets"] == {}


@pytest.mark.parametrize("wrong", [{"wrm": "modos"}, {"wrm": "nowhere"}, {"chess": "wrm"}])
def test_a_wrong_default_names_its_field(gm, wrong):
    response = gm.send("PATCH", "/campaign", {"rulesets": wrong})
    assert body_of(response, 422)["errors"][0]["pointer"] == f"/rulesets/{next(iter(wrong))}"


def test_a_move_can_make_the_default_and_be_undone(gm):
    gm.post("/rulesets", HOME)
    event = gm.post("/campaign/move", {"ruleset": "home", "make_default": True})["event"]
    assert gm.get("/campaign")["rulesets"] == {"wrm": "home@1.0.0"}
    gm.post(f"/events/{event}/undo")
    assert gm.get("/campaign")["rulesets"] == {}


@pytest.mark.usefixtures("home")
def test_an_export_carries_all_of_it(gm):
    gm.patch("/members/me", {"external_id": "7", "active_character": gm.character(notes="Tall.")})
    export = gm.get("/campaign/export")
    again = Member(gm.client, body_of(gm.client.post("/v1/campaigns/import", json=export))["token"], None)
    assert again.get("/campaign/export") == export
    assert (again.get("/campaign")["rulesets"], again.get("/characters/me")["notes"]) == (
        {"wrm": "home@1.0.0"},
        "Tall.",
    )
