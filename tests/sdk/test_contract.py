"""What generators need of the contract. These tests need no generator."""

import pytest
from jsonschema import Draft202012Validator

from app.api.contract import contract
from app.api.schema_names import SCHEMAS, check_references, name_inline_types, objects_in, use_public_names
from app.games import GAMES
from tests.clients import BRUTE, Member
from tests.conftest import app_client

DECLARED = {"ETag", "Idempotency-Replayed", "Retry-After"}


@pytest.fixture(scope="module")
def document(client):
    return contract(client.app)


@pytest.fixture(scope="module")
def operations(document):
    return {one["operationId"]: one for item in document["paths"].values() for one in item.values()}


def with_schemas(**schemas):
    return {"components": {"schemas": schemas}}


def model(**fields):
    return {"type": "object", "properties": fields}


def fits(document, name, value):
    return Draft202012Validator({"$ref": SCHEMAS + name, "components": document["components"]}).is_valid(value)


def test_no_field_has_a_default_or_a_type_with_no_name(document):
    for name, schema in document["components"]["schemas"].items():
        for field, value in schema.get("properties", {}).items():
            for node in objects_in(value):
                is_plain = node.keys().isdisjoint({"default", "enum", "prefixItems"}) and node.get("type") != "object"
                assert is_plain, f"{name}.{field}"


def test_an_object_is_never_one_of_several_forms_without_a_one_of(document):
    """openapi-generator would merge the forms."""
    schemas = document["components"]["schemas"]

    def is_object(form):
        named = schemas.get(form.get("$ref", "").removeprefix(SCHEMAS), form)
        return is_object(named["items"]) if "items" in named else named.get("type") == "object" or "oneOf" in named

    merged = [
        node
        for node in objects_in(document)
        if "$ref" not in node
        and len(forms := [form for form in node.get("anyOf", []) if form != {"type": "null"}]) > 1
        and any(map(is_object, forms))
    ]
    assert merged == [schemas["UntaggedSheet"]]


@pytest.mark.parametrize(
    ("sheet", "is_valid"),
    [
        ({"name": "Fits two games"}, True),
        ({"attributes": {"warrior": 6, "rogue": 2, "mage": 2}}, True),
        ({"game": "wrm", "attributes": {"warrior": 6, "rogue": 2, "mage": 2}}, True),
        ({"game": "modos"}, True),
        ({"game": "quest"}, True),
        ({"game": "wrm"}, False),
        ({"game": "chess"}, False),
        ({"castles": True}, False),
    ],
)
def test_any_games_sheet_fits_with_or_without_its_game(document, sheet, is_valid):
    assert fits(document, "NewCharacter", {"name": "Grom", "game": "wrm", "sheet": sheet}) == is_valid
    assert fits(document, "Newcomer", {"actor": sheet}) == is_valid


@pytest.mark.parametrize(("target", "is_valid"), [("npc:bandit", True), (BRUTE, True), ("bandit", False), (7, False)])
def test_an_actor_is_a_reference_or_a_sheet(document, target, is_valid):
    assert fits(document, "WrmAttackRequest", {"attacker": BRUTE, "target": target}) == is_valid


def test_a_missing_sheet_is_refused(document):
    for game in GAMES:
        schemas = dict(document["components"]["schemas"])
        del schemas[sheet := f"{game.id.title()}Sheet"]
        with pytest.raises(LookupError, match=sheet):
            check_references(document | {"components": document["components"] | {"schemas": schemas}})


def test_two_models_cannot_share_a_name():
    with pytest.raises(ValueError, match="Blow"):
        use_public_names(with_schemas(one={"title": "Blow", **model(hit={})}, two={"title": "Blow", **model()}))


