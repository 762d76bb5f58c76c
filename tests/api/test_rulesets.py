import jsonschema
import pytest

from tests.clients import body_of, refusal
from tests.playing import library


def test_the_shipped_rulesets_are_listed(client):
    items = body_of(client.get("/v1/rulesets"))["items"]
    assert {one["id"]: one["versions"] for one in items} == {
        **{name: ["1.0.0"] for name in ("wrm", "wrm-core", "modos-core", "generic", "cairn", "srd5")},
        **{name: ["1.0.0", "1.1.0"] for name in ("modos", "quest")},
        **{f"{game}-starter": ["1.0.0"] for game in ("wrm", "modos", "quest")},
    }


def test_a_version_tells_its_parent_credit_options_and_actions(client):
    full, core = (body_of(client.get(f"/v1/rulesets/{name}/1.0.0")) for name in ("wrm", "wrm-core"))
    assert (full["parent"], core["parent"]) == ("wrm-core@1.0.0", None)
    assert "Michael Wolf" in full["credit"]
    option = next(one for one in full["options"] if one["name"] == "ritual_time")
    assert (option["value"], option["alternatives"]) == ("doubling", ["linear"])
    assert ["ritual" in [one["name"] for one in ruleset["actions"]] for ruleset in (full, core)] == [True, False]


@pytest.mark.parametrize("ref", library().rulesets)
def test_every_option_is_explained_and_has_an_alternative(client, ref):
    for option in body_of(client.get(f"/v1/rulesets/{ref.replace('@', '/')}"))["options"]:
        assert option["text"]
        assert option["alternatives"]


def test_an_unchanged_version_is_not_sent_again(client):
    etag = client.get("/v1/rulesets/wrm/1.0.0").headers["etag"]
    assert client.get("/v1/rulesets/wrm/1.0.0", headers={"If-None-Match": etag}).status_code == 304
    assert client.get("/v1/rulesets/quest/1.0.0", headers={"If-None-Match": etag}).status_code == 200


@pytest.mark.parametrize("ref", library().rulesets)
def test_paging_reaches_every_rule(client, ref):
    ids, query = [], {}
    while query is not None:
        page = body_of(client.get(f"/v1/rulesets/{ref.replace('@', '/')}/rules", params=query))
        ids += [rule["id"] for rule in page["items"]]
        query = page["next"] and {"cursor": page["next"]}
    assert ids == sorted(library().get(ref).rules)


def test_rules_are_filtered_by_kind_and_words(client):
    def found(query):
        return [rule["key"] for rule in body_of(client.get(f"/v1/rulesets/wrm/1.0.0/rules?{query}"))["items"]]

    assert found("kind=Race") == ["dwarf", "elf", "goblin", "halfling", "human", "lizardman", "orc"]
    assert found("kind=talent&q=NAILS+tough") == ["tough_as_nails"]
    assert "'talent'" in refusal(client.get("/v1/rulesets/wrm/1.0.0/rules?kind=talnt"), 422, "unknown_name")["detail"]
    assert (
        "wrm.race.orc" in refusal(client.get("/v1/rulesets/wrm/1.0.0/rules/wrm.race.ork"), 404, "not_found")["detail"]
    )


@pytest.mark.parametrize("ruleset", library().rulesets.values(), ids=lambda ruleset: ruleset.ref)
def test_the_editors_schema_accepts_what_ships_and_catches_a_slip(client, ruleset):
    schema = jsonschema.Draft202012Validator(body_of(client.get(f"/v1/schemas/rulesets/{ruleset.game}")))
    schema.validate(ruleset.document)
    for slip in (
        {"id": "a.b", "kind": "circumstance", "name": "A", "txt": ""},
        {"id": "a.b", "kind": "talnt", "name": "A"},
    ):
        assert not schema.is_valid({**ruleset.document, "rules": [slip]})
