"""One budget bounds the work and the answer of any call, and real play stays well inside it."""

import pytest

from app.common import limits
from app.common.work import metered
from tests.clients import Member, body_of, refusal
from tests.games.common.heroes import HEALTH, HEROES, after, each_game, status
from tests.games.test_starters import each_starter, lines
from tests.heavy import REGENERATING
from tests.playing import play

NAMED = f"limited to {limits.WORK:,} steps"
TEN_YEARS = 3_650


def is_over_budget(response):
    return NAMED in refusal(response, 422, "limit_exceeded")["detail"]


def test_a_call_that_would_run_for_seconds_is_refused(client):
    assert is_over_budget(client.post("/v1/modos/pass_time", json={"actors": [REGENERATING], "days": 1}))


def test_so_is_its_commit_which_leaves_no_event(gm):
    troll = gm.character("Troll", REGENERATING, "modos")
    assert is_over_budget(gm.send("POST", "/modos/pass_time", {"actors": [troll], "days": 1, "commit": True}))
    assert gm.last_event()["kind"] == "character.create"


def test_the_calls_of_a_batch_share_one_budget(client):
    troll = REGENERATING | {"items": REGENERATING["items"][:20]}
    first, later = (
        {"path": "/v1/modos/pass_time", "body": {"actors": [actor], "rounds": 2}}
        for actor in (troll, "call:0.actors.0")
    )
    assert len(body_of(client.post("/v1/batch", json={"calls": [first, later]}))["results"]) == 2
    assert is_over_budget(client.post("/v1/batch", json={"calls": [first, *[later] * 49]}))


def test_a_repeated_bcdice_command_is_charged_for_each_time(client):
    def roll(times):
        return client.get("/v2/game_system/DiceBot/roll", params={"command": f"x{times} C({'1+' * 240}1)"}).json()

    assert roll(2)["text"].count("241") == 2
    assert NAMED in roll(100)["detail"]


def test_a_body_of_countless_wrong_objects_is_refused_before_each_is_described(client):
    body = {"actors": [{"items": [{"name": "A", "effects": [{}] * 9_000}] * 6}]}
    problem = refusal(client.post("/v1/modos/pass_time", json=body), 422, "limit_exceeded")
    assert f"{limits.CONTAINERS:,} objects" in problem["detail"]


@each_starter
def test_ten_years_pass_for_a_party_in_a_fifth_of_it(rules):
    party = [f"npc:{line.key}" for line in lines(rules) if line.playable][:6]
    with metered() as meter:
        answer = play(f"{rules.game}/pass_time", {"ruleset": rules.ref, "actors": party, "days": TEN_YEARS})
    assert len(party) >= 4
    assert meter.steps < limits.WORK / 5
    assert len(answer["trace"]) < 500


@each_game
def test_ten_years_end_a_condition_as_ten_days_would(game):
    marked = after(game, "condition", "targets.0", HEROES[game], add="Soaked", rounds=3)
    assert [one.name for one in status(game, marked).conditions] == ["Soaked"]
    later = status(game, after(game, "pass_time", "actors.0", marked, days=TEN_YEARS))
    assert (later.conditions, later.pools[0].current) == ([], HEALTH)


@pytest.mark.parametrize(("gold", "left"), [(10_000, 10_000 - 2 * TEN_YEARS), (2 * TEN_YEARS, 0)])
def test_the_days_that_are_summed_up_are_paid_for(gold, left):
    warrior = HEROES["quest"] | {"gold": gold}
    assert after("quest", "pass_time", "actors.0", warrior, days=TEN_YEARS, living_cost=2)["gold"] == left


@each_starter
def test_the_largest_encounter_of_the_most_laden_sheets_runs_its_course(client, rules):
    gm, heaviest = Member.founding(client), max(lines(rules), key=lambda line: len(line.model_dump_json()))
    combatants = [{"actor": f"npc:{heaviest.key}", "count": limits.ACTORS_PER_ENCOUNTER}]
    fight = gm.post("/encounters", {"game": rules.game, "ruleset": rules.ref, "combatants": combatants})
    path = f"/encounters/{fight['id']}"
    gm.post(f"{path}/initiative")
    gm.patch(path, {"turn": gm.get(path)["combatants"][-1]["character"]})
    gm.post(f"{path}/next")
    assert gm.get(path)["round"] == 2
    gm.post(f"{path}/end")
