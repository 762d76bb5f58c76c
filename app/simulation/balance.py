"""How many of a foe give a party the chance that is wanted."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from app.common.models import Report
from app.engine.odds.compute import margin
from app.simulation.simulator import OutOfTime, Simulator, too_large
from app.simulation.trial import Setup

PARTY, FOES = "party", "foes"
_BATCH = 5


class CountOdds(Report):
    """The party's chance against one number of foes."""

    count: int
    """How many foes."""
    chance: float
    """That the party wins."""
    trials: int
    """How many times that fight was played."""
    error: float
    """The 99% margin of `chance`."""


class FightBalance(CountOdds):
    """The number of foes that comes nearest to the chance that was wanted. Even one may be too many."""

    ruleset: str
    """The `id@version` that was used."""
    tried: list[CountOdds]
    """Each number that was played, in rising order. Most trials go to the two on either side of the wanted chance."""


@dataclass
class _Score:
    wins: int = 0
    trials: int = 0


def balance(
    simulator: Simulator, against: Callable[[int], Setup], wanted: float, most: int, trials: int
) -> FightBalance:
    scores: defaultdict[int, _Score] = defaultdict(_Score)

    def play(count: int) -> None:
        setup = against(count)
        for _ in range(min(_BATCH, trials - scores[count].trials)):
            scores[count].wins += simulator.trial(setup).play(simulator.pause) == PARTY
            scores[count].trials += 1

    def is_too_many(count: int) -> bool:
        if not scores[count].trials:
            play(count)
        return scores[count].wins < wanted * scores[count].trials

    around: list[int] = []
    with suppress(OutOfTime):
        # The search starts again after each batch, so an early fluke is put right.
        while not around or any(scores[count].trials < trials for count in around):
            if around:
                play(min(around, key=lambda count: scores[count].trials))
            around = _around(is_too_many, most)
    tried = {
        count: CountOdds(count=count, chance=one.wins / one.trials, trials=one.trials, error=margin(one.trials))
        for count, one in sorted(scores.items())
        if one.trials
    }
    if not around:
        raise too_large()
    nearest = min((tried[count] for count in around), key=lambda one: abs(one.chance - wanted))
    return FightBalance(**vars(nearest), ruleset=simulator.ruleset.ref, tried=list(tried.values()))


def _around(is_too_many: Callable[[int], bool], most: int) -> list[int]:
    """The last count that the party can take and the first that it cannot, of those from 1 to `most`."""
    low, high = 0, 1
    while not is_too_many(high):
        if high == most:
            return [most]
        low, high = high, min(most, 2 * high)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_too_many(middle) else (middle, high)
    return [low, high] if low else [high]
