"""The odds, as a caller gets them."""

from typing import Literal

from app.common.models import Report, Scalar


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
