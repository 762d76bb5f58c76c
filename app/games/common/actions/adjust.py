"""Harm and healing by the GM's word."""

from typing import Annotated, Any, Generic

from pydantic import Field

from app.common import limits
from app.common.errors import UnknownName
from app.common.models import Name, Report, Signed
from app.common.names import hint, loosely
from app.dice.formula import Formula, Operation, is_never_negative
from app.engine.action import Call, Public, Secret
from app.engine.actors import Acting
from app.engine.fields import DiceText
from app.engine.references import Flaws
from app.engine.status import HEALTH, CharacterStatus, StatusPool
from app.engine.table import Seat, Table
from app.engine.trust import Trusted
from app.games.common.custom import C
from app.games.common.support import Support


class Adjust(Call, Generic[C]):
    """Some characters lose from a pool, or get some of it back."""

    targets: Annotated[tuple[Acting[C], ...], Field(min_length=1, max_length=limits.ACTORS_PER_CALL)]
    """Whose pool it is. A player can commit this for their own characters."""
    amount: Trusted[Signed | DiceText]
    """A number or dice: `-3`, `-2d6`, `1d8+2`. Negative harms, and positive restores."""
    pool: Trusted[Name] = HEALTH
    """The id or the name of one of `status.pools`. Default: `health`."""
    reason: Trusted[Name | None] = None
    """Why, for the trace and the summary."""


class AdjustedTarget(Report):
    """What it did to one character."""

    actor: str
    """The request's name for them."""
    amount: int
    """The number, or what the dice came to."""
    change: Secret[int]
    """How far the pool moved, within its bounds."""
    current: Secret[int]
    """What the pool has left."""
    down: Secret[bool]
    """Whether they are down now."""


class AdjustOutcome(Report):
    """What it did."""

    amount: Public[int]
    """The amounts of all the targets together."""
    change: Secret[int]
    """How far all their pools moved."""
    down: Secret[bool]
    """Whether any of them is down now."""
    targets: list[AdjustedTarget]
    """One for each character."""


def adjust(support: Support[C], request: Adjust[C], table: Table[C, Any]) -> AdjustOutcome:
    """Harm or restore a pool, with no armour and the game's own consequences. Dice: the amount, for each target."""
    pools, seats = support.pools, table.seats_of(request.targets)
    before = [_pool(support.status(seat), request.pool, seat) for seat in seats]
    for seat, pool in zip(seats, before, strict=True):
        pools.require(seat, pool.id)
    why = f" ({request.reason})" if request.reason else ""
    adjusted, changes = [], []
    for seat, pool in zip(seats, before, strict=True):
        amount = request.amount if isinstance(request.amount, int) else seat.roll(request.amount, "amount")
        seat.note(pools.rule, f"{pool.name} {amount:+}{why}")
        told = len(table.said)
        if amount < 0:
            pools.harm(seat, pool.id, -amount)
        elif amount > 0:
            pools.restore(seat, pool.id, amount)
        status = support.status(seat)
        now = _pool(status, pool.id, seat)
        fallen = ", and down" if status.down else ""
        table.said.insert(told, f"{seat}: {pool.name} {amount:+}{why}, now {now.current} of {now.max}{fallen}.")
        changes.append(now.current - pool.current)
        adjusted.append(
            AdjustedTarget(actor=seat.role, amount=amount, change=changes[-1], current=now.current, down=status.down)
        )
    return AdjustOutcome(
        amount=sum(one.amount for one in adjusted),
        change=sum(changes),
        down=any(one.down for one in adjusted),
        targets=adjusted,
    )


def _pool(status: CharacterStatus, name: str, seat: Seat[C]) -> StatusPool:
    for pool in status.pools:
        if loosely(name) in (loosely(pool.id), loosely(pool.name)):
            return pool
    raise UnknownName(f"{seat} has no pool '{name}'.{hint(name, (pool.id for pool in status.pools))}", at="/pool")


def favours(request: Adjust[C], table: Table[C, Any]) -> Flaws:
    amount = request.amount
    if amount > 0 if isinstance(amount, int) else _sign(amount) != -1:
        yield ("amount",), "Only the GM restores a pool this way."


def _sign(formula: Formula) -> int:
    """1 or -1 if it can never have the other sign, as far as its form shows. Otherwise 0."""
    if not isinstance(formula, Operation):
        return int(is_never_negative(formula))
    signs = [_sign(one) for one in formula.operands]
    if formula.name in ("neg", "-"):
        signs[-1] *= -1
    return signs[0] if formula.name in ("neg", "-", "+") and len(set(signs)) == 1 else 0
