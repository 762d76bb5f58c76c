import pytest

from app.common.errors import InvalidNotation
from app.dice.notation import parse
from tests.dice.rolling import exact, roll

# What each meaning is called in no dialect, roll20, foundry and avrae.
SPELLINGS = [
    ("3d6!", "3d6!", "3d6x", "3d6e6"),
    ("3d6!>=5", "3d6!>5", "3d6x>=5", "3d6e>4"),
    ("1d6!o", None, "1d6xo", "1d6ra6"),
    ("3d6!!", "3d6!!", None, None),
    ("4d6kh3", "4d6k3", "4d6k3", "4d6kh3"),
    ("2d20kl1", "2d20kl1", "2d20kl", "2d20kl1"),
    ("4d6dl1", "4d6d1", "4d6d", "4d6pl1"),
    ("2d6ro<=2", "2d6ro<2", "2d6r<=2", "2d6ro<3"),
    ("2d6rr<=2", "2d6r<2", "2d6rr<=2", "2d6rr<3"),
    ("5d10cs>=7", "5d10>7", "5d10cs>=7", None),
    ("5d10cs<=4", "5d10<4", "5d10cs<5", None),
    ("2d6min2", None, "2d6min2", "2d6mi2"),
    ("{1d20,1d12}kh1", "{1d20, 1d12}kh1", "{1d20, 1d12}kh", "(1d20, 1d12)kh1"),
    ("4dF", "4dF", "4df", None),
    ("2d6[fire]", "2D6[fire]", "2d6[fire]", "2d6 [fire]"),
    ("4d6only>=2", None, None, "4d6p1"),
    ("4d6only<=4", None, None, "4d6p>4"),
]


@pytest.mark.parametrize(
    ("plain", "dialect", "text"),
    [
        (plain, dialect, text)
        for plain, *texts in SPELLINGS
        for dialect, text in zip(("roll20", "foundry", "avrae"), texts, strict=True)
        if text
    ],
)
def test_each_spelling_is_echoed_in_a_form_that_needs_no_dialect(plain, dialect, text):
    assert str(parse(text, dialect)) == plain
    assert parse(text, dialect) == parse(plain)


@pytest.mark.parametrize(
    ("notation", "dialect", "faces", "total"),
    [
        ("1d6ro<2", "roll20", [2, 5], 5),
        ("1d6ro<2", "foundry", [2], 2),
        ("1d6ro<2", "avrae", [2], 2),
        ("1d6r1", "roll20", [1, 1, 4], 4),
        ("1d6r1", "foundry", [1, 1], 1),
        ("4d6k3", "roll20", [3, 3, 5, 6], 14),
        ("4d6k3", "foundry", [3, 3, 5, 6], 14),
        ("4d6k3", "avrae", [3, 3, 5, 6], 6),
        ("5d10>7", "roll20", [7, 8, 9, 1, 2], 3),
        ("5d10>7", "avrae", [7, 8, 9, 1, 2], 1),
        ("2d20cs>19", "foundry", [20, 19], 1),
        ("2d20cs>19", "roll20", [20, 19], 39),
        ("d%", "foundry", [10], 10),
        ("d%", "avrae", [10], 90),
        ("d%", "avrae", [1], 0),
        ("-7/2", "avrae", [], -3),
        ("-7//2", "avrae", [], -4),
        ("7/2", "roll20", [], 3.5),
        ("7/2", "Foundry", [], 3.5),
        ("2d6kh1!", "roll20", [6, 2, 3], 6),
        ("2d6kh1x", "foundry", [6, 2, 3], 9),
    ],
)
def test_the_same_text_has_each_dialects_answer(notation, dialect, faces, total):
    assert roll(notation, faces, dialect).outcome.total == total


@pytest.mark.parametrize(("dialect", "success"), [("roll20", True), ("foundry", False), (None, False)])
def test_roll20_includes_the_number_when_a_total_is_compared(dialect, success):
    assert roll("1d20+5>15", [10], dialect).outcome.success is success


def test_avraes_percentile_die_runs_from_0_to_90():
    assert list(exact("d%", "avrae")) == list(range(0, 100, 10))


@pytest.mark.parametrize(
    ("notation", "readings"),
    [
        ("1d6ro<2", "includes 2 in roll20, but excludes it in foundry and avrae"),
        ("1d6!>5", "includes 5 in roll20, but excludes it in foundry and avrae"),
        ("1d6r1", "until clear in roll20, but once in foundry"),
        ("4d6k3", "highest dice in roll20 and foundry, but the dice showing that number in avrae"),
        ("5d10>7", "counts dice in roll20, but compares their sum in avrae"),
        ("2d6>=7", "counts dice in roll20, but compares their sum in avrae"),
    ],
)
def test_text_with_two_readings_is_refused_naming_both(notation, readings):
    with pytest.raises(InvalidNotation, match=readings):
        parse(notation)


@pytest.mark.parametrize("notation", ["4d6p3", "4d6p1kh2", "2d6ra6", "4d6k>3e6", "1d6ro1e6", "1d6mi3e6", "1d6mi2ro1"])
def test_avrae_notation_that_is_left_out_is_refused_and_not_misread(notation):
    with pytest.raises(InvalidNotation, match="At position"):
        parse(notation, "avrae")
