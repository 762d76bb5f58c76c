"""A game that a campaign or an operator brings gets all that a shipped one has."""

import gc
import json
import weakref

import jsonschema
import pytest

from app.engine.memory import forget
from app.engine.rulesets.yaml_text import parse_yaml
from app.play.rulesets import RulesetCache
from tests.clients import Member, body_of, refusal
from tests.conftest import app_client
from tests.games.defined.games import LANTERN, lantern, with_action
from tests.heavy import imported
from tests.play.fights import make_strict
from tests.servers import ROOT, referee

WREN = {"brawn": 3, "items": ["cudgel"]}
STRIKE = {"attacker": WREN, "target": "npc:thug", "dice": {"faces": [5, 1, 1]}}
NEWER = lantern(sheet={"luck": 1}, actions={"notice": {"inputs": {"bonus": 0}}}) | {"version": "1.1.0"}


@pytest.fixture
def wren(gm, player):
    gm.post("/rulesets", {"source": LANTERN})
    return player.character("Wren", WREN, "lantern")


def test_it_is_the_campaigns_alone(gm, wren):
    assert gm.post("/lantern/strike", STRIKE)["outcome"] == {"hit": True, "damage": 2}
    odds = gm.post("/lantern/strike/odds", {"attacker": wren, "target": "npc:thug"})
    assert odds["fields"]["hit"]["mean"] == pytest.approx(1 - (2 / 3) ** 3)
    assert [(one["id"], one["rulesets"]) for one in gm.get("/games")["items"] if one["house"]] == [
        ("lantern", ["lantern@1.0.0"])
    ]
    other = Member.founding(gm.client)
    refusal(other.send("POST", "/lantern/strike", STRIKE), 404, "not_found")
    refusal(gm.client.post("/v1/lantern/strike", json=STRIKE), 404, "not_found")
    other.post("/rulesets", lantern(derived={"guard": 2}))
    assert [one.post("/lantern/strike", STRIKE)["outcome"]["hit"] for one in (other, gm)] == [False, True]


def test_its_routes_refuse_as_any_other_does(gm, wren):
    assert "'strike'" in refusal(gm.send("POST", "/lantern/strik", STRIKE), 404, "not_found")["detail"]
    refusal(gm.send("POST", "/lantern/validate/odds", {"sheet": {}}), 404, "not_found")
    refusal(gm.send("POST", "/lantern/strike", content=b"{"), 422, "malformed_body")
    refusal(gm.send("POST", "/lantern/strike?x=1", STRIKE), 422, "invalid_request")
    problem = refusal(gm.send("POST", "/lantern/strike", STRIKE | {"attacker": {"brwan": 1}}), 422, "invalid_request")
    assert problem["errors"][0]["pointer"] == "/attacker/brwan"
    assert gm.send("POST", f"/characters/{wren}").headers["allow"] == "DELETE, GET, PATCH, PUT"


@pytest.mark.parametrize("taken", ["srd5", "wrm-starter", "wrm", "characters"])
def test_it_cannot_take_anothers_id(gm, taken):
    assert gm.send("POST", "/rulesets", lantern() | {"id": taken}).json()["errors"][0]["pointer"] == "/id"


def test_a_strict_fight_with_a_hidden_foe_is_played_by_moves_and_undone(gm, player, wren):
    make_strict(gm)
    fight = gm.post(
        "/encounters", {"game": "lantern", "combatants": [{"actor": wren}, {"actor": "npc:thug", "visibility": "gm"}]}
    )
    path, thug = f"/encounters/{fight['id']}", fight["combatants"][1]["character"]
    gm.post(f"{path}/initiative", {"dice": {"faces": [6, 1]}})
    [move] = [one for one in player.get(f"/characters/me/moves?target={thug}")["items"] if one["kind"] == "attack"]
    batch = {"calls": [{"path": move["path"], "body": move["body"]}], "commit": True}
    [result] = player.post("/batch", batch)["results"]
    assert (move["id"], result["sheets"], result["trace"]) == ("strike:cudgel", {}, [])
    assert player.last_event()["outcome"]["results"][0]["outcome"] == result["outcome"]
    assert gm.sheet(thug)["health"] == 6 - result["outcome"]["damage"]
    assert "this turn's action" in refusal(player.send("POST", "/batch", batch), 403, "forbidden")["detail"]
    gm.post(f"/events/{result['event']}/undo")
    assert gm.sheet(thug)["health"] == 6
    cheat = {"name": "Cheat", "game": "lantern", "sheet": {"brawn": 5, "wits": 5}}
    assert "6 points" in refusal(player.send("POST", "/characters", cheat), 403, "forbidden")["detail"]


