import re
from pathlib import Path

import pytest

from app.common.errors import InvalidNotation, LimitExceeded
from app.dice.formula import exploding
from app.dice.notation import parse
from app.integrations.foundry import foundry_rolls
from tests.dice.rolling import exact, roll


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("0d6+2", [], 2),
        ("d20", [7], 7),
        ("-2d6", [3, 4], -7),
        ("+2d6", [3, 4], 7),
        ("1d6+2*3", [4], 10),
        ("(1d6+2)*3", [4], 18),
        ("10-3-2", [], 5),
        ("24/4/2", [], 3),
        ("1d20+-5", [12], 7),
        ("1d20--5", [12], 17),
        ("2d6 + 1", [3, 4], 8),
        ("4D6KH3", [1, 3, 5, 6], 14),
        ("d%", [100], 100),
        ("(1+1)d6", [3, 4], 7),
        ("4dF", [1, 2, 3, 3], 1),
        # Division is exact, and the total is rounded down once.
        ("1d6/2+1d6/2", [3, 5], 4),
        ("-7/2", [], -4),
        ("1d6//2+1d6//2", [3, 5], 3),
        ("1d20%6", [15], 3),
        ("ceil(1d6/2)", [3], 2),
        ("round(1d6/2)", [5], 3),
        ("abs(1d6-1d6)", [1, 5], 4),
        # Keep and drop
        ("2d20kh", [4, 17], 17),
        ("2d20kl1", [4, 17], 4),
        ("4d6dl1", [2, 1, 5, 6], 13),
        ("4d6d1", [2, 1, 5, 6], 13),
        ("4d6dh1", [2, 1, 5, 6], 8),
        ("2d6kh5", [2, 3], 5),
        ("2d6dl5", [2, 3], 0),
        ("4d6only>=5", [2, 1, 5, 6], 11),
        ("{1d20, 1d12+4}kh1", [9, 7], 11),
        ("{1d20, 1d12}", [9, 7], 16),
        # Explode
        ("1d10!", [10, 10, 10, 3], 33),
        ("2d6!", [6, 1, 2], 9),
        ("1d6!>=5", [5, 6, 4], 15),
        ("1d6!o", [6, 6], 12),
        ("2d6!kh1", [6, 3, 4], 6),
        ("2d6!!kh1", [6, 3, 4], 9),
        ("2d6kh1!", [6, 6, 2], 8),
        ("2d6kh1!!", [6, 6, 2, 3], 9),
        ("2d6!only>=6", [6, 1, 2], 6),
        # Reroll
        ("1d12ro<=2", [1, 2], 2),
        ("1d12rr<=2", [1, 2, 3], 3),
        ("1d6ro1!", [6, 1, 4], 10),
        # Count and cap
        ("5d10cs>=7", [7, 6, 10, 1, 8], 3),
        ("3d10cs<=4", [4, 5, 1], 2),
        ("3d6cs", [6, 5, 6], 2),
        ("2d10!cs>=8", [10, 9, 3], 2),
        ("2d6!!cs>=8", [6, 2, 5], 1),
        ("3dFcs=-1", [1, 1, 3], 2),
        ("3d6min2max5", [1, 3, 6], 10),
    ],
)
def test_totals(notation, faces, total):
    assert roll(notation, faces).outcome.total == total


@pytest.mark.parametrize(
    "notation",
    [
        "1d20\u22122",
        "1d20\u20132",
        "1d20\u20142",
        "1d20-1\u00d72",
        "\uff11\uff24\uff12\uff10\uff0d\uff12",
        "1d20\u3000-\u00a02",
    ],
)
def test_typographic_signs_and_full_width_forms(notation):
    assert roll(notation, [10]).outcome.total == 8


