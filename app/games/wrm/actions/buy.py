"""Shopping at list prices."""

from typing import Annotated, Any

from pydantic import Field

from app.common.models import Model, Name, Positive, Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.references import Flaws, Ref
from app.engine.rules import Rule
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.wrm.derived import priced, priced_implement
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Armor, Goods, Shield, Weapon
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import GOODS
from app.games.wrm.sheet import Implement, WrmSeat, WrmSheet, WrmTable

_WARES = (*GOODS, "spell")


class Purchase(Model):
    """One line of a shopping list."""

    name: Trusted[Annotated[Name, Ref(*_WARES)]]
    """An item, weapon, suit, shield or spell."""
    count: Trusted[Annotated[int, Field(strict=True, ge=1, le=100)]] = 1
    """How many. Ammunition is counted in bundles."""


class Buy(Call):
    """One character goes shopping."""

    actor: Acting[WrmSheet]
    """Who pays, and gets the goods."""
    items: Trusted[Annotated[tuple[Purchase, ...], Field(max_length=50)]] = ()
    """What they buy."""
    item: Trusted[Annotated[Name, Ref(*_WARES)] | None] = None
    """One more thing, or one bundle of it."""
    implement_level: Trusted[Positive | None] = None
    """Buys an empty implement of this level, and makes a spare of any that they have."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.items or self.item or self.implement_level):
            yield ("items",), "Give items, item or implement_level."


class BuyOutcome(Report):
    """The bill."""

    cost: int
    """The silver paid."""
    silver: int
    """The silver left."""


def buy(request: Buy, table: WrmTable) -> BuyOutcome:
    """Pay list prices for gear, arms and spells. A new suit or shield is put on, and the old one goes into `gear`."""
    actor, bill = table.seat(request.actor), []
    require_able(actor, calm=True)
    for purchase in (*request.items, *([Purchase(name=request.item)] if request.item else [])):
        rule = table.rules.named(_WARES, purchase.name)
        bill.append(priced(table.rules, rule, purchase.count * (rule.bundle if isinstance(rule, Goods) else 1)))
        _receive(actor, rule, bill[-1].number)
    if request.implement_level:
        bill.append(priced_implement(table.rules, request.implement_level))
        spares = tuple(filter(None, (*actor.sheet.spare_implements, actor.sheet.implement)))
        new = Implement(level=request.implement_level)
        actor.change(bill[-1].rule, "Takes a new implement", implement=new, spare_implements=spares)
    for rule, number, price in bill:
        if price is None:
            raise refusal(handles.MONEY, f"{rule.name}: that is not for sale.")
        actor.note(rule, f"{number} x {rule.name}: {price} SP")
    cost = sum(line.price or 0 for line in bill)
    if (left := actor.sheet.silver - cost) < 0:
        raise refusal(handles.MONEY, f"That costs {cost} SP, and {actor} has {actor.sheet.silver}.")
    actor.change(handles.MONEY, f"Pays {cost} SP: {left} left", silver=left)
    table.say(f"{actor} spends {cost} SP, and has {left} left.")
    return BuyOutcome(cost=cost, silver=left)


def _receive(seat: WrmSeat, rule: Rule, number: int) -> None:
    sheet, gear = seat.sheet, dict(seat.sheet.gear)
    if isinstance(rule, Spell):
        if number > 1 or rule.key in sheet.spells:
            raise refusal(rule, f"{rule.name} needs copying only once.")
        seat.change(rule, f"Copies {rule.name}", spells=(*sheet.spells, rule.key))
    elif isinstance(rule, Weapon) and rule.bundle == 1:
        seat.change(rule, f"Takes {rule.name}", weapons=sheet.weapons + (rule.key,) * number)
    elif isinstance(rule, Armor | Shield):
        for name, spare in ((getattr(sheet, rule.kind), 1), (rule.key, number - 1)):
            if name and spare:
                gear[name] = gear.get(name, 0) + spare
        fitted = sheet.armor_fitted or isinstance(rule, Armor)
        seat.change(rule, f"Puts on {rule.name}", gear=gear, armor_fitted=fitted, **{rule.kind: rule.key})
    else:
        seat.change(rule, f"Packs {rule.name}", gear=gear | {rule.key: gear.get(rule.key, 0) + number})


ACTION = Action(
    buy,
    example={
        "actor": {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}},
        "items": [{"name": "bow"}, {"name": "arrows", "count": 2}],
    },
    rolls=False,
    timing=between_fights,
)
