"""A roll of any notation, with no game behind it."""

import math
from typing import Annotated

from pydantic import Field

from app.common import limits
from app.common.errors import RefereeError
from app.common.models import AnyCase, Model, Report
from app.dice.budget import Budget
from app.dice.distribution import distribution, gather
from app.dice.formula import COMPARISONS, Formula, Operation, Value
from app.dice.modifiers import Dialect
from app.dice.notation import parse
from app.dice.roller import Roller, Total, Wanted, as_total
from app.dice.sources import Source
from app.engine.odds import Odds, Patience, Tally, odds
from app.engine.resolve import Resolution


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


def resolve_roll(request: FreeRoll, source: Source) -> Resolution:
    roller = Roller(source)
    outcome = _throw(request, roller)
    source.finish()
    shown = ", ".join(str(die.value) for roll in roller.rolls for die in roll.dice[:30] if die.kept)
    more = "..." if any(len(roll.dice) > 30 for roll in roller.rolls) else ""
    verdict = {None: "", True: ", a success", False: ", a failure"}[outcome.success]
    dice = f" ({shown}{more})" if shown else ""
    return Resolution(
        ruleset=None,
        outcome=outcome,
        summary=f"{_formula(request)}: {outcome.total}{dice}{verdict}.",
        trace=[],
        rolls=roller.rolls,
        faces=roller.faces,
        changes=[],
        sheets={},
        unspent=[],
    )


def odds_of_roll(request: FreeRoll, patience: Patience | None = None) -> Odds:
    left, sign, right = _sides(request)

    def exactly(budget: Budget) -> tuple[Tally, float]:
        totals = distribution(left, budget)
        tally: Tally = {"total": gather((as_total(total), chance) for total, chance in totals.items())}
        if right:
            others = distribution(right, budget)
            budget.spend(len(totals) * len(others) * 3)
            pairs = ((COMPARISONS[sign](a, b), p * q) for a, p in totals.items() for b, q in others.items())
            tally["success"] = gather(pairs)
        return tally, min(math.fsum(chances.values()) for chances in tally.values())

    def once(roller: Roller) -> dict[str, object]:
        outcome = _throw(request, roller)
        return {"total": outcome.total} | ({"success": outcome.success} if right else {})

    return odds(None, exactly, once, patience)


def _throw(request: FreeRoll, roller: Roller) -> RollOutcome:
    left, sign, right = _sides(request)
    total: Value = roller.throw(Wanted("roll", "the roll", left))
    if right is None:
        return RollOutcome(total=as_total(total), success=None)
    against = roller.throw(Wanted("against", "the number to compare with", right))
    return RollOutcome(total=as_total(total), success=COMPARISONS[sign](total, against))


def _sides(request: FreeRoll) -> tuple[Formula, str, Formula | None]:
    """What is totalled and, if the notation is a comparison, its sign and other side."""
    formula = _formula(request)
    # In avrae a comparison is a number like any other: 1 or 0.
    if isinstance(formula, Operation) and formula.name in COMPARISONS and request.dialect != "avrae":
        left, right = formula.operands
        return _rounded(left, request.dialect), formula.name, _rounded(right, request.dialect)
    return _rounded(formula, request.dialect), "", None


def _rounded(formula: Formula, dialect: Dialect | None) -> Formula:
    if dialect in ("roll20", "foundry") or not _may_be_fraction(formula):
        return formula
    return Operation("trunc" if dialect == "avrae" else "floor", (formula,))


def _may_be_fraction(formula: Formula) -> bool:
    if not isinstance(formula, Operation) or formula.name in ("floor", "ceil", "round", "trunc", "//"):
        return False
    return formula.name == "/" or any(map(_may_be_fraction, formula.operands))


def _formula(request: FreeRoll) -> Formula:
    try:
        return parse(request.notation, request.dialect)
    except RefereeError as error:
        raise type(error)(error.detail, at="/notation") from None
