"""Selling something."""

from typing import Any, Generic

from app.common.models import Large, Name, Positive, Report
from app.engine.action import Call
from app.engine.actors import Acting
from app.engine.table import Table
from app.engine.trust import Trusted, Untrusted
from app.games.common.belongings import sell_for
from app.games.common.custom import C
from app.games.common.support import Support


class Sell(Call, Generic[C]):
    """A character sells something that they have."""

    actor: Acting[C]
    """Who sells."""
    item: Trusted[Name]
    """A name from `status.items`."""
    count: Trusted[Positive] = 1
    """How many. Default: 1."""
    price: Untrusted[Large | None] = None
    """For all of them together. Default: half their list price, rounded down, which is assumed and no game's rule."""


class SellOutcome(Report):
    """The deal."""

    price: int
    """What was paid."""
    money: int
    """What the seller has now."""


def sell(support: Support[C], request: Sell[C], table: Table[C, Any]) -> SellOutcome:
    """Take something off the sheet, and add its price to the money. No dice."""
    actor = table.seat(request.actor)
    support.require_able(actor, calm=True)
    price = sell_for(support.inventory, actor, request.item, request.count, request.price)
    return SellOutcome(price=price, money=support.status(actor).money)
