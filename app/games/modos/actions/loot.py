"""Finding coins."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Targeted
from app.engine.fields import Notation
from app.engine.trust import Untrusted
from app.games.modos.mechanics.ability import require_able
from app.games.modos.mechanics.dice import extra_dice
from app.games.modos.rules import handles
from app.games.modos.sheet import ModosSheet, ModosTable
from app.games.modos.traits import traits


class Loot(Call):
    """The GM awards a character some coins."""

    actor: Targeted[ModosSheet]
    """Who finds them, and must be able to act."""
    coins: Untrusted[Notation]
    """A number or dice, such as `20` or `3d6`."""


class LootOutcome(Report):
    """What was found."""

    coins: int
    """With any that a perk adds."""


def loot(request: Loot, table: ModosTable) -> LootOutcome:
    """Add coins to a sheet, with those that a perk such as Trader brings. Dice: the coins, then each perk's."""
    actor = table.seat(request.actor)
    require_able(actor)
    own, coins = traits(actor), table.roll(request.coins, "coins")
    coins += extra_dice(actor, own, "coins", (), "extra coins")
    coins = max(0, own.adjust(coins, "coins", note=actor.note))
    actor.change(handles.POSSESSIONS, f"Coins {coins:+}", coins=actor.sheet.coins + coins)
    table.say(f"Coins found by {actor}: {coins}.")
    return LootOutcome(coins=coins)


ACTION = Action(loot, example={"actor": {"name": "Cassia", "perks": ["trader"]}, "coins": "3d6"})
