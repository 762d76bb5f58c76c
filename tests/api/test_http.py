"""What ordinary HTTP clients and editors expect."""

import pytest

from tests.clients import BRUTE, Member, body_of, refusal
from tests.play.test_house_rules import GRIM, publish


@pytest.fixture
def gm(client):
    return Member.founding(client)


@pytest.mark.parametrize("path", ["/", "/healthz", "/openapi.json", "/v1/rulesets", "/v1/campaign", "/v1/nowhere"])
def test_head_is_get_with_no_body(client, gm, path):
    head, get = (client.request(method, path, headers=gm.headers) for method in ("HEAD", "GET"))
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert [head.headers[name] for name in ("content-type", "content-length")] == [
        get.headers[name] for name in ("content-type", "content-length")
    ]


def test_head_ends_a_stream_at_once(gm):
    assert gm.send("HEAD", "/events/stream").headers["content-type"].startswith("text/event-stream")


@pytest.mark.parametrize(
    "headers", [{"If-Match": ""}, {"If-Match": "1", "If-None-Match": '"1"'}, {"If-Match": "1", "If-None-Match": "*"}]
)
def test_a_precondition_that_fails_stops_the_write(gm, headers):
    path = f"/characters/{gm.character()}"
    for method, body in [("PUT", {"name": "Brak", "sheet": BRUTE}), ("PATCH", {"name": "Brak"}), ("DELETE", None)]:
        assert gm.send(method, path, body, headers).status_code == 412
    assert gm.get(path)["name"] == "Grom"


def test_an_unchanged_character_is_not_sent_again(gm):
    path = f"/characters/{gm.character()}"
    held = {"If-None-Match": gm.send("GET", path).headers["etag"]}
    again = gm.send("GET", path, None, held)
    assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", '"1"')
    gm.patch(path, {"name": "Brak"})
    assert body_of(gm.send("GET", path, None, held), 200)["name"] == "Brak"


def test_a_merge_patch_can_be_repeated_but_not_misspelt(gm):
    path = f"/characters/{gm.character('Ayla', {'skills': {'armed': 2}}, 'modos')}"
    assert [gm.patch(path, {"sheet": {"skills": {"armed": None}}})["sheet"]["skills"] for _ in range(2)] == [{}, {}]
    assert "'skills'" in body_of(gm.send("PATCH", path, {"sheet": {"skils": None}}), 422)["detail"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"notation":\u00a0"1d6"}', "no-break space (U+00A0)"),
        ('{\n"label": "é", \u201cnotation\u201d: "1d6"}', "left double quotation mark (U+201C)"),
    ],
)
def test_a_word_processors_character_in_json_is_named(client, text, named):
    assert named in refusal(client.post("/v1/roll", content=text.encode()), 422, "malformed_body")["detail"]


@pytest.mark.parametrize(
    ("plain", "typed", "named"),
    [
        ("version: 1", "version:\u00a01", "U+00A0"),
        ("    kind: talent", "\u00a0\u00a0\u00a0\u00a0kind: talent", "U+00A0"),
        ("{ritual_time: linear}", "{ritual_time:\u00a0linear}", "U+00A0"),
        ("name: No", "name: \u201cNo: never\u201d", "U+201C"),
        ("version: 1.0.0", "version: \u20181.0.0\u2019", "U+2018"),
    ],
)
def test_so_is_one_in_yaml(gm, plain, typed, named):
    assert named in publish(gm, GRIM.replace(plain, typed)).json()["detail"]