def test_a_duration_ends_where_it_began(gm, wren):
    fight = gm.post("/encounters", {"game": "lantern", "combatants": [{"actor": "npc:thug"}, {"actor": wren}]})
    path, thug, seen = f"/encounters/{fight['id']}", fight["combatants"][0]["character"], []
    gm.post(f"{path}/initiative", {"dice": {"faces": [6, 1]}})
    gm.post(f"{path}/next")
    gm.commit("lantern/strike", [5, 5, 1], attacker=wren, target=thug)
    for _ in range(2):
        gm.post(f"{path}/next")
        seen.append(len(gm.sheet(thug)["conditions"]))
    assert seen == [1, 0]


def test_each_character_plays_by_its_own_version_until_it_is_moved(gm, wren):
    gm.post("/rulesets", NEWER)
    assert gm.sheet(gm.character("New", {}, "lantern"))["luck"] == 1
    notice = {"actor": wren, "bonus": 1}
    assert "'bonus'" in body_of(gm.send("POST", "/lantern/notice", notice), 422)["detail"]
    assert gm.commit("lantern/notice", [1, 1], actor="name:Wren")["ruleset"] == "lantern@1.0.0"
    diff = gm.get("/rulesets/lantern/1.1.0/diff?against=lantern@1.0.0")
    assert [one["field"] for one in diff["define"]] == ["/sheet/luck", "/actions/notice/inputs"]
    gm.post("/campaign/move", {"ruleset": "lantern@1.1.0"})
    assert gm.post("/lantern/notice", notice)["ruleset"] == "lantern@1.1.0"


def test_it_is_house_ruled_and_exported_and_opens_in_another_worker(gm, wren, monkeypatch):
    heavier = [{"op": "change", "id": "lantern.weapon.cudgel", "harm": 4}]
    gm.post("/rulesets", {"id": "grim", "version": "1.0.0", "extends": "lantern@1.0.0", "rules": heavier})
    gm.post("/campaign/move", {"ruleset": "grim"})
    copy = imported(gm.client, json.dumps(gm.get("/campaign/export")))
    monkeypatch.setattr(gm.client.app.state.services, "ruleset_cache", RulesetCache())
    assert copy.commit("lantern/strike", [5, 1, 1], attacker=wren, target="npc:thug")["outcome"]["damage"] == 4


def test_a_variant_of_a_shipped_game_is_a_game_of_its_own(client):
    gm = Member.founding(client)
    define = {"sheet": {"luck": 2}, "derived": {"attack_modifier": "luck"}, "actions": {"rest": None}}
    assert (
        gm.post("/rulesets", {"id": "lucky-5e", "version": "1.0.0", "extends": "srd5@1.0.0", "define": define})["game"]
        == "lucky-5e"
    )
    attack = {"attacker": "npc:orc", "target": {"armor_class": 30}, "dice": {"faces": [10]}}
    assert [gm.post(f"/{game}/attack", attack)["outcome"]["total"] for game in ("srd5", "lucky-5e")] == [15, 17]
    refusal(gm.send("POST", "/lucky-5e/rest", {}), 404, "not_found")


@pytest.mark.parametrize(
    "document",
    [
        lantern(),
        with_action(inputs={"a": {"fields": {}}}) | {"id": "status"},
        lantern(types={"pool": {"fields": {}}}, sheet={"a": "pool"}) | {"id": "status"},
    ],
)
def test_its_contract_is_true_of_its_calls(client, document):
    gm, game = Member.founding(client), document["id"]
    gm.post("/rulesets", document)
    contract = gm.get(f"/rulesets/{game}/1.0.0/openapi.json")
    operation = contract["paths"][f"/v1/{game}/strike"]["post"]
    for holder, value in (
        (operation["requestBody"], STRIKE),
        (operation["responses"]["200"], gm.post(f"/{game}/strike", STRIKE)),
    ):
        jsonschema.validate(
            value, holder["content"]["application/json"]["schema"] | {"components": contract["components"]}
        )


def test_the_editors_schema_knows_the_format(client):
    validator = jsonschema.Draft202012Validator(client.get("/v1/schemas/game").json())
    for path in [
        "docs/examples/lantern.yaml",
        *(f"rulesets/{one}/1.0.0/ruleset.yaml" for one in ("generic", "srd5", "cairn")),
    ]:
        validator.validate(parse_yaml((ROOT / path).read_text("utf-8")).data)
    assert not validator.is_valid(with_action({"rol": "1d6"}))


