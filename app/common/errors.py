"""Everything that a caller can be told went wrong. Each `code` is permanent."""

from collections.abc import Iterable
from typing import ClassVar

from app.common.models import Report


class Fault(Report):
    """One thing wrong with what was sent."""

    pointer: str
    """Where, as a JSON Pointer into the body."""
    detail: str
    """What is wrong there."""
    line: int | None = None
    """The line, when the body was YAML."""


class NextDie(Report):
    """The die to roll next."""

    sides: int
    """How many sides it has."""
    purpose: str
    """What it is rolled for."""
    roll: str
    """The id of the roll it belongs to."""


class RefereeError(Exception):
    code: ClassVar[str]
    status: ClassVar[int] = 422

    def __init__(
        self, detail: str, *, at: str | None = None, errors: Iterable[Fault] = (), rule: str | None = None
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.errors = list(errors) if at is None else [Fault(pointer=at, detail=detail)]
        self.rule = rule


class Invalid(RefereeError):
    """The request is malformed: a field is missing, unknown, mistyped or out of range."""

    code = "invalid_request"


class UnknownName(RefereeError):
    """A name is not in the ruleset."""

    code = "unknown_name"


class Refused(RefereeError):
    """The rules forbid the move, or the ruleset lacks the rule for it. `rule` names the rule."""

    code = "rule_refused"


class InvalidNotation(RefereeError):
    """Dice notation cannot be read, or can be read in two ways."""

    code = "invalid_notation"


class InvalidDice(RefereeError):
    """A supplied face is not on its die, or faces were left over."""

    code = "invalid_dice"


class DiceNeeded(RefereeError):
    """The supplied faces ran out. `next_die` says what to roll."""

    code = "dice_needed"

    def __init__(self, next_die: NextDie) -> None:
        super().__init__(f"Roll a d{next_die.sides} for {next_die.purpose} and add its face to dice.faces.")
        self.next_die = next_die


class LimitExceeded(RefereeError):
    """The request is past a stated limit."""

    code = "limit_exceeded"


class InvalidRuleset(RefereeError):
    """A ruleset has errors. `errors` lists them all."""

    code = "invalid_ruleset"


class NotFound(RefereeError):
    """There is no such thing, or it is not the caller's to see."""

    code = "not_found"
    status = 404
