"""A roll of any notation, with no game behind it."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from app.common import limits
from app.common.errors import RefereeError
from app.common.models import AnyCase, Model, Report
from app.dice.formula import COMPARISONS, Formula, Operation, Value, constant, dice_in, whole
from app.dice.modifiers import Dialect
from app.dice.notation import parse
from app.dice.roller import Roller, RollSpec, Total, as_total
from app.dice.sources import Source
from app.engine.calls.resolve import Resolution

_DICE_IN_SUMMARY = 30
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


class RollPlan(NamedTuple):
    """Notation as it is thrown: what is totalled and, if it is a comparison, what that is held against."""

    formula: Formula
    roll: RollSpec
    comparison: Operation | None = None
    against: RollSpec | Value = 0

    def throw(self, roller: Roller) -> RollOutcome:
        total = roller.throw(self.roll)
        if self.comparison is None:
            return RollOutcome(total=as_total(total), success=None)
        against = roller.throw(self.against) if isinstance(self.against, RollSpec) else self.against
        return RollOutcome(total=as_total(total), success=bool(self.comparison.apply((total, against))))


def resolve_roll(request: FreeRoll, source: Source) -> Resolution:
    plan, roller = plan_roll(request.notation, request.dialect), Roller(source)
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


@lru_cache(maxsize=1024)
def plan_roll(notation: str, dialect: Dialect | None) -> RollPlan:
    try:
        formula = parse(notation, dialect)
    except RefereeError as error:
        raise type(error)(error.detail, at="/notation") from None
    # In avrae a comparison is a number like any other: 1 or 0.
    if not isinstance(formula, Operation) or formula.name not in COMPARISONS or dialect == "avrae":
        return RollPlan(formula, RollSpec("roll", "the roll", _rounded(formula, dialect)))
    left, right = (_rounded(side, dialect) for side in formula.operands)
    against = RollSpec("against", "the number to compare with", right) if dice_in(right) else constant(right)
    return RollPlan(formula, RollSpec("roll", "the roll", left), Operation(formula.name, (left, right)), against)


def _rounded(formula: Formula, dialect: Dialect | None) -> Formula:
    return formula if dialect in ("roll20", "foundry") else whole(formula, "trunc" if dialect == "avrae" else "floor")
