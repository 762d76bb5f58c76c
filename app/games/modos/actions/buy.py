"""Shopping at list prices."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from app.common.models import Model, Name, Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.references import Flaws, Ref
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.common.belongings import keep, stacks_of, with_spare
from app.games.modos.derived import derive
from app.games.modos.mechanics.ability import require_able
from app.games.modos.mechanics.belongings import INVENTORY, stack_of
from app.games.modos.mechanics.knowledge import knows
from app.games.modos.rules import handles
from app.games.modos.rules.kinds.magic import Power
from app.games.modos.rules.kinds.wares import WARES, Ware
from app.games.modos.rules.names import counted
from app.games.modos.sheet import ModosSeat, ModosSheet, ModosTable


class Purchase(Model):
    """One line of a shopping list."""

    name: Trusted[Annotated[Name, Ref(*WARES)]]
    """A weapon, armor, helmet, shield, item or power."""
    count: Trusted[Annotated[int, Field(strict=True, ge=1, le=100)]] = 1
    """How many."""


class Buy(Call):
    """One character goes shopping."""

    actor: Acting[ModosSheet]
    """Who pays, and gets the goods."""
    items: Trusted[Annotated[tuple[Purchase, ...], Field(max_length=50)]] = ()
    """What they buy."""
    item: Trusted[Annotated[Name, Ref(*WARES)] | None] = None
    """One more thing."""

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if not (self.items or self.item):
            yield ("items",), "Give items or item."


class BuyOutcome(Report):
    """The bill."""

    cost: int
    """The coins paid."""
    coins: int
    """The coins left."""
    encumbered: bool
    """Whether the buyer's load is now too much."""


def buy(request: Buy, table: ModosTable) -> BuyOutcome:
    """Pay list prices for gear, items and powers. What fits an empty hand or slot is equipped. No dice.

    The published game prices nothing, so this takes a ruleset that does, such as `modos-starter`.
    """
    actor, cost = table.seat(request.actor), 0
    require_able(actor)
    for line in (*request.items, *([Purchase(name=request.item)] if request.item else [])):
        ware = table.rules.named(WARES, line.name)
        if not isinstance(ware, Ware) or ware.price is None:
            raise refusal(handles.POSSESSIONS, f"{ware.name} is not for sale in {table.rules.ref}.")
        cost += ware.price * line.count
        actor.note(ware, f"{line.count} x {ware.name}: {counted(ware.price * line.count, 'coin')}")
        _receive(actor, ware, line.count)
    if (left := actor.sheet.coins - cost) < 0:
        raise refusal(handles.POSSESSIONS, f"That costs {counted(cost, 'coin')}, and {actor} has {actor.sheet.coins}.")
    actor.change(handles.POSSESSIONS, f"Pays {cost}: {left} left", coins=left)
    table.say(f"{actor} spends {counted(cost, 'coin')}, and has {left} left.")
    if encumbered := derive(table.rules, actor.sheet).encumbered:
        actor.note(handles.ENCUMBERED, "Is encumbered")
        table.say(f"{actor} is encumbered.")
    return BuyOutcome(cost=cost, coins=left, encumbered=encumbered)


def _receive(seat: ModosSeat, ware: Ware, count: int) -> None:
    if isinstance(ware, Power):
        if count > 1 or knows(seat.sheet, ware):
            raise refusal(ware, f"{ware.name} needs learning only once.")
        seat.change(ware, f"Learns {ware.name}", powers=(*seat.sheet.powers, ware.key))
        return
    stacks, new = stacks_of(INVENTORY, seat), stack_of(seat.table.rules, ware)
    if new is None:
        raise refusal(handles.POSSESSIONS, f"{ware.name} is part of a body, and cannot be bought.")
    if new.fits and not any(one.slot == new.fits[0] for one in stacks):
        stacks, count = [*stacks, replace(new, slot=new.fits[0])], count - 1
    keep(INVENTORY, seat, with_spare(stacks, replace(new, count=count)), new, f"Takes {ware.name}")


ACTION = Action(
    buy,
    rolls=False,
    example={
        "ruleset": "modos-starter",
        "actor": {"name": "Ysolde", "coins": 100},
        "items": [{"name": "shortbow"}, {"name": "healing_draught", "count": 2}],
    },
    timing=between_fights,
)