def test_an_enumeration_is_named_for_its_field_unless_that_name_has_two_meanings():
    document = with_schemas(
        WrmAttackRequest=model(reach={"enum": ["near", "far"], "description": "How far."}, mode={"enum": ["hard"]}),
        WrmCast=model(reach={"enum": ["near", "far"]}, mode={"enum": ["quiet"]}),
    )
    name_inline_types(document, ["wrm"])
    schemas = document["components"]["schemas"]
    assert schemas["WrmAttackRequest"] == model(
        reach={"$ref": f"{SCHEMAS}WrmReach", "description": "How far."}, mode={"$ref": f"{SCHEMAS}WrmAttackMode"}
    )
    assert schemas["WrmCast"] == model(reach={"$ref": f"{SCHEMAS}WrmReach"}, mode={"$ref": f"{SCHEMAS}WrmCastMode"})
    assert [schemas[name]["enum"] for name in ("WrmReach", "WrmCastMode")] == [["near", "far"], ["quiet"]]


def test_every_model_is_described(document):
    schemas = document["components"]["schemas"]
    assert [name for name, one in schemas.items() if "properties" in one and not one.get("description")] == []


@pytest.mark.parametrize(
    ("name", "uses"),
    [
        ("Visibility", ["NewCharacter.visibility", "WrmAttackRequest.visibility", "CairnSaveRequest.visibility"]),
        ("Statuses", ["RollResult.statuses", "ModosCastResult.statuses"]),
        ("TacticsBySide", ["EncounterOddsRequest.tactics", "QuestFightOddsRequest.tactics"]),
        ("QuestStat", ["QuestCheckRequest.stat", "QuestCheckRequest.skill", "QuestCheckRequest.attribute"]),
        ("Srd5DamageType", ["Srd5Damage.type", "Srd5Sheet.resistances", "Srd5Sheet.immunities"]),
        ("Srd5Ability", ["Srd5CheckRequest.ability", "Srd5Power.save"]),
    ],
)
def test_one_idea_is_one_type(document, name, uses):
    for schema, field in (use.split(".") for use in uses):
        nodes = objects_in(document["components"]["schemas"][schema]["properties"][field])
        assert {node["$ref"] for node in nodes if "$ref" in node} == {SCHEMAS + name}


def test_a_batch_does_not_offer_the_scope_that_it_refuses(operations):
    offered = {name: [one["name"] for one in operations[name]["parameters"]] for name in ("roll", "batch")}
    assert [name for name, headers in offered.items() if "Idempotency-Scope" in headers] == ["roll"]


def test_a_token_is_required_only_where_it_is_needed(document, operations):
    def security(name):
        return operations[name].get("security", document["security"])

    assert security("wrm_check") == security("list_rulesets") == [{"token": []}, {}]
    assert security("get_character") == [{"token": []}]
    assert security("get_health") == []


def test_the_headers_that_are_sent_are_the_ones_declared(operations, tmp_path):
    def agrees(name, response, status=None):
        declared = operations[name]["responses"][status or str(response.status_code)].get("headers", {})
        return {header for header in DECLARED if header in response.headers} == set(declared)

    with app_client(f"sqlite:///{tmp_path / 'referee.db'}", rate_limit="20/hour") as client:
        gm, new = Member.founding(client), {"name": "Grom", "game": "wrm", "sheet": BRUTE}
        *_, again = (gm.send("POST", "/characters", new, {"Idempotency-Key": "one"}) for _ in range(2))
        assert agrees("create_character", again)
        assert agrees("get_character", gm.send("GET", f"/characters/{again.json()['id']}"))
        assert agrees("list_characters", gm.send("GET", "/characters"))
        rule = gm.get("/rulesets/wrm/1.0.0/rules")["items"][0]["id"]
        paths = {"get_ruleset_version": "", "get_ruleset_source": "/source", "list_rules": "/rules"}
        for name, path in (paths | {"get_rule": f"/rules/{rule}"}).items():
            first = gm.send("GET", f"/rulesets/wrm/1.0.0{path}")
            second = gm.send("GET", f"/rulesets/wrm/1.0.0{path}", headers={"If-None-Match": first.headers["ETag"]})
            assert agrees(name, first, "200")
            assert (second.status_code, agrees(name, second)) == (304, True)
        *_, limited = (gm.send("GET", "/characters") for _ in range(20))
        assert (limited.status_code, agrees("list_characters", limited, "4XX")) == (429, True)
