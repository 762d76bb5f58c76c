import pytest

from app.common.errors import InvalidRuleset
from app.engine.rulesets.yaml_text import parse_yaml
from tests.games.common.heroes import each_game
from tests.playing import chances, house_ruleset, play

AS_PRINTED = parse_yaml("""
rules:
  - id: house.table.wilds
    kind: table
    name: The Wilds
    dice: d%
    rows:
      - {range: 01\u201350, text: All is quiet.}
      - {range: 51 - 99, text: "{2d6} wolves, with", table: Loot}
      - {range: 00, text: A dragon.}
  - id: house.table.loot
    kind: table
    name: Loot
    dice: 1d6
    rows: [{range: 4+, text: "{1d4*10} coins."}, {range: 1-3, text: nothing.}]
""").data


def table(dice, *ranges, key="one", **row):
    rows = [{"range": one, "text": "Something", **row} for one in ranges]
    return {"id": f"house.table.{key}", "kind": "table", "name": key, "dice": dice, "rows": rows}


@each_game
@pytest.mark.parametrize(
    ("faces", "modifier", "total", "text"),
    [
        ([1], 0, 1, "All is quiet."),
        ([100], 0, 100, "A dragon."),
        ([51, 3, 4, 2], 0, 51, "7 wolves, with nothing."),
        ([50, 1, 1, 6, 3], 1, 51, "2 wolves, with 30 coins."),
        ([95], 20, 115, "A dragon."),
        ([5], -20, -15, "All is quiet."),
    ],
)
def test_a_roll(game, faces, modifier, total, text):
    answer = play(f"{game}/table", {"table": "the wilds", "modifier": modifier, "dice": {"faces": faces}}, AS_PRINTED)
    assert (answer["outcome"]["total"], answer["outcome"]["text"]) == (total, text)
    assert answer["trace"][0]["rule"] == "house.table.wilds"


def test_the_odds_of_each_row():
    assert chances("wrm/table", {"table": "wilds"}, AS_PRINTED)["row"] == pytest.approx({0: 0.5, 1: 0.49, 2: 0.01})


@pytest.mark.parametrize(
    "sound",
    [
        table("1d100", "01-95", "96\u201400"),
        table("1d1000", "001-999", "000"),
        table("1d10", "1 to 9", 0),
        table("1d6*10+1d6", "11-36", "41-66"),
        table("2d6-7", "-1 or less", 0, "1 or more"),
        table("1d6!", "1-5", "6+"),
    ],
)
def test_ranges_as_books_print_them(sound):
    assert "house.table.one" in house_ruleset("wrm", rules=[sound]).rules


@pytest.mark.parametrize(
    ("rules", "pointer", "says"),
    [
        ([table("1d6", "1-2", "4-6")], "/rules/0/rows", "no row holds 3"),
        ([table("1d6", "2-6")], "/rules/0/rows", "no row holds 1"),
        ([table("1d6!", "1-6")], "/rules/0/rows", "no row holds 7"),
        ([table("1d6", "1-3", "3-6")], "/rules/0/rows/1/range", "'3-6' overlaps '1-3'"),
        ([table("1d6", "6-1")], "/rules/0/rows/0/range", "backwards"),
        ([table("1d6", "one")], "/rules/0/rows/0/range", "A range is written"),
        ([table("1d6", "1-6", text="{wolves}")], "/rules/0/rows/0", "{wolves}"),
        ([table("1d6", "1-6", table="other")], "/rules/0/rows/0/table", "no table 'other'"),
        ([table("1d6", "1-6", table="one")], "/rules/0", "cycle"),
        ([table("1d6", "1-6", table="two"), table("1d6", "1-6", key="two", table="one")], "/rules/0", "cycle"),
        ([table("100d1000", "1+")], "/rules/0/dice", "too many totals"),
        ([table("5", "5")], "/rules/0/dice", "needs dice"),
    ],
)
def test_publishing_refuses_a_broken_table(rules, pointer, says):
    with pytest.raises(InvalidRuleset) as caught:
        house_ruleset("wrm", rules=rules)
    assert (caught.value.errors[0].pointer, says in caught.value.errors[0].detail) == (pointer, True), (
        caught.value.detail
    )
