"""Mistakes in a house ruleset that are refused when it is published, and names that differ only by accents."""

import pytest

from app.loader import load_library
from tests.clients import Member, body_of, refusal

HEAD = "id: house\nversion: 1.0.0\nextends: {}@1.0.0\nrules:\n"
COMMA = HEAD.format("wrm") + "  - {id: wrm.talent.drain, kind: talent, name: Drain, text: Hits hard, then drains.}\n"
SKILL = HEAD.format("quest") + "  - {id: quest.skill.dig, kind: skill, name: Dig, cost: 1, tables: [{dice: 1d6, %s}]}\n"
LAST = "{result: nothing, text: Nothing}"


def publish(gm, source):
    return gm.send("POST", "/rulesets", headers={"Content-Type": "application/yaml"}, content=source.encode())


def table(*rows, head=""):
    listed = "".join(f"{{{row}, result: r{index}, text: Row {index}}}, " for index, row in enumerate(rows))
    return SKILL % f"{head}rows: [{listed}{LAST}]"


@pytest.mark.parametrize(
    ("source", "pointer", "says"),
    [
        (COMMA, "/rules/0/then drains.", "needs quotes"),
        (HEAD.format("wrm") + "  - {op: change, id: wrm.weapon.axe, text: Heavy, sharp}\n", "/rules/0/sharp", "quotes"),
        (table("at_least: 4", "at_least: 6"), "/rules/0/tables/0/rows/1", "No roll reaches 'Row 1'"),
        (table("at_least: 4", "at_least: 4"), "/rules/0/tables/0/rows/1", "'Row 0' fits first"),
        (table("success: true", "at_least: 6", head="difficulty: 5, "), "/rules/0/tables/0/rows/1", "Row 1"),
        (table("natural: 7"), "/rules/0/tables/0/rows/0", "never shows 7"),
        (table("success: false"), "/rules/0/tables/0/rows/1", "'Nothing'"),
    ],
)
def test_a_slip_is_refused_with_its_line(gm, source, pointer, says):
    [error] = refusal(publish(gm, source), 422, "invalid_ruleset")["errors"]
    assert (error["pointer"], error["line"], says in error["detail"]) == (pointer, 5, True)


@pytest.mark.parametrize("source", [COMMA, table("at_least: 4", "at_least: 6")])
def test_one_that_was_published_before_still_opens(stored, gm, source):
    export = gm.get("/campaign/export") | {"rulesets": [source]}
    copy = Member(stored, gm.post("/campaigns/import", export)["token"], None)
    assert copy.get("/rulesets/house/1.0.0")["ref"] == "house@1.0.0"


def test_an_operators_ruleset_keeps_its_slip_and_an_id_that_was_shipped_later(tmp_path):
    (tmp_path / "own.yaml").write_text(COMMA.replace("id: house", "id: wrm-starter"))
    assert "wrm.talent.drain" in load_library(tmp_path).get("wrm-starter").rules


def test_no_shipped_ruleset_has_one(client):
    library = client.app.state.library
    for ruleset in library.rulesets.values():
        assert library.compose(dict(ruleset.document), is_new=True).digest == ruleset.digest


def test_accents_are_ignored_unless_they_tell_two_names_apart_or_make_another_letter(gm):
    names = {"foil": "Épée", "pike": "Копьё", "peach": "Pêche", "sin": "Péché", "key": "かぎ"}
    rules = (
        f"  - {{id: wrm.weapon.{key}, kind: weapon, name: {name}, skill: swords, damage: 1d6}}\n"
        for key, name in names.items()
    )
    body_of(publish(gm, HEAD.format("wrm") + "".join(rules)))
    for typed, key in {
        "epee": "foil",
        "копье": "pike",
        "pêche": "peach",
        "PÉCHÉ": "sin",
        "peche": None,
        "かき": None,
    }.items():
        sheet = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "weapons": [typed]}
        answer = gm.send("POST", "/characters", {"name": "A", "game": "wrm", "ruleset": "house", "sheet": sheet}).json()
        assert answer["sheet"]["weapons"] == [key] if key else answer["code"] == "unknown_name"
    for typed, found in {"epee": ["foil"], "копье": ["pike"], "peche": ["peach", "sin"], "かき": []}.items():
        assert [one["key"] for one in gm.get(f"/rulesets/house/1.0.0/rules?q={typed}")["items"]] == found
