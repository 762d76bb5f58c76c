"""A roll of any notation, with no game behind it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from pydantic import Field

from app.common import limits
from app.common.errors import RefereeError
from app.common.models import AnyCase, Model, Name, Report
from app.dice.dialects import Dialect
from app.dice.formula import COMPARISONS, Formula, Number, Operation, Value, constant, dice_in, nodes, whole
from app.dice.message import Message, read_message
from app.dice.roller import Roll, Roller, RollSpec, Total, as_total
from app.dice.sources import Source
from app.engine.calls.resolve import Resolution
from app.engine.calls.roll_actor import ROLE, ActorName, RollActor, Stats, stat_named

_DICE_IN_SUMMARY = 30
_VERDICTS = {None: "", True: ", a success", False: ", a failure"}


class FreeRoll(Model):
    """Dice notation to roll."""

    notation: Annotated[str, Field(json_schema_extra={"maxLength": limits.NOTATION_LENGTH})]
    """Such as `4d6kh3+2`, `1d20+5 >= 15` or, with an `actor`, `1d20+@dexterity`."""
    dialect: Annotated[Dialect, AnyCase] | None = None
    """Whose reading to use. Without one, text that they read differently is refused. `chat` reads what people type
    at a bot, such as `2x 1d20+5 adv stealth`."""
    actor: ActorName | None = None
    """Whose `status.stats` the notation may use: a stored character (`chr_...`, `name:Grom` or `me`), a stat line
    (`npc:bandit`) or, in a batch, an earlier call's actor (`call:0.target`)."""
    ruleset: Name | None = None
    """With a stat line as the `actor`, the ruleset that has it."""


class RollOutcome(Report):
    """What the dice came to."""

    total: Total
    """Rounded down, unless the dialect keeps fractions. With a comparison, the total of its left side. With repeats,
    the first one's."""
    success: bool | None
    """Whether the comparison held, if the notation is one. With repeats, for the first."""
    totals: list[Total]
    """One for each repeat, and just one if there is no repeat."""
    comment: str | None
    """The words after the notation, in a dialect that allows them."""
    notes: list[str]
    """Other readings that the text has, each with its spelling."""


class RollPlan(NamedTuple):
    """Notation as it is thrown: what is totalled and, if it is a comparison, what that is held against."""

    message: Message
    roll: RollSpec
    comparison: Operation | None = None
    against: RollSpec | Value = 0

    def throw(self, roller: Roller) -> tuple[Total, bool | None]:
        """The total, and whether it succeeds."""
        total = roller.throw(self.roll)
        if self.comparison is None:
            return roller.rolls[-1].total, None
        against = roller.throw(self.against) if isinstance(self.against, RollSpec) else self.against
        return as_total(total), bool(self.comparison.apply((total, against)))

    def numbered(self, repeat: int) -> "RollPlan":
        """For a later repeat, whose rolls need ids of their own."""

        def renamed(spec: RollSpec) -> RollSpec:
            return spec._replace(id=f"{spec.id}.{repeat}", purpose=f"{spec.purpose} ({repeat})")

        against = renamed(self.against) if isinstance(self.against, RollSpec) else self.against
        return self._replace(roll=renamed(self.roll), against=against)


def resolve_roll(request: FreeRoll, source: Source, actor: RollActor | None = None) -> Resolution:
    plan, roller = plan_roll(request, actor), Roller(source)
    formula, repeats, comment, notes = plan.message
    total, success = plan.throw(roller)
    totals, told, each = [total], _told(roller.rolls, success), len(roller.rolls)
    for repeat in range(2, repeats + 1):
        again, verdict = plan.numbered(repeat).throw(roller)
        totals.append(again)
        told += f"; {_told(roller.rolls[-each:], verdict)}"
    source.finish()
    who, why = f"{actor.name} rolls " if actor else "", f" ({comment})" if comment else ""
    return Resolution(
        ruleset=actor.ruleset if actor else None,
        outcome=RollOutcome(total=total, success=success, totals=totals, comment=comment, notes=list(notes)),
        summary=f"{who}{formula.text}{why}: {told}.",
        trace=[],
        rolls=roller.rolls,
        faces=roller.faces,
        changes=[],
        sheets={},
        unspent=[],
    )


def _told(rolls: Sequence[Roll], success: bool | None) -> str:
    kept = [str(die.shown) for die in rolls[0].dice if die.kept]
    if len(kept) > _DICE_IN_SUMMARY:
        kept[_DICE_IN_SUMMARY:] = ["..."]
    dice = f" ({', '.join(kept)})" if kept else ""
    against = f" against {rolls[1].total}" if len(rolls) > 1 else ""
    return f"{rolls[0].total}{dice}{against}{_VERDICTS[success]}"


def plan_roll(request: FreeRoll, actor: RollActor | None) -> RollPlan:
    return _planned(request.notation, request.dialect, *((actor.stats, actor.name) if actor else ()))


@lru_cache(maxsize=1024)
def _planned(notation: str, dialect: Dialect | None, stats: Stats | None = None, who: str = "") -> RollPlan:
    """`stats` is None if the roll has no actor."""
    try:
        message = read_message(notation, dialect, None if stats is None else partial(stat_named, who, stats))
    except RefereeError as error:
        raise type(error)(error.detail, at="/notation") from None
    formula, role = message.formula, None if stats is None else ROLE
    # In avrae a comparison is a number like any other: 1 or 0.
    if not isinstance(formula, Operation) or formula.name not in COMPARISONS or dialect == "avrae":
        return RollPlan(message, RollSpec("roll", "the roll", _rounded(formula, dialect), actor=role))
    left, right = (_rounded(side, dialect) for side in formula.operands)
    if not dice_in(right) and _has_decimal(right):  # or 10 would pass for 10.5 or more
        right = formula.operands[1]
    against = (
        RollSpec("against", "the number to compare with", right, actor=role) if dice_in(right) else constant(right)
    )
    return RollPlan(
        message, RollSpec("roll", "the roll", left, actor=role), Operation(formula.name, (left, right)), against
    )


def _has_decimal(formula: Formula) -> bool:
    return any(isinstance(node, Number) and not isinstance(node.value, int) for node in nodes(formula))


def _rounded(formula: Formula, dialect: Dialect | None) -> Formula:
    return formula if dialect in ("roll20", "foundry") else whole(formula, "trunc" if dialect == "avrae" else "floor")
