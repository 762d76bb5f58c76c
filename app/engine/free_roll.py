"""A roll of any notation, with no game behind it."""

import math
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from app.common import limits
from app.common.errors import RefereeError
from app.common.models import AnyCase, Model, Report
from app.dice.budget import Budget
from app.dice.distribution import combine, distribution, gather
from app.dice.formula import COMPARISONS, Formula, Operation, Value, constant, dice_in, nodes, whole
from app.dice.modifiers import Dialect
from app.dice.notation import parse
from app.dice.roller import Roller, Total, Wanted, as_total
from app.dice.sources import Source
from app.engine.odds import Odds, Patience, Tally, odds
from app.engine.resolve import Resolution

_DICE_IN_SUMMARY = 30
# Dice thrown and operations applied, over all the samples of one odds request.
_SAMPLING_WORK = 120_000
_VERDICTS = {None: "", True: ", a success", False: ", a failure"}


class FreeRoll(Model):
    """Dice notation to roll."""

    notation: Annotated[str, Field(json_schema_extra={"maxLength": limits.NOTATION_LENGTH})]
    """Such as `4d6kh3+2` or `1d20+5 >= 15`."""
    dialect: Annotated[Dialect, AnyCase] | None = None
    """Whose reading to use. Without one, text that they read differently is refused."""


class RollOutcome(Report):
    """What the dice came to."""

    total: Total
    """Rounded down, unless the dialect keeps fractions. With a comparison, the total of its left side."""
    success: bool | None
    """Whether the comparison held, if the notation is one."""


class _Plan(NamedTuple):
    """Notation as it is thrown: what is totalled and, if it is a comparison, what that is held against."""

    formula: Formula
    roll: Wanted
    comparison: Operation | None = None
    against: Wanted | Value = 0

    def throw(self, roller: Roller) -> RollOutcome:
        total = roller.throw(self.roll)
        if self.comparison is None:
            return RollOutcome(total=as_total(total), success=None)
        against = roller.throw(self.against) if isinstance(self.against, Wanted) else self.against
        return RollOutcome(total=as_total(total), success=bool(self.comparison.apply((total, against))))


def resolve_roll(request: FreeRoll, source: Source) -> Resolution:
    plan, roller = _plan(request.notation, request.dialect), Roller(source)
    outcome = plan.throw(roller)
    source.finish()
    kept = [str(die.shown) for die in roller.rolls[0].dice if die.kept]
    if len(kept) > _DICE_IN_SUMMARY:
        kept[_DICE_IN_SUMMARY:] = ["..."]
    dice = f" ({', '.join(kept)})" if kept else ""
    against = f" against {roller.rolls[1].total}" if len(roller.rolls) > 1 else ""
    return Resolution(
        ruleset=None,
        outcome=outcome,
        summary=f"{plan.formula}: {outcome.total}{dice}{against}{_VERDICTS[outcome.success]}.",
        trace=[],
        rolls=roller.rolls,
        faces=roller.faces,
        changes=[],
        sheets={},
        unspent=[],
    )


def odds_of_roll(request: FreeRoll, patience: Patience | None = None) -> Odds:
    plan = _plan(request.notation, request.dialect)
    effort = _Effort(patience or Patience())
    size = sum(1 for _ in nodes(plan.formula))

    def exactly(budget: Budget) -> tuple[Tally, float]:
        totals = distribution(plan.roll.formula, budget)
        tally: Tally = {"total": gather((as_total(total), chance) for total, chance in totals.items())}
        if plan.comparison:
            others = distribution(plan.comparison.operands[1], budget)
            tally["success"] = combine(plan.comparison, (totals, others), budget)
        return tally, min(math.fsum(chances.values()) for chances in tally.values())

    def once(roller: Roller) -> dict[str, object]:
        outcome = plan.throw(roller)
        effort.work += size + len(roller.faces)
        return {"total": outcome.total} | ({"success": outcome.success} if plan.comparison else {})

    return odds(None, exactly, once, effort)


class _Effort(Patience):
    """Takes fewer samples of a large roll, and the same number on every machine that can keep up."""

    def __init__(self, host: Patience) -> None:
        self.work = 0
        self._host = host

    def for_exact(self) -> bool:
        return self._host.for_exact()

    def for_samples(self) -> bool:
        return self.work < _SAMPLING_WORK and self._host.for_samples()


@lru_cache(maxsize=1024)
def _plan(notation: str, dialect: Dialect | None) -> _Plan:
    try:
        formula = parse(notation, dialect)
    except RefereeError as error:
        raise type(error)(error.detail, at="/notation") from None
    # In avrae a comparison is a number like any other: 1 or 0.
    if not isinstance(formula, Operation) or formula.name not in COMPARISONS or dialect == "avrae":
        return _Plan(formula, Wanted("roll", "the roll", _rounded(formula, dialect)))
    left, right = (_rounded(side, dialect) for side in formula.operands)
    against = Wanted("against", "the number to compare with", right) if dice_in(right) else constant(right)
    return _Plan(formula, Wanted("roll", "the roll", left), Operation(formula.name, (left, right)), against)


def _rounded(formula: Formula, dialect: Dialect | None) -> Formula:
    return formula if dialect in ("roll20", "foundry") else whole(formula, "trunc" if dialect == "avrae" else "floor")
