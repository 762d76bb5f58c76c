"""Bad input gets a problem that names the cause, on the hot routes and the others alike."""

import json

import pytest

from app.common import limits
from tests.clients import BRUTE, Member, body_of, refusal

CHECK = {"actor": BRUTE, "attribute": "warrior", "difficulty": 9}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(params=["/wrm/check", "/roll", "/roll/odds", "/characters", "/characters/import", "/rulesets"])
def post(request, gm):
    return lambda content, headers=JSON: gm.send("POST", request.param, None, headers, content=content)


@pytest.mark.parametrize(
    ("content", "code", "says"),
    [
        (b'{"name": ', "malformed_body", "line 1"),
        (b'{"name": NaN}', "malformed_body", "not valid JSON"),
        (b'{"name": "a", "name": "b"}', "malformed_body", "duplicate key"),
        (b'{"name": "\\ud800"}', "malformed_body", "not valid JSON"),
        (b'{"name": "\xe9"}', "malformed_body", "UTF-8"),
        (b'{"name": ' + b"9" * 5_000 + b"}", "malformed_body", "out of range"),
        (b'{"name": ' + b"[" * 32 + b"]" * 32 + b"}", "limit_exceeded", "depth of 32"),
        (b"[" * 100_000, "limit_exceeded", "depth of 32"),
        (b'{"name": [' + b"0," * 10_000 + b"0]}", "limit_exceeded", "10,000 items"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_not_plain_json_is_refused(post, content, code, says):
    assert says in refusal(post(content), 422, code)["detail"]


@pytest.mark.parametrize(
    "content",
    [b"", b"null", b"[]", b"7", b'{"name": 1e999}', b'{"\\u0000": 1}', b'{"a":' + b"[" * 31 + b"]" * 31 + b"}"],
)
def test_json_of_the_wrong_shape_is_refused(post, content):
    assert body_of(post(content), 422)["code"] in ("invalid_request", "invalid_ruleset", "malformed_body")


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"])
def test_a_wrong_content_type_is_named(post, kind):
    assert "application/json" in refusal(post(b"{}", {"Content-Type": kind}), 415, "unsupported_media_type")["detail"]


def test_a_large_body_is_refused_with_or_without_a_length(post):
    large = b" " * (limits.RULESET_BYTES + limits.BODY_BYTES + 1)
    refusal(post(large), 413, "body_too_large")
    refusal(post(iter([large])), 413, "body_too_large")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_body_as_people_save_it_gives_the_same_answer(client, encoding):
    body = CHECK | {"actor": BRUTE | {"name": "Éowyn"}, "dice": {"faces": [3]}}
    saved = json.dumps(body | {"attribute": "Warrior"}, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert body_of(client.post("/v1/wrm/check", content=saved.encode(encoding))) == body_of(
        client.post("/v1/wrm/check", json=body)
    )


def test_a_body_at_the_limit_is_read(client):
    padded = json.dumps(CHECK).ljust(limits.BODY_BYTES)
    body_of(client.post("/v1/wrm/check", content=padded))
    refusal(client.post("/v1/wrm/check", content=padded + " "), 413, "body_too_large")


@pytest.mark.parametrize(
    ("change", "pointer", "says"),
    [
        ({"dificulty": 9}, "/dificulty", "Did you mean 'difficulty'?"),
        ({"attribute": "warior"}, "/attribute", "Did you mean 'warrior'?"),
        ({"actor": BRUTE | {"hp": True}}, "/actor/hp", "integer"),
        ({"actor": "bandit"}, "/actor", "npc:bandit"),
        ({"actor": "npc:bandt"}, "/actor", "Did you mean 'bandit'?"),
        ({"actor": "role:actor"}, "/actor", "no actor called"),
        ({"modifier": 2**70}, "/modifier", "less than"),
        ({"dice": {"seed": "a", "faces": [1]}}, "/dice", "exactly one"),
        ({"ruleset": "modos"}, "/ruleset", "not of wrm"),
        ({"commit": "yes"}, "/commit", "boolean"),
    ],
)
def test_a_wrong_field_is_pointed_at(client, change, pointer, says):
    (fault,) = body_of(client.post("/v1/wrm/check", json=CHECK | change), 422)["errors"]
    assert fault["pointer"] == pointer
    assert says in fault["detail"]


@pytest.mark.parametrize("long_key", ["k", "k" * 100_000], ids=["short", "long"])
def test_of_thousands_of_faults_the_first_hundred_are_told(client, long_key):
    body = CHECK | {"attribute": "warior", long_key: 0} | {f"k{number}": 0 for number in range(5_000)}
    faults = body_of(client.post("/v1/wrm/check", json=body), 422)["errors"]
    assert [fault["pointer"] for fault in faults] == ["/attribute", f"/{long_key}", *(f"/k{n}" for n in range(98))]
    assert "'warrior'" in faults[0]["detail"]


def test_a_missing_token_is_told_before_a_fault_in_the_body(client):
    refusal(client.post("/v1/encounters", json={"gmae": "wrm"}), 401, "unauthenticated")


def test_an_infinite_number_that_is_ignored_does_not_spoil_the_log(gm):
    body = json.dumps(CHECK | {"actor": BRUTE | {"derived": 0}, "commit": True}).replace(
        '"derived": 0', '"derived": 1e999'
    )
    assert gm.send("POST", "/wrm/check", content=body).status_code < 500
    assert "Infinity" not in gm.send("GET", "/events").text


def test_odds_take_neither_dice_nor_commit(client):
    for field in ({"dice": {"seed": "a"}}, {"commit": True}):
        refusal(client.post("/v1/wrm/check/odds", json=CHECK | field), 422, "invalid_request")


def test_fifty_actors_are_the_most(client):
    def pass_time(count):
        return client.post("/v1/wrm/pass_time", json={"actors": ["npc:bandit"] * count, "rounds": 1})

    body_of(pass_time(50))
    assert "50" in body_of(pass_time(51), 422)["detail"]


@pytest.mark.parametrize(
    "path",
    ["/characters/%00", "/characters?cursor=%00", "/events?subject=%00", "/events/evt_99999999999_00000000",
     "/events?cursor=x", "/rulesets/%00/1.0.0", "/rulesets/a@b/1.0.0/source", "/events/stream?ticket=a.b.%00.c.d",
     "/events/stream?after=x", "/characters?limit=99999999999999999999"],
)  # fmt: skip
def test_odd_paths_and_queries_are_refused(gm, path):
    assert 400 < gm.send("GET", path).status_code < 500


def test_unknown_paths_methods_and_parameters_are_named(client):
    assert "/v1/wrm/attack" in refusal(client.post("/v1/wrm/atack"), 404, "not_found")["detail"]
    for path, allowed in {"/v1/wrm/attack": "POST", "/v1/campaign": "DELETE, GET, PATCH"}.items():
        response = client.put(path)
        assert (refusal(response, 405, "method_not_allowed")["status"], response.headers["allow"]) == (405, allowed)
    refusal(client.post("/v1/wrm/check?commit=true", json=CHECK), 422, "invalid_request")
    assert "'limit'" in refusal(Member.founding(client).send("GET", "/events?limt=1"), 422, "invalid_request")["detail"]
