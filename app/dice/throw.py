"""Throwing a formula once, keeping every die."""

from collections.abc import Callable

from app.common.models import Report
from app.dice.formula import Dice, Explosion, Formula, Number, Value


class Die(Report):
    """One die as it fell."""

    sides: int
    """How many sides it has. A Fate die has 3."""
    face: int
    """The face it showed, from 1 to `sides`."""
    value: int
    """What it adds if kept: its face, unless it is a Fate die, is capped, or counts as a success."""
    term: int
    """Which dice term of the notation it belongs to, from 0."""
    origin: int
    """Which of the roll's first dice it is, or came from by reroll or explosion, from 0."""
    fate: bool = False
    """Whether it is a Fate die, whose three faces stand for -1, 0 and +1."""
    label: str | None = None
    """Its term's label."""
    kept: bool = True
    """False if it was dropped or rerolled."""
    exploded: bool = False
    """Whether it caused another die to be rolled and added."""
    rerolled: bool = False
    """Whether another die was rolled in its place."""

    @property
    def shown(self) -> int:
        """The number that a player reads on it."""
        return self.face - 2 if self.fate else self.face


class Throw:
    """`draw(sides, origin)` gives each face. Dice are drawn left to right, each finishing before the next."""

    def __init__(self, formula: Formula, draw: Callable[[int, int], int]) -> None:
        self.dice: list[Die] = []
        self._draw = draw
        self._current_term = -1
        self._origins = 0
        self.total = self._value(formula)

    def _value(self, formula: Formula) -> Value:
        if isinstance(formula, Dice):
            return self._term(formula)
        if isinstance(formula, Number):
            return formula.value
        values, starts = [], []
        for operand in formula.operands:
            starts.append(len(self.dice))
            values.append(self._value(operand))
        if formula.keep:
            starts.append(len(self.dice))
            for dropped in set(range(len(values))).difference(formula.keep.kept(values)):
                for die in self.dice[starts[dropped] : starts[dropped + 1]]:
                    die.kept = False
        return formula.apply(values)

    def _term(self, term: Dice) -> int:
        first = self._origins
        self._origins += term.count
        self._current_term += 1
        origins, total = range(first, self._origins), 0
        if term.is_plain:
            for origin in origins:
                die = self._die(term, origin)
                total += sum([one.value for one in self._explode(term, die)]) if die.face in term.explode else die.value
            return total
        if term.explode:
            pool = self._exploding_pool(term, origins)
        else:
            pool = _kept(term, [[self._die(term, origin)] for origin in origins])
        if term.successes is not None:
            for chain in pool:
                chain[0].value = term.score(sum(die.value for die in chain))
                for die in chain[1:]:
                    die.value = 0
        return sum([die.value for chain in pool for die in chain])

    def _exploding_pool(self, term: Dice, origins: range) -> list[list[Die]]:
        """The kept dice. A chain is dice that count as one; only compounding makes it longer than one."""
        if term.explosion is Explosion.AGAIN:
            pool: list[list[Die]] = []
            while True:
                kept = _kept(term, [[self._die(term, origin)] for origin in origins])
                pool += kept
                exploded = next((chain[0] for chain in kept if chain[0].face in term.explode), None)
                if exploded is None:
                    return pool
                exploded.exploded = True
        if term.explosion is Explosion.KEPT:
            kept = _kept(term, [[self._die(term, origin)] for origin in origins])
            return [[die] for chain in kept for die in self._explode(term, chain[0])]
        chains = [self._explode(term, self._die(term, origin)) for origin in origins]
        if term.explosion is Explosion.COMPOUND:
            return _kept(term, chains)
        return _kept(term, [[die] for chain in chains for die in chain])

    def _explode(self, term: Dice, die: Die) -> list[Die]:
        chain = [die]
        while die.face in term.explode and (len(chain) == 1 or term.explosion is not Explosion.ONCE):
            die.exploded = True
            die = self._die(term, die.origin)
            chain.append(die)
        return chain

    def _die(self, term: Dice, origin: int) -> Die:
        may_reroll = True
        while True:
            face = self._draw(term.sides, origin)
            die = Die(
                sides=term.sides,
                face=face,
                value=term.worth(face),
                term=self._current_term,
                origin=origin,
                fate=term.fate,
                label=term.label or None,
            )
            self.dice.append(die)
            if not (may_reroll and face in term.reroll):
                return die
            die.rerolled, die.kept = True, False
            may_reroll = not term.reroll_once


def _kept(term: Dice, pool: list[list[Die]]) -> list[list[Die]]:
    if term.keep is None and term.only is None:
        return pool
    values = [sum([die.value for die in chain]) for chain in pool]
    staying = set(term.keep.kept(values) if term.keep else range(len(pool)))
    kept = []
    for index, chain in enumerate(pool):
        if index in staying and (term.only is None or values[index] in term.only):
            kept.append(chain)
        else:
            for die in chain:
                die.kept = False
    return kept
