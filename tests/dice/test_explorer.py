"""Each small rule is explored, and then played once for every way that its dice can fall."""

from collections import Counter

import pytest

from app.dice.budget import Budget, OverBudget
from app.dice.explorer import Explorer
from app.dice.notation import parse
from app.dice.roller import Roller, RollSpec
from app.dice.unknown import Unknown
from tests.dice.brute_force import assert_agree, brute_force


def attack(roll):
    return max(0, roll("2d4", 1) - 3) if roll("1d6", 2) >= 5 else 0


def contest(roll):
    mine, theirs = roll("1d6"), roll("1d8")
    return "tie" if mine == theirs else mine - theirs if mine > theirs else "lost"


def asks_twice_of_one_roll(roll):
    total = roll("2d6")
    return total if total != 7 and 4 < total <= 10 else -total


def ties_three_rolls_together(roll):
    a, b, c = roll("1d4"), roll("1d4"), roll("1d6")
    return a + c if a < b else 2 * b - c if b + c > 6 else max(a, b, c)


def wears_a_target_down(roll):
    hp = 6
    for _ in range(3):
        if hp and roll("1d4") > 1:
            hp = max(0, hp - roll("1d4"))
    return hp


def divides(roll):
    a, b = roll("1d8", -3), roll("1d4")
    return a // 2 + a % 3 + 12 // b + 7 % b + sum(divmod(a, b)) + abs(a)


def multiplies_rolls(roll):
    a = roll("1d6")
    return a * roll("1d4") - a + (a - a) + 0 * a


def looks_up_a_table(roll):
    return {1: "none", 2: "coin"}.get(roll("1d4"), "gem") + "!" * roll("1d2") + "abc"[roll("1d3", -1)]


def rolls_a_rolled_number_of_dice(roll):
    return sum(roll("1d4") for _ in range(roll("1d3")))


def adds_one_roll_to_another(roll):
    total = roll("1d6", roll("1d4"))
    return total if total > 5 else 0


def sorts_rolls(roll):
    return sorted([roll("1d4"), roll("1d4"), roll("1d4")])[1]


def rounds_a_fraction_down(roll):
    return roll("1d6/2") in (1, 3)


def played(rule, roller):
    return rule(lambda notation, plus=0: roller.roll(RollSpec("roll", "a test", parse(notation), plus)))


def explore(rule, steps=3_000_000):
    explorer, chances, runs = Explorer(Budget(steps)), Counter(), 0
    for result in explorer.paths(lambda: played(rule, explorer)):
        chances.update(explorer.chances(result) if isinstance(result, Unknown) else {result: explorer.chance()})
        runs += 1
    return chances, runs


@pytest.mark.parametrize(
    "rule",
    [
        attack,
        contest,
        asks_twice_of_one_roll,
        ties_three_rolls_together,
        wears_a_target_down,
        divides,
        multiplies_rolls,
        looks_up_a_table,
        rolls_a_rolled_number_of_dice,
        adds_one_roll_to_another,
        sorts_rolls,
        rounds_a_fraction_down,
    ],
)
def test_exploring_agrees_with_brute_force(rule):
    assert_agree(explore(rule)[0], brute_force(lambda source: played(rule, Roller(source))), within=1e-12)


def test_a_rule_runs_once_for_each_path_and_not_for_each_total():
    def rule(roll):
        total = roll("10d6!")
        _trace = f"Rolled {total:+}"
        return roll("3d6!") if total >= 40 else 0

    assert explore(rule)[1] == 2


@pytest.mark.parametrize("stop", [1, 9])
def test_a_loop_ends_whether_or_not_going_on_is_the_likelier_way(stop):
    def tries(roll):
        count = 1
        while roll("1d10") > stop:
            count += 1
        return count

    chances, _ = explore(tries, steps=100_000_000)
    assert_agree(chances, {n: (1 - stop / 10) ** (n - 1) * stop / 10 for n in range(1, 400)}, within=1e-12)


def test_exploring_stops_at_the_budget():
    with pytest.raises(OverBudget):
        explore(lambda roll: tuple(int(roll("1d20")) for _ in range(10)), steps=50_000)


def test_the_host_can_stop_the_work():
    with pytest.raises(OverBudget):
        Budget(1_000_000, checkpoint=lambda: False).spend(10_000)
