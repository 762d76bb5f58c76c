"""What each release answered and stored, this one must answer and open. These fixtures are records, not proofs of the
rules: the cases are that."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from app import __version__
from app.cases import narrowed
from tests.clients import Member, body_of
from tests.conftest import app_client
from tests.playing import library
from tests.promises.record import unpack

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/digests.json"))
CORRECTIONS = yaml.safe_load((Path(__file__).parent / "corrections.yaml").read_text("utf-8"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def campaign(release):
    return json.loads(unpack(release / "campaign.json.gz"))


def test_this_release_is_recorded():
    assert __version__ in [folder.name for folder in RELEASES]


def test_shipped_rulesets_are_frozen(release):
    digests = json.loads((release / "digests.json").read_text())
    assert {ref: library().get(ref).digest for ref in digests} == digests


def test_recorded_calls_replay_to_the_same_outcomes(client, release):
    for call in json.loads(unpack(release / "calls.json.gz")):
        corrected = CORRECTIONS.get(release.name, {}).get(call["path"], {}).get("fields", ())
        promised = {name: value for name, value in call["answer"].items() if name not in corrected}
        assert narrowed(body_of(client.post(call["path"], json=call["request"])), promised) == promised


def assert_whole_and_playable(gm, campaign):
    for path, seen in campaign["seen"].items():
        assert narrowed(gm.get(path), seen) == seen
    blow = gm.last_event()
    gm.post(f"/events/{blow['id']}/undo")
    assert gm.sheet(blow["actors"]["target"])["hp"] == 12
    for encounter in campaign["seen"]["/encounters"]["items"]:
        gm.post(f"/encounters/{encounter['id']}/end")


def test_its_database_opens(release, campaign, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(unpack(release / "database.sql.gz"))
    with app_client(f"sqlite:///{tmp_path / 'old.db'}") as client:
        assert_whole_and_playable(Member(client, campaign["token"], None), campaign)


def test_its_exports_import(stored, gm, campaign):
    created = body_of(stored.post("/v1/campaigns/import", json=campaign["export"]))
    assert_whole_and_playable(Member(stored, created["token"], None), campaign)
    sheet = campaign["character"]["sheet"]
    assert narrowed(gm.post("/characters/import", campaign["character"])["sheet"], sheet) == sheet


def test_its_contract_loses_no_route_field_value_or_code(client, release):
    old, new = json.loads(unpack(release / "openapi.json.gz")), client.get("/openapi.json").json()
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
