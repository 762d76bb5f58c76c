"""Dice that visit every branch of a rule, so that the rule which plays a call also gives its exact odds.

The rule is run once for each path through its `if`s, not once for each way the dice can fall. A roll
returns an `Unknown`. When the rule asks something of one, the explorer splits the values still possible by
their answers, follows one answer, and queues the others to be replayed up to that point.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import prod
from typing import NamedTuple, TypeVar, cast

from app.dice.budget import Budget, OverBudget
from app.dice.distribution import Chances, convolve, distribution, gather
from app.dice.formula import Formula, dice_in
from app.dice.roller import RollSpec
from app.dice.unknown import Unknown

T = TypeVar("T")

# Rarer paths are cut, which ends loops such as "reroll ties". What is cut counts towards the error.
NEGLIGIBLE = 1e-14
# What running a rule costs, in the budget's steps: to start, and for each roll or question.
RUN_STEPS = 400
ASK_STEPS = 80
_MOST_ROWS = 200_000


class Joint(NamedTuple):
    """The values that some rolls may still have, a row for each combination. Comparing rolls ties them."""

    columns: dict[int, list[int]]
    chances: list[float]
    mass: float

    def rows(self, indexes: list[int]) -> Joint:
        chances = [self.chances[i] for i in indexes]
        columns = {roll: [column[i] for i in indexes] for roll, column in self.columns.items()}
        return Joint(columns, chances, sum(chances))

    def times(self, other: Joint) -> Joint:
        wide, tall = len(other.chances), len(self.chances)
        left = {roll: [v for v in column for _ in range(wide)] for roll, column in self.columns.items()}
        right = {roll: column * tall for roll, column in other.columns.items()}
        return Joint(left | right, [a * b for a in self.chances for b in other.chances], self.mass * other.mass)

    def values(self, number: Unknown, start: int) -> list[int]:
        """Row by row, `start` plus the part of the number that comes from these rolls."""
        values = [start] * len(self.chances)
        for roll, times in number.rolls:
            if roll in self.columns:
                values = [value + times * face for value, face in zip(values, self.columns[roll], strict=True)]
        return values


_CERTAIN = Joint({}, [1.0], 1.0)


class _Negligible(Exception):
    """Stops a rule whose path has become too rare to matter."""


class Branch(NamedTuple):
    answers: list[int]
    joints: list[Joint]
    rolled: int


class Explorer:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._fresh: dict[Formula, Joint] = {}
        self._queue = [Branch([], [], 0)]
        self._answers: list[int] = []
        self._joints: list[Joint] = []
        self._asked = self._rolled = self._known = 0

    def paths(self, rule: Callable[[], T]) -> Iterator[T]:
        """Run the rule down each path. While its result is held, `chance` and `chances` describe that path."""
        while self._queue:
            self._answers, self._joints, self._known = self._queue.pop()
            self._asked = self._rolled = 0
            self._budget.spend(RUN_STEPS)
            with suppress(_Negligible):
                yield rule()

    def chance(self) -> float:
        return prod([joint.mass for joint in self._joints])

    def chances(self, number: Unknown) -> Chances:
        """The chance of taking this path and ending with each value of the number."""
        involved, others = self._split(number)
        result = {number.constant: prod([joint.mass for joint in others], start=1.0)}
        for joint in involved:
            self._budget.spend(len(joint.chances) * (1 + len(number.rolls)))
            part = gather(zip(joint.values(number, 0), joint.chances, strict=True))
            result = convolve(result, part, self._budget)
        return result

    def roll(self, spec: RollSpec) -> int:
        self._budget.spend(ASK_STEPS)
        index = self._rolled
        self._rolled += 1
        if index >= self._known:
            fresh = self._joint_of(spec.formula)
            self._joints.append(Joint({index: fresh.columns[0]}, fresh.chances, fresh.mass))
        return cast(int, Unknown(self, ((index, 1),), 0) + spec.modifier)

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        if die > 0 or sum(dice.count for dice in dice_in(spec.formula)) > 1:
            raise OverBudget  # only totals are followed here, not single dice
        return self.roll(spec)

    def ask(self, number: Unknown, question: Callable[[int], int] | None) -> int:
        self._budget.spend(ASK_STEPS)
        if self._asked == len(self._answers):
            self._branch(number, question)
        self._asked += 1
        return self._answers[self._asked - 1]

    def _branch(self, number: Unknown, question: Callable[[int], int] | None) -> None:
        involved, others = self._split(number)
        joint = involved[0] if involved else _CERTAIN
        for other in involved[1:]:
            size = len(joint.chances) * len(other.chances)
            if size > _MOST_ROWS:
                raise OverBudget
            self._budget.spend(size * (2 + len(joint.columns)))
            joint = joint.times(other)
        self._budget.spend(len(joint.chances) * (2 + len(joint.columns)))
        values = joint.values(number, number.constant)
        rows: dict[int, list[int]] = defaultdict(list)
        for index, answer in enumerate(map(question, values) if question else values):
            rows[answer].append(index)
        if len(rows) == 1:
            self._answers += rows
            return
        self._budget.spend(len(rows) * ASK_STEPS)
        parts = sorted(((joint.rows(indexes), answer) for answer, indexes in rows.items()), key=_mass)
        rest = prod([other.mass for other in others])
        for part, answer in parts[:-1]:
            if part.mass * rest > NEGLIGIBLE:
                self._queue.append(Branch([*self._answers, answer], [*others, part], self._rolled))
        likeliest, answer = parts[-1]
        if likeliest.mass * rest <= NEGLIGIBLE:
            raise _Negligible
        self._joints = [*others, likeliest]
        self._answers.append(answer)

    def _split(self, number: Unknown) -> tuple[list[Joint], list[Joint]]:
        rolls = {roll for roll, _ in number.rolls}
        involved: list[Joint] = []
        others: list[Joint] = []
        for joint in self._joints:
            (others if rolls.isdisjoint(joint.columns) else involved).append(joint)
        return involved, others

    def _joint_of(self, formula: Formula) -> Joint:
        if formula not in self._fresh:
            totals = gather((total // 1, p) for total, p in distribution(formula, self._budget).items() if p)
            self._fresh[formula] = Joint({0: list(totals)}, list(totals.values()), sum(totals.values()))
        return self._fresh[formula]


def _mass(part: tuple[Joint, int]) -> float:
    return part[0].mass
