import codecs
import json
import weakref

import pytest
import yaml

from app.play import rulesets
from tests.clients import BRUTE, Member, body_of, refusal
from tests.conftest import app_client

GRIM = """\
# Our table's rules
id: grim
version: 1.0.0
extends: wrm@1.0.0
options: {ritual_time: linear}
rules:
  - {op: add, id: wrm.race.gnome, kind: race, name: Gnôme, grants: [tinkerer, weak]}
  - {op: remove, id: wrm.race.orc}
  - id: wrm.talent.no
    kind: talent
    name: No
    effects: [{do: add, target: check, amount: 3}]
"""
CHECK = {"ruleset": "grim", "actor": BRUTE | {"talents": ["No"]}, "attribute": "rogue", "difficulty": 9}


def publish(member, source, query=""):
    content = source.encode() if isinstance(source, str) else source
    return member.send("POST", f"/rulesets{query}", None, {"Content-Type": "application/yaml"}, content=content)


@pytest.fixture
def grim(gm):
    return body_of(publish(gm, GRIM), 201)


def test_it_works_at_once_in_calls_and_odds(player, grim):
    answer = player.post("/wrm/check", CHECK | {"dice": {"faces": [4]}})
    assert (answer["ruleset"], answer["outcome"]["total"]) == ("grim@1.0.0", 4 + 2 + 3)
    assert player.post("/wrm/check/odds", CHECK)["fields"]["success"]["mean"] == pytest.approx(3 / 6)
    assert player.get("/rulesets/grim/1.0.0/rules/wrm.talent.no")["origin"] == "house"


def test_only_its_campaign_sees_it(stored, gm, grim):
    other = Member.founding(stored)
    for response in (other.send("POST", "/wrm/check", CHECK), stored.post("/v1/wrm/check", json=CHECK)):
        refusal(response, 422, "unknown_name")
    refusal(other.send("GET", "/rulesets/grim/1.0.0"), 404, "not_found")
    assert [one["id"] for one in gm.get("/rulesets")["items"] if one["house"]] == ["grim"]
    body_of(publish(other, GRIM.replace("amount: 3", "amount: 1")), 201)
    totals = [one.post("/wrm/check", CHECK | {"dice": {"faces": [4]}})["outcome"]["total"] for one in (gm, other)]
    assert totals == [9, 7]


def test_a_version_never_changes(gm, grim):
    assert body_of(publish(gm, GRIM + "# only a comment\n"), 200) == grim
    refusal(publish(gm, GRIM.replace("amount: 3", "amount: 4")), 409, "conflict")
    refusal(publish(gm, GRIM.replace("id: grim", "id: wrm")), 409, "conflict")
    assert gm.get("/rulesets/grim/1.0.0/source") == {"source": GRIM}
    assert gm.send("GET", "/rulesets/grim/1.0.0/source", headers={"Accept": "application/yaml"}).text == GRIM


def test_an_id_alone_means_the_newest_version_which_may_extend_an_older(gm, grim):
    for version in ("1.10.0", "1.9.0"):
        gm.post("/rulesets", {"id": "grim", "version": version, "extends": "grim@1.0.0"})
    assert gm.get("/rulesets/grim")["versions"] == ["1.0.0", "1.9.0", "1.10.0"]
    gm.client.app.state.services.ruleset_cache = rulesets.RulesetCache()  # as another worker would find it
    assert gm.post("/wrm/check", CHECK)["ruleset"] == "grim@1.10.0"


def test_a_large_ruleset_is_let_go_before_another_is_composed(gm, grim, monkeypatch):
    ruleset_cache = rulesets.RulesetCache(source_bytes=len(GRIM) + 10)
    monkeypatch.setattr(gm.client.app.state.services, "ruleset_cache", ruleset_cache)
    gm.post("/wrm/check", CHECK)
    held = weakref.ref(ruleset_cache.get(grim["digest"]))
    body_of(publish(gm, GRIM.replace("id: grim", "id: other"), "?dry_run=true"), 200)
    assert held() is None
    assert gm.post("/wrm/check", CHECK)["ruleset"] == "grim@1.0.0"


