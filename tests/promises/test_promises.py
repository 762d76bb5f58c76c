"""What each release answered and stored, this one must answer and open. These fixtures are records, not proofs of the
rules: the cases are that."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from app import __version__
from app.cases import narrowed
from tests.clients import Member, body_of
from tests.conftest import app_client
from tests.playing import library
from tests.promises.archive import recorded, unpack
from tests.promises.command import command_line
from tests.promises.databases import restore
from tests.promises.record import record

HERE = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in HERE.glob("*/digests.json"))
CORRECTIONS = yaml.safe_load((HERE / "corrections.yaml").read_text("utf-8"))
UNRELEASED = pytest.param("unreleased", marks=pytest.mark.slow)


@pytest.fixture(scope="session")
def unreleased(tmp_path_factory):
    """A record made now, so that the recorder is known to work before a release needs it."""
    record(folder := tmp_path_factory.mktemp("record") / "unreleased")
    return folder


@pytest.fixture(params=[*RELEASES, UNRELEASED])
def release(request):
    return HERE / request.param if request.param in RELEASES else request.getfixturevalue("unreleased")


def releases_with(name):
    having = [one for one in RELEASES if (HERE / one / f"{name}.json.gz").exists()]
    return pytest.mark.parametrize("release", [*having, UNRELEASED], indirect=True)


@pytest.fixture
def upgraded(release, database_url):
    restore(unpack(release / "database.sql.gz"), database_url)
    with app_client(database_url) as client:
        yield client


def as_recorded(actual, then):
    """`actual`, less the fields that came later, and the later entries of lists by id, such as moves and stats."""
    if isinstance(actual, dict) and isinstance(then, dict) and then:
        return {key: as_recorded(actual[key], then[key]) for key in then if key in actual}
    if isinstance(actual, list) and isinstance(then, list):
        if then and all(isinstance(one, dict) and "id" in one for one in (*then, *actual)):
            ids = {one["id"] for one in then}
            actual = [one for one in actual if one["id"] in ids]
        return list(map(as_recorded, actual, then)) if len(actual) == len(then) else actual
    return actual


def assert_sees(member, seen):
    for path, then in seen.items():
        now = member.get(path)
        assert as_recorded(now, then) == then, path
        for listed in ("items", "combatants"):  # here, one more would be a secret let out
            assert len(now.get(listed, ())) == len(then.get(listed, ())), path


def imported(client, export):
    return Member(client, body_of(client.post("/v1/campaigns/import", json=export))["token"], None)


def test_this_release_is_recorded():
    assert __version__ in RELEASES


def test_shipped_rulesets_are_frozen(release):
    digests = json.loads((release / "digests.json").read_text())
    assert {ref: library().get(ref).digest for ref in digests} == digests


def test_recorded_calls_replay_to_the_same_outcomes(client, release):
    for call in recorded(release, "calls"):
        corrected = CORRECTIONS.get(release.name, {}).get(call["path"], {}).get("fields", ())
        promised = {name: value for name, value in call["answer"].items() if name not in corrected}
        response = client.request("GET" if call["request"] is None else "POST", call["path"], json=call["request"])
        assert as_recorded(body_of(response), promised) == promised, call["path"]


def assert_whole_and_playable(gm, campaign):
    assert_sees(gm, campaign["seen"])
    blow = gm.last_event()
    gm.post(f"/events/{blow['id']}/undo")
    assert gm.sheet(blow["actors"]["target"])["hp"] == 12
    for character in gm.get("/characters")["items"]:
        assert character["status"]["pools"][0]["id"] == "health"
    assert any(move["available"] for move in gm.get(f"/characters/{blow['actors']['target']}/moves")["items"])
    for encounter in campaign["seen"]["/encounters"]["items"]:
        path = f"/encounters/{encounter['id']}"
        gm.post(f"{path}/next")
        assert gm.get(path)["turn"] != encounter["turn"]
        gm.post(f"{path}/end")


def test_its_database_opens(release, upgraded):
    campaign = recorded(release, "campaign")
    assert_whole_and_playable(Member(upgraded, campaign["token"], None), campaign)


def test_its_exports_import(stored, gm, release):
    campaign = recorded(release, "campaign")
    assert_whole_and_playable(imported(stored, campaign["export"]), campaign)
    sheet = campaign["character"]["sheet"]
    assert narrowed(gm.post("/characters/import", campaign["character"])["sheet"], sheet) == sheet


def assert_plays_on_as_it_did(gm, player, strict):
    assert_sees(gm, strict["seen"])
    assert_sees(player, strict["player"]["seen"])
    for step in strict["steps"]:
        body_of({"gm": gm, "player": player}[step["who"]].send("POST", step["path"], step["body"]), step["status"])
        assert_sees(gm, step["seen"])


@releases_with("strict")
def test_its_strict_campaign_goes_on_from_the_database(release, upgraded):
    strict = recorded(release, "strict")
    gm, player = (Member(upgraded, one["token"], None) for one in (strict, strict["player"]))
    assert_plays_on_as_it_did(gm, player, strict)


@releases_with("strict")
def test_and_from_its_export(release, stored, gm):
    strict = recorded(release, "strict")
    assert gm.post("/characters/import", strict["character"])["game"] == strict["character"]["game"]
    owner = imported(stored, strict["export"])
    assert_plays_on_as_it_did(owner, owner.speaking_for(Member(stored, None, strict["player"]["id"])), strict)


@releases_with("command")
def test_the_command_loses_no_flag_or_setting(release):
    old, new = recorded(release, "command"), command_line()
    assert set(old["settings"]) - set(new["settings"]) == set()
    for words, command in old["commands"].items():
        assert set(command["flags"]) - set(new["commands"][words]["flags"]) == set(), words
        assert len(new["commands"][words]["required"]) <= len(command["required"]), words


def test_what_it_wrote_and_was_sent_fits_todays_contract(client, release):
    """Or else a newly generated client would refuse it, though the server would not."""
    contract, campaign = client.get("/openapi.json").json(), recorded(release, "campaign")
    bodies = {call["path"]: call["request"] for call in recorded(release, "calls") if call["request"]}
    bodies |= {"/v1/campaigns/import": campaign["export"], "/v1/characters/import": campaign["character"]}
    for path, body in bodies.items():
        schema = contract["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
        errors = Draft202012Validator(schema | {"components": contract["components"]}).iter_errors(body)
        assert [error.message for error in errors] == [], path


def test_its_contract_loses_no_route_field_value_or_code(client, release):
    old, new = recorded(release, "openapi"), client.get("/openapi.json").json()
    assert _names(old) - _names(new) == set()
    for name, schema in old["components"]["schemas"].items():
        if schema.get("additionalProperties") is False:  # it is sent to us
            assert set(new["components"]["schemas"][name].get("required", ())) <= set(schema.get("required", ())), name


def _names(contract):
    names = {line.split("|")[2] for line in contract["info"]["description"].splitlines() if line.startswith("| ")}
    for path, item in contract["paths"].items():
        for method, operation in item.items():
            names |= {
                (path, method, operation["operationId"]),
                *((path, method, one.get("name")) for one in operation.get("parameters", ())),
            }
    for name, schema in contract["components"]["schemas"].items():
        names |= {(name, value) for value in schema.get("enum", ())}
        for field, about in schema.get("properties", {}).items():
            names |= {(name, field, value) for value in (*_types(about), *about.get("enum", ()))}
    return names


def _types(schema):
    """A field may come to take more types, and never fewer."""
    return {kind for one in schema["anyOf"] for kind in _types(one)} if "anyOf" in schema else {schema.get("type")}
