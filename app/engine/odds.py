"""The odds of a call, from the rule that plays it: exact within a budget, sampled past it."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from math import fsum, sqrt
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import WithJsonSchema

from app.common.errors import LimitExceeded
from app.common.models import Report
from app.dice.budget import Budget, OverBudget
from app.dice.explorer import Explorer
from app.dice.roller import Cup, Roller
from app.dice.sources import Source
from app.dice.unknown import Unknown
from app.engine.action import Action
from app.engine.seating import Seating

EXACT_STEPS = 3_000_000
MOST_CUT = 1e-9
SAMPLES = 10_000
FEWEST_SAMPLES = 20
_Z_99 = 2.576
_ROUNDING = 1e-13

Scalar = Annotated[
    bool | int | float | str | None,
    WithJsonSchema({"anyOf": [{"type": name} for name in ("boolean", "number", "string", "null")]}),
]
Tally = dict[str, dict[Any, float]]
Breathe = Callable[[], bool]


class Chance(Report):
    """One value, and how likely it is."""

    value: Scalar
    """A value of the outcome's field."""
    probability: float
    """From 0 to 1."""


class FieldOdds(Report):
    """How one field of the outcome is distributed."""

    mean: float | None
    """A number's mean when it is not null, or a boolean's probability. Null for an enumeration."""
    distribution: list[Chance]
    """Every value that it can take, in rising order."""


class Odds(Report):
    """The odds of each boolean, number and enumeration at the top of an outcome."""

    ruleset: str | None
    """The `id@version` that was used. Null for a plain roll."""
    method: Literal["exact", "sampled"]
    """`sampled` when the exact answer is past the budget."""
    error: float
    """Bounds each probability: the mass cut from exploding dice, or the 99% margin when sampled."""
    samples: int | None
    """How many times the call was played, if it was sampled."""
    fields: dict[str, FieldOdds]
    """By the name of the outcome's field."""


class Patience:
    """How long the host will wait. Each is called about once a millisecond, and returns False to stop."""

    def for_exact(self) -> bool:
        return True

    def for_samples(self) -> bool:
        return True


class _Sampler(Source):
    """Seeded, so that the same question gets the same answer."""

    def __init__(self) -> None:
        self._random = random.Random(0).random

    def face(self, sides: int, roll: str, purpose: str) -> int:
        return int(self._random() * sides) + 1


def odds_of_call(seating: Seating, patience: Patience | None = None) -> Odds:
    fields = odds_fields(seating.action)

    def play(cup: Cup) -> dict[str, Any]:
        outcome = seating.action.rule(seating.request, seating.table(cup, tracing=False))
        return {field: getattr(outcome, field) for field in fields}

    return odds(seating.ruleset.ref, lambda budget: _explore(play, budget), play, patience)


def odds(
    ruleset: str | None,
    exactly: Callable[[Budget], tuple[Tally, float]],
    once: Callable[[Roller], Mapping[str, Any]],
    patience: Patience | None = None,
) -> Odds:
    """`exactly` gives a tally and the mass in it. `once` plays one sample."""
    patience = patience or Patience()
    try:
        tally, mass = exactly(Budget(EXACT_STEPS, patience.for_exact))
    except OverBudget:
        pass
    else:
        if (cut := 1 - mass) <= MOST_CUT:
            error = cut if cut > _ROUNDING else 0.0
            return Odds(ruleset=ruleset, method="exact", error=error, samples=None, fields=_fields(tally, 1))
    tally, samples = _sample(once, patience)
    margin = _Z_99 * sqrt(0.25 / samples)
    return Odds(ruleset=ruleset, method="sampled", error=margin, samples=samples, fields=_fields(tally, samples))


def _explore(play: Callable[[Cup], dict[str, Any]], budget: Budget) -> tuple[Tally, float]:
    explorer = Explorer(budget)
    tally: Tally = defaultdict(lambda: defaultdict(float))
    masses = []
    for outcome in explorer.paths(lambda: play(explorer)):
        masses.append(mass := explorer.chance())
        for field, value in outcome.items():
            counts = tally[field]
            if isinstance(value, Unknown):
                for each, chance in explorer.chances(value).items():
                    counts[each] += chance
            else:
                counts[value] += mass
    return tally, fsum(masses)


def _sample(once: Callable[[Roller], Mapping[str, Any]], patience: Patience) -> tuple[Tally, int]:
    source = _Sampler()
    tally: Tally = defaultdict(lambda: defaultdict(float))
    samples = 0
    while samples < SAMPLES and patience.for_samples():
        samples += 1
        for field, value in once(Roller(source)).items():
            tally[field][value] += 1
    if samples < FEWEST_SAMPLES:
        raise LimitExceeded("This call is too large for its odds to be found in time. Ask about fewer actors.")
    return tally, samples


def _fields(tally: Tally, whole: int) -> dict[str, FieldOdds]:
    fields = {}
    for field, counts in tally.items():
        known = {value: count for value, count in counts.items() if value is not None and count}
        numeric = known and not any(isinstance(value, str) for value in known)
        mean = fsum([v * count for v, count in known.items()]) / fsum(known.values()) if numeric else None
        values = ([None] if None in counts else []) + sorted(known)
        chances = [Chance(value=value, probability=min(1.0, counts[value] / whole)) for value in values]
        fields[field] = FieldOdds(mean=mean, distribution=chances)
    return fields


@cache
def odds_fields(action: Action) -> list[str]:
    return [name for name, hint in get_type_hints(action.outcome).items() if _is_countable(hint)]


def _is_countable(hint: object) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return all(map(_is_countable, get_args(hint)))
    return hint in (bool, int, NoneType) or get_origin(hint) is Literal
