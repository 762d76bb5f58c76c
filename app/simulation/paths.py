"""Remembering the paths that a rule has taken, so that going down one again costs only its dice.

A rule is a pure function of its sheets and its dice. While it runs, each roll is an `Unknown`, so all that it asks of
them is seen: "is it 12 or more?" and not "is it 15?". Dice that give the same answers give the same result.
"""

from collections.abc import Callable, Hashable
from operator import methodcaller
from typing import Any, TypeVar, cast

from app.dice.roller import DiceRoller, RollSpec
from app.dice.unknown import Unknown, Weights

T = TypeVar("T")
Draw = Callable[[DiceRoller], int]
Question = Callable[[int], int] | None


class _Fork:
    """Some rolls are made, and then a question is asked. At the end of a path there is a result in its place."""

    __slots__ = ("branches", "constant", "draws", "question", "result", "rolls")

    def __init__(self, draws: list[Draw], rolls: Weights = (), constant: int = 0, question: Question = None) -> None:
        self.draws, self.rolls, self.constant, self.question = draws, rolls, constant, question
        self.branches: dict[Hashable, _Fork] = {}
        self.result: Any = None


class _Watcher:
    """Dice that note what a rule does with them. They begin with the totals that are already drawn."""

    def __init__(self, dice: DiceRoller, totals: list[int]) -> None:
        self._dice, self._totals, self._rolled = dice, totals, 0
        self.draws: list[Draw] = []
        self.path: list[tuple[_Fork, int]] = []

    def roll(self, spec: RollSpec) -> int:
        modifier, spec = spec.modifier, spec._replace(modifier=0)
        return self._draw(methodcaller("roll", spec)) + modifier

    def reroll_die(self, spec: RollSpec, of: str, die: int) -> int:
        modifier, spec = spec.modifier, spec._replace(modifier=0)
        return self._draw(methodcaller("reroll_die", spec, of, die)) + modifier

    def _draw(self, draw: Draw) -> int:
        if self._rolled == len(self._totals):
            self._totals.append(draw(self._dice))
        self.draws.append(draw)
        self._rolled += 1
        return cast(int, Unknown(self, ((self._rolled - 1, 1),), 0))

    def ask(self, number: Unknown, question: Question) -> int:
        value = number.constant + sum([self._totals[roll] * times for roll, times in number.rolls])
        answer = question(value) if question else value
        self.path.append((_Fork(self.draws, number.rolls, number.constant, question), answer))
        self.draws = []
        return answer


class Paths:
    def __init__(self) -> None:
        self._roots: dict[Hashable, _Fork] = {}

    def follow(self, key: Hashable, rule: Callable[[DiceRoller], T], dice: DiceRoller) -> T:
        """`rule(dice)`, whose result is not None and holds no unknown roll. The key must settle all but the dice."""
        totals: list[int] = []
        fork = self._roots.get(key)
        while fork:
            for draw in fork.draws:
                totals.append(draw(dice))
            if fork.result is not None:
                return cast(T, fork.result)
            value = fork.constant
            for roll, times in fork.rolls:
                value += totals[roll] * times
            fork = fork.branches.get(fork.question(value) if fork.question else value)
        return self._learn(key, rule, _Watcher(dice, totals))

    def _learn(self, key: Hashable, rule: Callable[[DiceRoller], T], watcher: _Watcher) -> T:
        result, branches = rule(watcher), self._roots
        for fork, answer in watcher.path:
            branches, key = branches.setdefault(key, fork).branches, answer
        branches[key] = end = _Fork(watcher.draws)
        end.result = result
        return result


class Afresh(Paths):
    """Plays every rule with plain numbers, so that what it says can be read."""

    def follow(self, key: Hashable, rule: Callable[[DiceRoller], T], dice: DiceRoller) -> T:
        return rule(dice)
