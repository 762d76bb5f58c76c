"""Working odds out: exactly within a budget, and by sampling past it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from math import fsum, sqrt
from typing import Any

from app.common.errors import LimitExceeded
from app.dice.budget import Budget, OverBudget
from app.dice.roller import Roller
from app.dice.sources import Sampled
from app.engine.odds.deadline import Deadline
from app.engine.odds.report import Chance, FieldOdds, Odds

EXACT_STEPS = 3_000_000
MOST_CUT = 1e-9
SAMPLES = 10_000
FEWEST_SAMPLES = 20
_Z_99 = 2.576
_ROUNDING = 1e-13
Tally = dict[str, dict[Any, float]]


def odds(
    ruleset: str | None,
    exactly: Callable[[Budget], tuple[Tally, float]],
    once: Callable[[Roller], Mapping[str, Any]],
    deadline: Deadline | None = None,
) -> Odds:
    """`exactly` gives a tally and the mass in it. `once` plays one sample."""
    deadline = deadline or Deadline()
    try:
        tally, mass = exactly(Budget(EXACT_STEPS, deadline.allows_exact))
    except OverBudget:
        pass
    else:
        if (cut := 1 - mass) <= MOST_CUT:
            error = cut if cut > _ROUNDING else 0.0
            return Odds(ruleset=ruleset, method="exact", error=error, samples=None, fields=_fields(tally, 1))
    tally, samples = _sample(once, deadline)
    return Odds(
        ruleset=ruleset, method="sampled", error=margin(samples), samples=samples, fields=_fields(tally, samples)
    )


def margin(samples: int) -> float:
    """Of any share of them, at 99%."""
    return min(1.0, _Z_99 * sqrt(0.25 / samples))


def _sample(once: Callable[[Roller], Mapping[str, Any]], deadline: Deadline) -> tuple[Tally, int]:
    source = Sampled()
    tally: Tally = defaultdict(lambda: defaultdict(float))
    samples = 0
    while samples < SAMPLES and deadline.allows_sample():
        samples += 1
        for field, value in once(Roller(source)).items():
            tally[field][value] += 1
    if samples < FEWEST_SAMPLES:
        raise LimitExceeded("This call is too large for its odds to be found in time. Ask about fewer actors.")
    return tally, samples


def _fields(tally: Tally, whole: int) -> dict[str, FieldOdds]:
    return {field: field_odds(counts, whole) for field, counts in tally.items()}


def field_odds(counts: Mapping[Any, float], whole: int) -> FieldOdds:
    known = {value: count for value, count in counts.items() if value is not None and count}
    numeric = known and not any(isinstance(value, str) for value in known)
    mean = fsum([v * count for v, count in known.items()]) / fsum(known.values()) if numeric else None
    values = ([None] if None in counts else []) + sorted(known)
    chances = [Chance(value=value, probability=min(1.0, counts[value] / whole)) for value in values]
    return FieldOdds(mean=mean, distribution=chances)
