import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.integrations.markdown import markdown
from tests.dice.rolling import roll, seeded


def units(text):
    return len(text.encode("utf-16-le")) // 2


def with_summary(summary):
    return markdown(replace(roll("1d6", [4]), summary=summary))


def test_a_roll_shows_its_summary_dice_and_total():
    assert markdown(roll("4d6kh3+2", [1, 3, 5, 6])) == (
        "**4d6kh3+2: 16 (3, 5, 6).**\nThe roll: 4d6kh3+2 (~~1~~, 3, 5, 6) = **16**"
    )


@pytest.mark.parametrize(
    ("notation", "faces", "line"),
    [
        ("1d6!", [6, 2], "1d6! (6!, 2) = **8**"),
        ("3dF", [1, 2, 3], "3dF (-1, 0, 1) = **0**"),
        ("2d10cs>=7", [8, 2], r"2d10cs\>=7 (8, 2) = **1**"),
        ("1d6*2*3", [2], r"1d6\*2\*3 (2) = **12**"),
        ("7", [], "7 = **7**"),
    ],
)
def test_dice_are_shown_as_they_fell(notation, faces, line):
    assert markdown(roll(notation, faces)).endswith(f"\nThe roll: {line}")


@pytest.mark.parametrize("name", ["@everyone", "@here", "<@80351110224678912>", "<@&1234>", "<@!1>"])
def test_nobody_is_mentioned(name):
    for message in (with_summary(f"{name} hits."), markdown(roll(f"1d6[{name}]", [1]))):
        assert "@" in message
        assert not re.search("@[^\u200b]", message)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("||a|| `b` __c__ ~~d~~", r"\|\|a\|\| \`b\` \_\_c\_\_ \~\~d\~\~"),
        ("[x](https://example.com)", r"\[x\](https:\//example.com)"),
        ("discord.gg/raid", r"discord.gg\/raid"),
        ("a\n# b\u2028> c", r"a \# b \> c"),
        ("<#12> ends\\", r"\<\#12\> ends\\"),
    ],
)
def test_markup_stays_text(text, escaped):
    assert with_summary(text).splitlines()[0] == f"**{escaped}**"


def test_a_long_list_of_dice_is_cut_and_the_total_stays():
    message = markdown(roll("1000d10000", [10_000] * 1000))
    assert units(message) <= 2000
    assert message.endswith("10000, …) = **10000000**")


def test_rolls_that_do_not_fit_are_counted_and_the_total_stays():
    many = replace(roll("1d6", [5]), rolls=roll("1d6", [1]).rolls * 300 + roll("1d6", [5]).rolls)
    *_, more, total = lines = markdown(many).splitlines()
    assert units("\n".join(lines)) <= 2000
    assert more == f"… and {301 - (len(lines) - 3)} more rolls"
    assert total == "Total: **5**"


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.text("*@\\\U0001f3b2 a", min_size=1, max_size=6), st.integers(1, 2000), st.integers(1, 60))
def test_any_message_fits_with_its_total(word, times, rolls):
    one = seeded(f"50d20[{(word * times)[:400]}x]")
    message = markdown(replace(one, summary=word * times, rolls=one.rolls * rolls))
    assert units(message) <= 2000
    assert f"= **{one.outcome.total}**" in message
    assert all(re.sub(r"\\.", "", line).count("*") in (0, 4) for line in message.splitlines())
