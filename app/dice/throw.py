"""Throwing a formula once, keeping every die."""

from collections.abc import Callable

from app.common.errors import DiceNeeded
from app.common.models import Report
from app.dice.formula import Dice, Explosion, Formula, Number, Operation, RolledDice, Value
from app.dice.groups import Group, Pool


class Die(Report):
    """One die as it fell."""

    sides: int
    """How many sides it has. A Fate die has 3."""
    face: int
    """The face it showed, from 1 to `sides`."""
    value: int
    """What it adds if kept: its face, unless it is a Fate die, is capped, penetrates, or is counted."""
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


# Dice that count as one. Only compounding makes it longer than one.
Chain = list[Die]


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
        if type(formula) is not Operation:
            if isinstance(formula, Group):
                return self._group(formula)
            if isinstance(formula, RolledDice):
                return self._term(formula.dice(self._value(formula.operands[0])))
            return sum([die.value for chain in self._pool(formula) for die in chain])
        values = []
        for operand in formula.operands:
            values.append(self._value(operand))
        return formula.apply(values)

    def _group(self, group: Group) -> Value:
        values, starts = [], [len(self.dice)]
        for member in group.operands:
            values.append(self._value(member))
            starts.append(len(self.dice))
        for dropped in set(range(len(values))).difference(group.selection.kept(values)):
            for die in self.dice[starts[dropped] : starts[dropped + 1]]:
                die.kept = False
        return group.apply(values)

    def _pool(self, formula: Formula) -> list[Chain]:
        """The dice that a term, or a pool of terms, keeps."""
        if isinstance(formula, Dice):
            return self._chains(formula, self._begin(formula))
        assert isinstance(formula, Pool)
        chains, selection = [chain for term in formula.operands for chain in self._pool(term)], formula.selection
        kept = _leaving(chains, set(selection.kept(_worths(chains))))
        return _scored(kept, selection.score) if selection.counts else kept

    def _begin(self, term: Dice) -> range:
        """The origins of its dice."""
        self._origins += term.count
        self._current_term += 1
        return range(self._origins - term.count, self._origins)

    def _term(self, term: Dice) -> int:
        origins, total = self._begin(term), 0
        if term.is_plain:
            for origin in origins:
                die = self._die(term, origin)
                total += sum([one.value for one in self._explode(term, die)]) if die.face in term.explode else die.value
            return total
        pool = self._chains(term, origins)
        return sum([die.value for chain in (_scored(pool, term.score) if term.is_scored else pool) for die in chain])

    def _chains(self, term: Dice, origins: range) -> list[Chain]:
        """The kept dice."""
        if not term.explode:
            return _kept(term, [[self._die(term, origin)] for origin in origins])
        if term.explosion is Explosion.AGAIN:
            pool: list[Chain] = []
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
            if term.explosion is Explosion.PENETRATE:
                die.value = term.worth(die.face - 1)
            chain.append(die)
        return chain

    def _die(self, term: Dice, origin: int) -> Die:
        may_reroll = True
        while True:
            try:
                face = self._draw(term.sides, origin)
            except DiceNeeded as needed:
                needed.next_die.fate, needed.next_die.because = term.fate, self._why_another(origin)
                raise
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

    def _why_another(self, origin: int) -> str | None:
        earlier = [die for die in self.dice if die.origin == origin]
        if not earlier:
            return None
        if earlier[-1].rerolled:
            return f"The {earlier[-1].shown} is rerolled."
        # Where all the dice are thrown again, the one that exploded may be another.
        cause = earlier[-1] if earlier[-1].exploded else next(die for die in reversed(self.dice) if die.exploded)
        return f"The {cause.shown} exploded."


def _worths(pool: list[Chain]) -> list[int]:
    return [chain[0].value if len(chain) == 1 else sum([die.value for die in chain]) for chain in pool]


def _kept(term: Dice, pool: list[Chain]) -> list[Chain]:
    if term.keep:
        return _leaving(pool, set(term.keep.kept(_worths(pool))))
    if term.only is None:
        return pool
    return _leaving(pool, {index for index, value in enumerate(_worths(pool)) if value in term.only})


def _leaving(pool: list[Chain], staying: set[int]) -> list[Chain]:
    kept = []
    for index, chain in enumerate(pool):
        if index in staying:
            kept.append(chain)
        else:
            for die in chain:
                die.kept = False
    return kept


def _scored(pool: list[Chain], score: Callable[[int], int]) -> list[Chain]:
    """A chain's first die carries its score."""
    for chain, value in zip(pool, _worths(pool), strict=True):
        for die in chain:
            die.value = 0
        chain[0].value = score(value)
    return pool