@pytest.mark.slow
def test_an_operators_game_is_everyones_in_every_version(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/old.yaml").write_text(LANTERN)
    (tmp_path / "games/new.json").write_text(json.dumps(NEWER))
    with app_client(f"sqlite:///{tmp_path}/referee.db", rulesets=tmp_path / "games") as client:
        assert body_of(client.post("/v1/lantern/strike", json=STRIKE))["ruleset"] == "lantern@1.0.0"
        newer = {"ruleset": "lantern@1.1.0", "actor": {"luck": 2}, "bonus": 1}
        assert body_of(client.post("/v1/lantern/notice", json=newer))["ruleset"] == "lantern@1.1.0"
        assert "/v1/lantern/strike/odds" in client.get("/openapi.json").json()["paths"]


def test_a_campaigns_game_keeps_its_id_when_everyone_gets_one_of_that_name(client):
    gm = Member.founding(client)
    export = gm.get("/campaign/export") | {"rulesets": [LANTERN.replace("id: lantern\n", "id: generic\n")]}
    own = imported(client, json.dumps(export))
    assert own.post("/generic/strike", STRIKE)["outcome"]["hit"]
    assert own.post("/generic/validate", {"sheet": {}})["outcome"]["sheet"]["brawn"] == 2
    assert gm.post("/generic/validate", {"sheet": {}})["outcome"]["sheet"]["max_health"] == 10


def test_a_game_that_leaves_the_cache_leaves_memory(client, monkeypatch):
    cache = RulesetCache(source_bytes=250_000)
    monkeypatch.setattr(client.app.state.services, "ruleset_cache", cache)
    gm = Member.founding(client)
    digest = gm.post("/rulesets", lantern(derived={"guard": "1 + 0"}))["digest"]
    gm.commit("lantern/strike", [5, 1, 1], **STRIKE)
    held = weakref.ref(cache.get(digest).defined_game)
    Member.founding(client).post("/rulesets", lantern(derived={"guard": "0 + 1"}))
    forget()
    gc.collect()
    assert held() is None
    assert gm.post("/lantern/strike", STRIKE)["outcome"]["hit"]


@pytest.mark.slow
def test_the_tutorial_shows_its_files_whose_cases_pass(tmp_path):
    page, files = (ROOT / "docs/your-own-game.md").read_text("utf-8"), sorted(ROOT.glob("docs/examples/lantern*.yaml"))
    assert all(f"```yaml\n{one.read_text('utf-8')}```" in page for one in files)
    assert len(LANTERN.splitlines()) < 60
    done = referee("ruleset", "test", *files)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "2 passed, 0 failed.")
    for one in files:
        (tmp_path / one.name).write_text(one.read_text("utf-8").replace("harm: 2", "harm: 3"))
    done = referee("ruleset", "test", tmp_path)
    assert done.returncode == 1
    assert "lantern-cases.yaml:2: A spare success leaves the target reeling: Expected the outcome" in done.stdout


def test_a_new_version_may_rename_drop_and_require_fields(gm, wren):
    define = {
        "sheet": {"wits": None, "cunning": 1},
        "renamed": {"wits": "cunning"},
        "kinds": {"weapon": {"reach": "int"}},
        **dict.fromkeys(("legal", "initiative")),
        "actions": {"notice": None},
    }
    rules = [{"op": "change", "id": "lantern.weapon.cudgel", "reach": 1}, {"op": "remove", "id": "lantern.npc.thug"}]
    gm.post(
        "/rulesets", {"id": "lantern", "version": "2.0.0", "extends": "lantern@1.0.0", "define": define, "rules": rules}
    )
    too_soon = gm.send("POST", "/lantern/validate", {"ruleset": "lantern@2.0.0", "sheet": wren})
    assert "Wren has a sheet of lantern@1.0.0" in body_of(too_soon, 422)["detail"]
    before, move = gm.sheet(wren), gm.post("/campaign/move", {"ruleset": "lantern@2.0.0"})
    assert (gm.sheet(wren)["cunning"], "wits" in gm.sheet(wren)) == (2, False)
    gm.post(f"/events/{move['event']}/undo")
    assert gm.sheet(wren) == before


@pytest.mark.parametrize(
    ("sheet", "status"),
    [
        ({"money": 6, "items": ["cudgel"]}, 201),
        ({"money": 7, "items": ["cudgel"]}, 403),
        ({"conditions": ["reeling"]}, 403),
    ],
)
def test_in_a_strict_campaign_a_new_character_has_only_the_starting_money(gm, player, wren, sheet, status):
    make_strict(gm)
    body_of(player.send("POST", "/characters", {"name": "New", "game": "lantern", "sheet": sheet}), status)


def test_choices_offers_scores_and_items(gm, wren):
    groups = gm.post("/lantern/choices", {"sheet": {"brawn": 4}})["outcome"]["groups"]
    assert [(one["pick"], one["available"]) for group in groups for one in group["options"]] == [
        ("brawn", False),
        ("wits", False),
        ("cudgel", True),
    ]