def test_the_table_in_the_docs():
    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([^`]+)` \|.*\| ([\d, ]+) \| (\d+) \|$", page, re.MULTILINE)
    assert len(rows) > 20
    for notation, faces, total in rows:
        assert roll(notation, [int(face) for face in faces.split(",")]).outcome.total == int(total), notation


def test_a_rule_makes_only_plain_dice_explode():
    assert str(exploding(parse("2d6+2d8kh1+1d4rr1+1dF+1d1"))) == "2d6!+2d8!!kh1+1d4rr=1+1dF+1d1"


def test_labels_keep_their_case():
    result = roll("2d6[Fire]+1d4 [cold]", [1, 2, 3])
    assert result.outcome.total == 6
    assert [die.label for die in result.rolls[0].dice] == ["Fire", "Fire", "cold"]
    assert result.rolls[0].notation == "2d6[Fire]+1d4[cold]"


def test_every_die_is_reported_with_what_became_of_it():
    dice = roll("2d6ro1!kh2+1d4", [1, 6, 2, 3, 4]).rolls[0].dice
    assert [(die.face, die.kept, die.rerolled, die.exploded, die.term, die.origin) for die in dice] == [
        (1, False, True, False, 0, 0),
        (6, True, False, True, 0, 0),
        (2, False, False, False, 0, 0),
        (3, True, False, False, 0, 1),
        (4, True, False, False, 1, 2),
    ]


@pytest.mark.parametrize(
    ("notation", "faces", "success", "summary"),
    [
        ("1d20+5 >= 15", [10], True, "1d20+5 >= 15: 15 (10), a success."),
        ("1d20+5>15", [10], False, "1d20+5 > 15: 15 (10), a failure."),
        ("1d20 < 1d12", [3, 9], True, "1d20 < 1d12: 3 (3) against 9, a success."),
        ("2d10cs>=7", [8, 2], None, "2d10cs>=7: 1 (8, 2)."),
    ],
)
def test_comparisons_and_summaries(notation, faces, success, summary):
    result = roll(notation, faces)
    assert (result.outcome.success, result.summary) == (success, summary)


@pytest.mark.parametrize(
    ("notation", "position", "reason"),
    [
        ("", 1, "stops short"),
        ("4d0", 2, "at least one side"),
        ("(-3)d6", 2, "-3 is not a number of dice"),
        ("(1/2)d6", 2, "1/2 is not a number of dice"),
        ("(1d4)d6", 2, "cannot itself be rolled"),
        ("1d6+", 5, "stops short"),
        ("1d6 d8", 5, "does not belong"),
        ("1d6+--1", 6, "does not belong"),
        ("1d6[a\nb]", 4, "does not belong"),
        ("1d\u0666", 2, "does not belong"),
        ("2d6c\u017f", 4, "does not belong"),
        ("3d6x10", 4, "no such face"),
        ("4d6kh3kl1", 7, "only once"),
        ("4d6kh3ro1", 7, "must come before"),
        ("4dF!", 4, "neither explode nor reroll"),
        ("{4d6}kh3", 6, "two or more"),
        ("(1d6[a])[b]", 9, "already has a label"),
        ("1d1!", 4, "limit of 1,000 dice"),
        ("1d6rr<=6", 4, "limit of 1,000 dice"),
        ("1d6rr<=3!>=4", 9, "limit of 1,000 dice"),
    ],
)
def test_errors_give_the_position_and_the_reason(notation, position, reason):
    with pytest.raises(InvalidNotation, match=f"^At position {position}: .*{reason}") as caught:
        roll(notation)
    assert caught.value.errors[0].pointer == "/notation"


def test_a_space_never_joins_two_numbers_whatever_was_parsed_before():
    assert roll("1d62", [62]).outcome.total == 62
    with pytest.raises(InvalidNotation, match="position 5"):
        roll("1d6 2", [62])


def test_division_by_zero_is_refused():
    with pytest.raises(InvalidNotation, match="divides by zero"):
        roll("6/(1d6-1)", [1])


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        ("1000d6", "9999999d6", "1,000 dice"),
        ("500d6+500d6", "500d6+501d6", "1,000 dice"),
        ("1d10000", "1d10001", "10,000 sides"),
        ("1000000000", "1000000001", "1,000,000,000"),
        ("1" + " " * 499, "1" + " " * 500, "500 characters"),
        ("(" * 32 + "1" + ")" * 32, "(" * 33 + "1" + ")" * 33, "depth of 32"),
        ("1[" + "(" * 40 + "]", "1[" + ")" * 40 + "]+" + "(" * 33 + "1" + ")" * 33, "depth of 32"),
    ],
)
def test_limits_refuse_before_any_die_is_rolled(within, past, limit):
    parse(within)
    with pytest.raises(LimitExceeded, match=limit):
        parse(past)


def test_explosions_stop_at_the_limit_on_dice():
    assert roll("1d6!", [6] * 999 + [1]).outcome.total == 5995
    with pytest.raises(LimitExceeded, match="1,000 dice"):
        roll("1d6!", [6] * 1000)


@pytest.mark.parametrize("notation", ["999999999*999999999", "999999999*999999999*0", "1/999999999/999999999"])
def test_numbers_stay_within_what_javascript_can_hold(notation):
    with pytest.raises(LimitExceeded, match="9,007,199,254,740,991"):
        roll(notation)


def test_the_longest_sum_is_rolled_and_has_odds():
    longest = "d2" + "+1" * 249
    assert foundry_rolls(roll(longest, [2]))[0]["total"] == 251
    assert exact(longest) == {250: 0.5, 251: 0.5}
