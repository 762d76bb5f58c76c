from collections import Counter
from itertools import pairwise
from math import log, sqrt

import pytest

from app.common.errors import DiceNeeded, Invalid, InvalidDice, LimitExceeded
from app.common.validation import read
from app.dice.notation import parse
from app.dice.roller import Roller, RollSpec
from app.dice.sources import DiceChoice, Replayed, Sampled, Seeded, Supplied, source_for
from tests.dice.rolling import roll


def source(choice):
    return source_for(choice and read(DiceChoice, choice))


def draw(dice, sides):
    return [dice.face(each, "roll", "a test") for each in sides]


# From the definition in docs/dice.md, by a separate program in JavaScript. These can never change.
@pytest.mark.parametrize(
    ("seed", "sides", "faces"),
    [
        ("referee", [6] * 12, [6, 5, 5, 3, 1, 1, 3, 6, 1, 5, 6, 3]),
        ("referee", [20, 100, 10_000, 3, 1, 8], [10, 73, 5025, 3, 1, 5]),
        ("骰子🎲", [20] * 5, [5, 9, 12, 4, 17]),
        # The first word, 4,294,963,945, is skipped as biased; the second is 1,662,722,499.
        ("skip152976", [10_000], [2500]),
    ],
)
def test_the_seeded_stream_is_the_documented_one(seed, sides, faces):
    assert draw(source({"seed": seed}), sides) == faces


def assert_even(values, kinds):
    """Chi-squared, with Laurent and Massart's bound: a fair source fails about once in 10**12 runs."""
    counts, expected, freedom, x = Counter(values), len(values) / len(kinds), len(kinds) - 1, log(1e12)
    assert set(counts) == set(kinds)
    assert (
        sum((count - expected) ** 2 / expected for count in counts.values()) < freedom + 2 * sqrt(freedom * x) + 2 * x
    )


FAIR = {
    "secure": lambda: source(None),
    "seeded": lambda: source({"seed": "bias"}),
    "after supplied faces": lambda: source({"faces": [], "then": "random"}),
    "after replayed rolls": lambda: source({"rolls": {}}),
    "sampling": Sampled,
}


@pytest.mark.parametrize("sides", [2, 6, 20, 100])
@pytest.mark.parametrize("name", FAIR)
def test_every_face_is_as_likely(name, sides):
    assert_even(draw(FAIR[name](), [sides] * 20_000), range(1, sides + 1))


@pytest.mark.parametrize("name", FAIR)
def test_a_die_says_nothing_of_the_next(name):
    pairs = list(pairwise(draw(FAIR[name](), [6] * 20_000)))[::2]
    assert_even(pairs, [(a, b) for a in range(1, 7) for b in range(1, 7)])


def test_the_first_dice_of_fresh_sources_are_even():
    assert_even([draw(Seeded(str(seed)), [20])[0] for seed in range(5_000)], range(1, 21))
    assert_even([draw(source(None), [20])[0] for _ in range(5_000)], range(1, 21))


def test_the_check_for_bias_catches_a_byte_taken_modulo_100():
    with pytest.raises(AssertionError):
        assert_even([face % 100 for face in draw(Seeded("bias"), [256] * 20_000)], range(100))


def test_a_client_can_be_asked_for_real_dice_one_at_a_time():
    faces, asked = [], []
    for face in (6, 2, 11):
        with pytest.raises(DiceNeeded) as caught:
            roll("1d6!+1d12", faces)
        asked.append((caught.value.next_die.sides, caught.value.next_die.roll))
        faces.append(face)
    assert asked == [(6, "roll"), (6, "roll"), (12, "roll")]
    assert roll("1d6!+1d12", faces).outcome.total == 19


@pytest.mark.parametrize(
    ("faces", "pointer", "reason"),
    [
        ([1, 7], "/dice/faces/1", "no 7"),
        ([0, 1], "/dice/faces/0", "no 0"),
        ([1, 2, 3], "/dice/faces/2", "Only 2 of the 3"),
    ],
)
def test_a_wrong_or_spare_face_is_refused(faces, pointer, reason):
    with pytest.raises(InvalidDice, match=reason) as caught:
        roll("2d6", faces)
    assert caught.value.errors[0].pointer == pointer


def test_supplied_faces_come_before_the_random_ones():
    assert draw(source({"faces": [9999, 1234], "then": "random"}), [10_000, 10_000, 1]) == [9999, 1234, 1]


def test_replayed_faces_follow_their_rolls_id():
    replayed = Replayed({"damage": [4321], "attack": [1234], "gone": [1]})
    assert [replayed.face(10_000, name, name) for name in ("attack", "damage")] == [1234, 4321]
    with pytest.raises(InvalidDice, match="no 7"):
        Replayed({"attack": [7]}).face(6, "attack", "attack")


@pytest.mark.parametrize(
    "choice",
    [{}, {"seed": "a", "faces": [1]}, {"seed": "a", "then": "random"}, {"faces": [1.0]}, {"seed": "\ud800"}],
)
def test_a_choice_of_dice_is_one_well_formed_source(choice):
    with pytest.raises(Invalid):
        read(DiceChoice, choice)


@pytest.mark.parametrize(
    ("faces", "die", "total", "shown"),
    [
        ([2, 5, 4], 0, 9, [4, 5]),
        ([2, 5, 6, 1], 0, 12, [6, 1, 5]),
        ([6, 3, 5, 1], 0, 6, [1, 5]),
        ([6, 3, 5, 1], 1, 12, [6, 1, 5]),
    ],
)
def test_rerolling_one_die_holds_the_others_and_forgets_its_explosions(faces, die, total, shown):
    roller, wanted = Roller(Supplied(faces)), RollSpec("first", "a test", parse("2d6!"))
    roller.roll(wanted)
    assert roller.reroll_die(wanted._replace(id="again"), "first", die) == total
    assert [die.face for die in roller.rolls[1].dice] == shown
    assert roller.faces == faces


def test_a_rules_roll_is_recorded_as_the_whole_number_that_it_got():
    roller = Roller(Supplied([5]))
    assert roller.roll(RollSpec("half", "a test", parse("1d6/2"), modifier=1)) == 3
    assert (roller.rolls[0].notation, roller.rolls[0].total) == ("floor(1d6/2)+1", 3)


def test_the_limit_on_dice_covers_all_of_a_calls_rolls():
    roller = Roller(Seeded("many"))
    roller.roll(RollSpec("first", "a test", parse("1000d6")))
    with pytest.raises(LimitExceeded):
        roller.roll(RollSpec("second", "a test", parse("1d6")))


@pytest.mark.parametrize("notation", ["1d20", "1d6!", "1dF", "1d6min3", "1d6ro1", "1d6cs>=4", "1d6[fire]", "2d6"])
def test_the_short_way_for_one_bare_die_keeps_the_same_record(notation):
    short, long, wanted = Roller(Seeded("a")), Roller(Seeded("a")), RollSpec("id", "a test", parse(notation), 2, "orc")
    for _ in range(30):
        assert short.roll(wanted) == long.throw(wanted)
    assert (short.rolls, short.faces) == (long.rolls, long.faces)
