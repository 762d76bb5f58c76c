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
    actor: str | None = None
    """The request's name for whoever rolls it."""
    fate: bool = False
    """Whether it is a Fate die, whose faces 1, 2 and 3 stand for -1, 0 and +1."""
    because: str | None = None
    """If an earlier die calls for it: why, such as `The 6 exploded.`"""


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


class Unauthenticated(RefereeError):
    """A token is needed, and none that works was sent."""

    code = "unauthenticated"
    status = 401


class Forbidden(RefereeError):
    """The member may not do this."""

    code = "forbidden"
    status = 403


class Conflict(RefereeError):
    """What is stored does not allow it now."""

    code = "conflict"
    status = 409


class UndoBlocked(Conflict):
    """A later event changed the same fields. `event` names it."""

    code = "undo_blocked"

    def __init__(self, detail: str, event: str | None) -> None:
        super().__init__(detail)
        self.event = event


class CampaignFull(Conflict):
    """The campaign holds as many of these as the server allows."""

    code = "campaign_full"


class Stale(RefereeError):
    """`If-Match` names a revision that is no longer current."""

    code = "stale_revision"
    status = 412


class RevisionNeeded(RefereeError):
    """The request needs an `If-Match` header."""

    code = "revision_needed"
    status = 428


class KeyReused(RefereeError):
    """The `Idempotency-Key` was first used with a different request."""

    code = "idempotency_key_reused"


class MoveBlocked(RefereeError):
    """A sheet does not fit the ruleset that it was to move to."""

    code = "move_blocked"


class MalformedBody(RefereeError):
    """The body is not JSON."""

    code = "malformed_body"


class TooLarge(RefereeError):
    """The body is past its limit."""

    code = "body_too_large"
    status = 413


class WrongMediaType(RefereeError):
    """The `Content-Type` is not one that the route reads."""

    code = "unsupported_media_type"
    status = 415


class MethodNotAllowed(RefereeError):
    """The path exists, but not with this method."""

    code = "method_not_allowed"
    status = 405


class RateLimited(RefereeError):
    """The client has made too many requests. See `Retry-After`."""

    code = "rate_limited"
    status = 429


class Unavailable(RefereeError):
    """The database cannot be reached. Stateless calls still work."""

    code = "database_unavailable"
    status = 503


class Busy(RefereeError):
    """Too many odds are being worked out at once. See `Retry-After`."""

    code = "busy"
    status = 503


class Internal(RefereeError):
    """A fault in Referee. Its log has the cause, under the `X-Request-Id` of this response."""

    code = "internal_error"
    status = 500
