import pytest

from tests.integrations.chat import arrows, total_in

ROLL = "/v2/game_system/DiceBot/roll"


def test_version_and_admin_have_no_ok(client):
    assert {name: type(value) for name, value in client.get("/v2/version").json().items()} == {
        "api": str,
        "bcdice": str,
    }
    assert client.get("/v2/admin").json() == {"name": "", "url": "", "email": ""}


def test_systems_are_listed_by_sort_key_with_ids_that_need_no_encoding(client):
    body = client.get("/v2/game_system").json()
    listed = body.pop("game_system")
    assert body == {}
    assert listed[0]["id"] == "DiceBot"
    assert listed == sorted(listed, key=lambda system: system["sort_key"])
    for system in listed:
        assert list(system) == ["id", "name", "sort_key"]
        assert system["id"].isascii()
        assert system["id"].isalnum()
        details = client.get(f"/v2/game_system/{system['id']}").json()
        assert details.pop("command_pattern").startswith("^S?(")
        assert "3D6+1>=9" in details.pop("help_message")
        assert details == {"ok": True, **system}


@pytest.mark.parametrize(
    ("method", "sent"),
    [("GET", "params"), ("POST", "params"), ("POST", "data")],
)
def test_a_command_comes_in_the_query_or_a_form(client, method, sent):
    response = client.request(method, ROLL, **{sent: {"command": "s2d1+1>=3 攻撃"}})
    assert response.json() == {
        "ok": True,
        "text": arrows("(2D1+1>=3) > 2[1,1]+1 > 3 > 成功"),
        "secret": True,
        "success": True,
        "failure": False,
        "critical": False,
        "fumble": False,
        "rands": [{"kind": "normal", "sides": 1, "value": 1}] * 2,
    }


def test_rands_has_every_die_dropped_ones_too(client):
    body = client.get(ROLL, params={"command": "3D20KH1+1D8"}).json()
    assert [rand["sides"] for rand in body["rands"]] == [20, 20, 20, 8]
    *d20s, d8 = (rand["value"] for rand in body["rands"])
    assert total_in(body["text"]) == max(d20s) + d8


def test_rands_is_a_list_when_nothing_is_rolled(client):
    assert client.get(ROLL, params={"command": "C(1+1)"}).json()["rands"] == []


@pytest.mark.parametrize("sent", ["params", "data"])
def test_a_table_is_posted_in_the_query_or_a_form(client, sent):
    # The Discord bot sends an empty form with the query.
    headers = {"content-type": "application/x-www-form-urlencoded"}
    response = client.post("/v2/original_table", headers=headers, **{sent: {"table": "天気\n1D1\n1:Rain & wind"}})
    assert response.json() == {
        "ok": True,
        "text": arrows("天気(1) > Rain \uff06 wind"),
        "rands": [{"kind": "normal", "sides": 1, "value": 1}],
    }


@pytest.mark.parametrize(
    ("path", "status", "reason"),
    [
        ("/v2/game_system/Nope", 400, "unsupported game system"),
        ("/v2/game_system/Nope/roll", 400, "unsupported game system"),
        (ROLL, 400, "unsupported command"),
        (f"{ROLL}?command=", 400, "unsupported command"),
        (f"{ROLL}?command=hello", 400, "unsupported command"),
        (f"{ROLL}?command=1D%FF%00", 400, "unsupported command"),
        ("/v2/nope", 404, "not found"),
        ("/v2/original_table", 404, "not found"),
    ],
)
def test_errors_have_bcdices_shape(client, path, status, reason):
    response = client.get(path)
    assert (response.status_code, response.json()) == (status, {"ok": False, "reason": reason})


def test_a_browser_on_any_origin_can_read_replies_and_errors_with_no_credentials(client):
    for command in ("2D6", "hello"):
        response = client.get(ROLL, params={"command": command}, headers={"Origin": "https://vtt.example"})
        assert response.headers["access-control-allow-origin"] == "*"


def test_a_games_command_reports_its_dice(client):
    body = client.get("/v2/game_system/quest/roll", params={"command": "CK4"}).json()
    assert [(rand["sides"], rand["value"] + 4) for rand in body["rands"]] == [(6, total_in(body["text"]))]


def test_a_form_past_the_limit_on_bodies_is_refused(client):
    response = client.post("/v2/original_table", data={"table": "Name\n1D1\n1:" + "a" * 300_000})
    assert response.status_code == 413


def test_a_json_body_is_not_read(client):
    assert client.post(ROLL, json={"command": "1D6"}).json() == {"ok": False, "reason": "unsupported command"}


def test_a_refusal_adds_its_cause(client):
    command = client.get(ROLL, params={"command": "201D6"})
    table = client.post("/v2/original_table")
    assert (command.status_code, table.status_code) == (400, 400)
    assert command.json() == {"ok": False, "reason": "unsupported command", "detail": "A term has from 0 to 200 dice."}
    assert table.json()["reason"] == "unsupported table"
