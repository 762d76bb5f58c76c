"""Buying and selling in a settlement."""

from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from app.common.models import Count, Large, Name, Report
from app.engine.action import Action, Call, Public
from app.engine.actors import Acting
from app.engine.mechanics.spends import refuse_unaffordable
from app.engine.references import Ref
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted, Untrusted
from app.games.common.belongings import put, sell_for
from app.games.quest.mechanics.ability import require_able
from app.games.quest.mechanics.belongings import GOODS, INVENTORY, stack_of
from app.games.quest.mechanics.checks import roll
from app.games.quest.mechanics.creature import Circumstances, Creature
from app.games.quest.mechanics.dice import d6s
from app.games.quest.mechanics.gold import discard_excess_gold, pay
from app.games.quest.mechanics.limited import refuse_if_used_up
from app.games.quest.mechanics.settlements import settlement_of
from app.games.quest.mechanics.spends import PURSES
from app.games.quest.mechanics.tables import Attempt
from app.games.quest.mechanics.triggers import triggered
from app.games.quest.rules import handles
from app.games.quest.rules.kinds.gear import Armor, Supply, Weapon
from app.games.quest.sheet import QuestSheet, QuestTable
from app.games.quest.traits import gear_tags

Goods = Weapon | Armor | Supply


class Trade(Call):
    """One purchase or sale. Give `item`, `price` or both."""

    actor: Acting[QuestSheet]
    """The customer."""
    item: Trusted[Annotated[Name, Ref(*GOODS)] | None] = None
    """What is bought or sold, if the ruleset has it. A weapon or armor is stowed, and not put on."""
    price: Untrusted[Large | None] = None
    """In gold. Default: the item's, or for a sale half of that, which is assumed."""
    stock: Untrusted[Count | None] = None
    """The item's stock number. Default: the ruleset's, or else it is in stock."""
    stock_dice: Untrusted[Annotated[int, Field(strict=True, ge=1, le=20)] | None] = None
    """How many dice the settlement rolls for stock. Default: those of the actor's, or else 2."""
    haggle: Trusted[StrictBool | None] = None
    """Whether to try for a discount. Default: whenever the customer can."""
    selling: Trusted[StrictBool] = False
    """The customer receives `price`, for a sale or a reward. Nothing is rolled."""
    circumstances: Untrusted[Circumstances] = ()
    """Stated facts, such as `special_location`."""

    @model_validator(mode="after")
    def _is_one_deal(self) -> Self:
        if self.price is None and self.item is None:
            raise ValueError("Give an item, a price or both")
        if self.selling and (self.haggle or self.stock is not None):
            raise ValueError("A sale takes only a price and an item")
        if self.stock_dice and self.stock is None:
            raise ValueError("'stock_dice' goes with stock")
        return self


class TradeOutcome(Report):
    """How the deal went."""

    success: Public[bool]
    """Whether gold changed hands: the item was in stock, and the customer could pay."""
    in_stock: bool
    """Whether the shop had it."""
    total: int | None
    """The stock roll, if there was one."""
    discount_percent: int
    """What haggling won."""
    discount: int
    """The same in gold."""
    cost: int
    """The price after any discount."""


def trade(request: Trade, table: QuestTable) -> TradeOutcome:
    """Look for an item, haggle and pay; or take payment. Dice: the stock dice, then the haggling roll."""
    actor = Creature(table.seat(request.actor), request.circumstances)
    item = table.rules.find(GOODS, request.item) if request.item else None
    assert item is None or isinstance(item, Goods)
    require_able(actor, "trade", calm=True)
    actor.refuse_if_out_of_place("trade here")
    if item and request.selling:
        price = sell_for(INVENTORY, actor.seat, item.key, 1, request.price)
        return TradeOutcome(success=True, in_stock=True, total=None, discount_percent=0, discount=0, cost=price)
    price = _price(actor, item, request.price)
    refuse_unaffordable(table, PURSES)
    actor.note_circumstances()
    if request.selling:
        actor.seat.change(handles.GOLD, f"Receives {price} gold", gold=actor.sheet.gold + price)
        discard_excess_gold(actor)
        table.say(f"{actor} receives {price} gold.")
        return TradeOutcome(success=True, in_stock=True, total=None, discount_percent=0, discount=0, cost=price)

    actor.refuse_if_forbidden("stock", "go shopping")
    haggling = _haggling(actor, request.haggle)
    stock = _stock_number(actor, item) if request.stock is None else request.stock
    total = None if stock is None else _roll_stock(actor, request.stock_dice, stock)
    what = f"the {item.name}" if item else "the item"
    if total is not None and total < (stock or 0):
        table.say(f"{actor} cannot find {what} in stock.")
        return TradeOutcome(success=False, in_stock=False, total=total, discount_percent=0, discount=0, cost=price)
    percent = min(100, max((attempt.roll().value or 0 for attempt in haggling), default=0))
    cost = price - (discount := price * percent // 100)
    if success := cost <= actor.sheet.gold:
        pay(actor, cost, handles.GOLD)
        if item:
            put(INVENTORY, actor.seat, stack_of(table.rules, item))
    else:
        actor.seat.note(handles.GOLD, f"Has {actor.sheet.gold} gold, and needs {cost}")
    off = f", {percent}% off" if percent else ""
    table.say(f"{actor} {'buys' if success else 'cannot afford'} {what} at {cost} gold{off}.")
    return TradeOutcome(
        success=success, in_stock=True, total=total, discount_percent=percent, discount=discount, cost=cost
    )


def _price(actor: Creature, item: Goods | None, given: int | None) -> int:
    if isinstance(item, Weapon | Armor) and "foreign" in gear_tags(item, actor.traits.build):
        raise refusal(handles.EQUIPMENT, f"The {item.name} is not sold to the race of {actor}.")
    if given is not None or item is None:
        return given or 0
    if item.gold is None:
        raise refusal(item, f"The ruleset has no price for the {item.name}: give one.")
    actor.seat.note(item, f"{item.name}: {item.gold} gold")
    return item.gold


def _haggling(actor: Creature, wanted: bool | None) -> list[Attempt]:
    attempts = [] if wanted is False else triggered(actor, "haggling")
    if wanted and not attempts:
        for rule, _ in actor.traits.features:
            if any(one.trigger == "haggling" for one in rule.tables):
                refuse_if_used_up(actor, rule)
        raise refusal(handles.GOLD, f"{actor} has no skill to haggle with.")
    return attempts


def _stock_number(actor: Creature, item: Goods | None) -> int | None:
    if item and item.stock is not None and not actor.sheet.settlement:
        raise refusal(item, f"The {item.name} is rare, and is found only in a settlement. Visit one first.")
    return item.stock if item else None


def _roll_stock(actor: Creature, dice: int | None, needed: int) -> int:
    rule = actor.table.rule(handles.STOCK)
    if not dice and (settlement := settlement_of(actor)):
        actor.seat.note(settlement, f"{settlement.name}: stock dice, {(dice := settlement.stock_dice)}")
    total = roll(actor, d6s(dice or rule.stock_dice), "stock", actor.adjust(0, "stock")).total
    actor.seat.note(rule, f"{total} against stock number {needed}")
    return total


ACTION = Action(
    trade,
    example={
        "actor": {"skills": ["trader"], "stats": {"willpower": 3, "intelligence": 5}},
        "item": "broadsword",
        "stock": 7,
    },
    timing=between_fights,
)
