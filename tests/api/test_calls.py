import pytest
from fastapi.routing import APIRoute

from app.api import odds_pool
from app.api.contract import contract
from tests.clients import BRUTE, body_of, refusal
from tests.conftest import app_client
from tests.games.test_actions import ACTIONS
from tests.playing import play

ATTACK = {"attacker": BRUTE, "target": BRUTE, "weapon": "axe"}


@pytest.mark.parametrize("path", ACTIONS)
def test_every_action_and_its_odds_are_served(client, path):
    example = ACTIONS[path].example
    seeded = {**example, "dice": {"seed": "ford"}}
    assert body_of(client.post(f"/v1/{path}", json=seeded)) == play(path, seeded)
    extras = body_of(client.post(f"/v1/{path}", json=seeded | {"include": ["markdown", "foundry"]}))
    assert extras["markdown"]
    assert len(extras["foundry"]) == len(extras["rolls"])
    assert client.post(f"/v1/{path}/odds", json=example).status_code == (200 if ACTIONS[path].rolls else 404)


@pytest.mark.parametrize(
    ("notation", "faces", "because", "fate"),
    [
        ("2d6!", [3], None, False),
        ("2d6!", [6], "The 6 exploded.", False),
        ("2d6!", [6, 2], None, False),
        ("1d6r1", [1], "The 1 is rerolled.", False),
        ("1d6+4dF", [6], None, True),
    ],
)
def test_the_next_die_says_what_calls_for_it(client, notation, faces, because, fate):
    response = client.post("/v1/roll", json={"notation": notation, "dialect": "roll20", "dice": {"faces": faces}})
    die = refusal(response, 422, "dice_needed")["next_die"]
    assert (die["because"], die["fate"], die["actor"]) == (because, fate, None)


def test_the_next_die_says_whose_it_is(client):
    problem = refusal(client.post("/v1/wrm/attack", json=ATTACK | {"dice": {"faces": []}}), 422, "dice_needed")
    assert problem["next_die"]["actor"] == "attacker"


def test_real_dice_can_be_asked_for_one_at_a_time(client):
    faces, asked = [], []
    for face in (6, 1, 4):
        problem = refusal(client.post("/v1/wrm/attack", json=ATTACK | {"dice": {"faces": faces}}), 422, "dice_needed")
        asked.append((problem["next_die"]["sides"], problem["next_die"]["purpose"]))
        faces.append(face)
    assert asked == [(6, "attack"), (6, "attack"), (6, "damage")]
    outcome = body_of(client.post("/v1/wrm/attack", json=ATTACK | {"dice": {"faces": faces}}))["outcome"]
    assert (outcome["total"], outcome["damage"]) == (6 + 1 + 6 + 2, 4)


def test_one_die_is_rerolled_out_of_the_roll_that_stands(client):
    """An orc keeps the better of two dice: 1 and 2, then by luck 3 and 5, then Fate turns the 3 into a 4."""
    spends = [{"actor": "actor", "spend": "lucky_devil"}, {"actor": "actor", "spend": "fate_reroll", "die": 0}]
    orc = BRUTE | {"race": "orc", "talents": ["lucky_devil"]}
    check = {
        "actor": orc,
        "attribute": "warrior",
        "difficulty": 9,
        "spends": spends,
        "dice": {"faces": [1, 2, 3, 5, 4]},
    }
    last = body_of(client.post("/v1/wrm/check", json=check))["rolls"][-1]
    assert [die["face"] for die in last["dice"]] == [4, 5]


def test_a_stateless_call_needs_no_token_and_a_commit_does(client):
    body_of(client.post("/v1/wrm/attack", json=ATTACK, headers={"Authorization": "Bearer stale"}))
    for change in ({"commit": True}, {"target": "chr_1"}):
        response = client.post("/v1/wrm/attack", json=ATTACK | change)
        assert (refusal(response, 401, "unauthenticated")["status"], response.headers["www-authenticate"]) == (
            401,
            "Bearer",
        )


def test_odds_past_the_budget_are_sampled_and_say_so(client):
    odds = body_of(client.post("/v1/roll/odds", json={"notation": "20d1000kh10"}))
    assert odds["method"] == "sampled"
    assert odds["error"] == pytest.approx(2.576 * (0.25 / odds["samples"]) ** 0.5)


def test_odds_that_got_no_time_are_told_to_try_again(client, monkeypatch):
    monkeypatch.setattr(odds_pool, "_SAMPLES_UNTIL", 0)
    response = client.post("/v1/roll/odds", json={"notation": "20d1000kh10"})
    assert (refusal(response, 503, "busy")["status"], response.headers["retry-after"]) == (503, "1")


def test_the_routes_that_serve_are_the_ones_that_the_contract_describes(tmp_path):
    with app_client(f"sqlite:///{tmp_path / 'referee.db'}") as client:
        routes = {route.path: route for route in client.app.routes if isinstance(route, APIRoute)}
        for path, action in ACTIONS.items():
            assert routes[f"/v1/{path}"].description == action.description
            assert (f"/v1/{path}/odds" in routes) == action.rolls
        client.app.router.routes.remove(routes["/v1/wrm/attack"])
        refusal(client.post("/v1/wrm/attack", json=ATTACK), 404, "not_found")
        assert "/v1/wrm/attack" not in contract(client.app)["paths"]
