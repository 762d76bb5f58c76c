"""A potion, or HP from the GM."""

from typing import Any

from app.engine.action import Action, Call
from app.engine.actors import Acting, Actor, Part, Targeted
from app.engine.references import Flaws
from app.engine.ruleset import Ruleset
from app.engine.table import refusal
from app.engine.trust import Trusted, Untrusted
from app.games.common.forms import Healing, healing_of
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.healing import RecoveryOutcome, refuse_if_past_healing, restore_hp, restore_mana
from app.games.wrm.mechanics.spends import roll
from app.games.wrm.mechanics.turns import as_the_turns_deed
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Item
from app.games.wrm.rules.names import ItemName
from app.games.wrm.sheet import WrmSeat, WrmSheet, WrmTable


class Heal(Call):
    """A potion is drunk, or the GM gives HP back. Give an `item` or an `amount`."""

    target: Targeted[WrmSheet]
    """Who recovers."""
    item: Trusted[ItemName | None] = None
    """A potion in the `gear` of the healer, or with no healer of the target. It is used up."""
    healer: Acting[WrmSheet] | None = None
    """Whoever gives the potion, if the target does not drink their own."""
    amount: Untrusted[Healing | None] = None
    """HP that the GM restores: a number, or dice such as `1d8`."""

    def part_of(self, role: str, actor: Actor[Any]) -> Part:
        return Part.ACTS if self.item and not self.healer else actor.part

    def flaws(self, ruleset: Ruleset[Any]) -> Flaws:
        if (self.item is None) == (self.amount is None):
            yield ("item",), "Give either an item or an amount."
        elif self.healer and not self.item:
            yield ("healer",), "A healer needs an item. Healing magic is the `cast` action."


def heal(request: Heal, table: WrmTable) -> RecoveryOutcome:
    """Use up a potion, or restore some HP. Dice: the amount, or the potion's HP and then its mana. None explode."""
    target, outcome = table.seat(request.target), RecoveryOutcome(healed=0, mana=0)
    item = table.rules.get(Item, request.item) if request.item else None
    if item is None or item.heals:
        refuse_if_past_healing(target)
    if item is None:
        outcome.healed = restore_hp(target, healing_of(table, request.amount or 0))
    else:
        giver = table.seat(request.healer) if request.healer else target
        require_able(giver, calm=giver is not target)
        _use_up(giver, item)
        if item.heals:
            outcome.healed = restore_hp(target, roll(giver, item.heals, "healing"))
        if item.restores_mana:
            outcome.mana = restore_mana(target, roll(giver, item.restores_mana, "mana"), item)
    table.say(f"{target} regains {outcome.healed} HP and {outcome.mana} mana.")
    return outcome


def _use_up(giver: WrmSeat, item: Item) -> None:
    gear = giver.sheet.gear
    if not (item.heals or item.restores_mana):
        raise refusal(handles.HEALING, f"{item.name} restores nothing.")
    if not gear.get(item.key):
        raise refusal(item, f"{giver} has no {item.name} in `gear`.")
    giver.change(item, f"Uses up one {item.name}", gear=gear | {item.key: gear[item.key] - 1})


ACTION = Action(
    heal,
    example={
        "target": {
            "name": "Mira",
            "attributes": {"warrior": 4, "rogue": 3, "mage": 3},
            "hp": 3,
            "mana": 1,
            "gear": {"healing_potion": 2},
        },
        "item": "healing_potion",
    },
    timing=as_the_turns_deed,
)
