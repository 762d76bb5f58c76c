"""Odds the slow way: play with real dice, once for every sequence of faces."""

from collections import Counter

from app.common.errors import DiceNeeded
from app.dice.sources import Supplied


def brute_force(play, rarest=0.0):
    """`{result: probability}` of `play(source)`, leaving out sequences rarer than `rarest`."""
    chances, waiting = Counter(), [((), 1.0)]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[play(Supplied(faces))] += chance
        except DiceNeeded as needed:
            sides = needed.next_die.sides
            if chance / sides >= rarest:
                waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return chances


def assert_agree(found, expected, within=1e-9):
    for value in {*found, *expected}:
        assert abs(found.get(value, 0) - expected.get(value, 0)) <= within, value