def test_a_dry_run_stores_nothing(gm):
    assert body_of(publish(gm, GRIM, "?dry_run=true"), 200)["ref"] == "grim@1.0.0"
    refusal(gm.send("GET", "/rulesets/grim"), 404, "not_found")


def test_every_error_comes_at_once_with_its_line(gm):
    broken = GRIM.replace("linear", "liner").replace("tinkerer", "tinkrer").replace("target: check", "target: chek")
    errors = refusal(publish(gm, broken + "version: 1.0.0\n"), 422, "invalid_ruleset")["errors"]
    assert [(one["pointer"], one["line"], one["detail"].split(". ")[-1]) for one in errors] == [
        ("/version", 13, "The key 'version' is given twice."),
        ("/options/ritual_time", 5, "Did you mean 'linear'?"),
        ("/rules/0/grants/0", 7, "Did you mean 'tinkerer'?"),
        ("/rules/2/effects/0/target", 12, "Did you mean 'check'?"),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + GRIM.encode(),
        GRIM.replace("\n", "\r\n").encode(),
        GRIM.encode("utf-16"),
        GRIM.encode("utf-16-be"),
        ("---\n" + GRIM).rstrip().encode(),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16 with no bom", "document marker"],
)
def test_a_file_as_people_save_it_is_the_same_ruleset(gm, grim, saved):
    assert body_of(publish(gm, saved), 200)["digest"] == grim["digest"]


def test_json_and_wrapped_yaml_are_the_same_ruleset(gm, grim):
    document = yaml.safe_load(GRIM.replace("name: No", "name: 'No'"))
    for response in (
        gm.send("POST", "/rulesets", {"source": GRIM}),
        gm.send("POST", "/rulesets", document),
        publish(gm, json.dumps(document, indent="\t")),
    ):
        assert body_of(response, 200)["digest"] == grim["digest"]


@pytest.mark.parametrize(
    ("saved", "says"),
    [
        (GRIM.replace("version: 1.0.0", "version: 1.0"), "three numbers"),
        (GRIM.encode("latin-1"), "Line 7 is neither UTF-8 nor UTF-16"),
        (GRIM.replace("    kind", "\tkind"), "not tabs"),
        (GRIM.replace("extends:", "Extends:"), "Did you mean 'extends'"),
        (GRIM.replace("wrm@1.0.0", "wrm"), "Name the version"),
        ("", "should be an object"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_or_the_message_names_the_cause(gm, saved, says):
    assert says in body_of(publish(gm, saved), 422)["detail"]


def test_the_diff_is_field_by_field(gm, grim):
    changes = [{"op": "change", "id": "wrm.weapon.axe", "damage": "1d8"}]
    gm.post("/rulesets", {"id": "grim", "version": "2.0.0", "extends": "grim@1.0.0", "rules": changes})
    diff = gm.get("/rulesets/grim/2.0.0/diff?against=wrm")
    assert diff["options"] == [{"field": "/ritual_time", "before": "doubling", "after": "linear"}]
    assert [[rule["id"] for rule in diff[part]] for part in ("added", "removed", "changed")] == [
        ["wrm.race.gnome", "wrm.talent.no"],
        ["wrm.race.orc"],
        ["wrm.weapon.axe"],
    ]
    assert {"field": "/damage", "before": "1d6", "after": "1d8"} in diff["changed"][0]["fields"]
    refusal(gm.send("GET", "/rulesets/grim/2.0.0/diff?against=modos"), 422, "invalid_request")


@pytest.mark.parametrize("query", ["", "?against=wrm-core@1.0.0"])
def test_a_draft_has_the_diff_that_it_will_have_once_published(gm, query):
    draft = body_of(publish(gm, GRIM.encode("utf-16"), f"/diff{query}"), 200)
    refusal(gm.send("GET", "/rulesets/grim"), 404, "not_found")
    body_of(publish(gm, GRIM), 201)
    assert draft == gm.get(f"/rulesets/grim/1.0.0/diff{query}")


def test_a_draft_is_compared_with_the_published_version_of_its_own_number(gm, grim):
    diff = gm.post("/rulesets/diff?against=grim@1.0.0", {"source": GRIM.replace("linear", "doubling")})
    assert diff["options"] == [{"field": "/ritual_time", "before": "linear", "after": "doubling"}]
    assert gm.get("/rulesets/grim/1.0.0") == grim


def test_a_draft_that_cannot_be_compared_says_why(gm):
    errors = refusal(publish(gm, GRIM.replace("linear", "liner"), "/diff"), 422, "invalid_ruleset")["errors"]
    assert [one["line"] for one in errors] == [5]
    refusal(publish(gm, GRIM, "/diff?against=modos"), 422, "invalid_request")
    refusal(publish(gm, GRIM, "/diff?against=nothing"), 404, "not_found")


def test_a_ruleset_may_still_be_called_diff(gm):
    body_of(publish(gm, GRIM.replace("id: grim", "id: diff")), 201)
    assert gm.get("/rulesets/diff")["versions"] == ["1.0.0"]


def test_a_ruleset_that_everyone_gets_later_does_not_displace_a_campaigns_own(database_url, tmp_path):
    with app_client(database_url) as client:
        gm = Member.founding(client)
        body_of(publish(gm, GRIM), 201)
    (tmp_path / "grim.YML").write_text(GRIM.replace("amount: 3", "amount: 1").replace("n: 1.0.0", "n: 2.0.0"), "utf-16")
    with app_client(database_url, rulesets=tmp_path) as gm.client:
        check = CHECK | {"dice": {"faces": [4]}}
        assert gm.post("/wrm/check", check)["outcome"]["total"] == 9
        assert body_of(gm.client.post("/v1/wrm/check", json=check))["outcome"]["total"] == 7
        body_of(publish(gm, GRIM.replace("n: 1.0.0", "n: 2.0.0")), 201)
        refusal(publish(Member.founding(gm.client), GRIM), 409, "conflict")


class TestMoving:
    @pytest.fixture
    def frail(self, gm):
        """Everyone who is a dwarf there is Weak: 3 hit points fewer."""
        rules = [{"op": "change", "id": "wrm.race.dwarf", "grants": ["weak"]}, {"op": "remove", "id": "wrm.race.orc"}]
        return gm.post("/rulesets", {"id": "frail", "version": "1.0.0", "extends": "wrm@1.0.0", "rules": rules})["ref"]

    def test_a_dry_run_shows_what_would_change_and_break(self, gm, frail):
        gm.character("Dwarf", {"race": "dwarf", "hp": 5})
        gm.character("Orc", {"race": "orc"})
        before = gm.get("/characters")
        report = gm.post("/campaign/move", {"ruleset": frail, "dry_run": True})
        dwarf, orc = report["characters"]
        assert {"field": "/derived/max_hp", "before": 12, "after": 9} in dwarf["changes"]
        assert (report["possible"], [fault["pointer"] for fault in orc["errors"]]) == (False, ["/sheet/race"])
        assert "Orc" in refusal(gm.send("POST", "/campaign/move", {"ruleset": frail}), 422, "move_blocked")["detail"]
        assert gm.get("/characters") == before

    def test_a_campaign_moves_with_its_encounters_and_back_again(self, gm, frail):
        dwarf = gm.character("Dwarf", {"race": "dwarf"})
        paths = [f"/characters/{dwarf}", f"/encounters/{gm.post('/encounters', {'game': 'wrm'})['id']}"]
        before = gm.sheet(dwarf)
        event = gm.post("/campaign/move", {"ruleset": "frail"})["event"]
        assert [gm.get(path)["ruleset"] for path in paths] == [frail, frail]
        gm.post(f"/events/{event}/undo")
        assert ([gm.get(path)["ruleset"] for path in paths], gm.sheet(dwarf)) == (["wrm@1.0.0"] * 2, before)

    def test_a_character_stays_on_its_version_until_moved(self, gm, frail):
        dwarf = gm.character(ruleset="frail")
        gm.post("/rulesets", {"id": "frail", "version": "1.1.0", "extends": frail})
        check = {"actor": dwarf, "attribute": "rogue", "difficulty": 9}
        assert gm.post("/wrm/check", check)["ruleset"] == frail
        gm.post(f"/characters/{dwarf}/move", {"ruleset": "frail"})
        assert gm.post("/wrm/check", check)["ruleset"] == "frail@1.1.0"
