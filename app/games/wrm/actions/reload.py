"""Loading a weapon again."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.games.wrm.actions.examples import DWARF
from app.games.wrm.character.sheet import WrmSheet, WrmTable
from app.games.wrm.mechanics.conditions import ready
from app.games.wrm.rules.equipment import Weapon
from app.games.wrm.rules.names import WeaponName
from app.games.wrm.rules.procedures import RELOAD


class Reload(Call):
    """One character loads a weapon."""

    actor: Acting[WrmSheet]
    """Who loads it."""
    weapon: WeaponName
    """One of the sheet's `unloaded` weapons."""


class ReloadOutcome(Report):
    """What loading took."""

    rounds: int
    """The rounds spent on it, in place of attacking."""


def reload(request: Reload, table: WrmTable) -> ReloadOutcome:
    """Load a crossbow or firearm that has been fired."""
    actor, weapon = table.seat(request.actor), table.rules.get(Weapon, request.weapon)
    own, unloaded = ready(actor), list(actor.sheet.unloaded)
    own.effects.refuse_if_forbidden("reload", own.tags | {f"weapon:{weapon.key}"}, "reloading")
    if weapon.key not in unloaded:
        raise refusal(RELOAD, f"{actor} has no unloaded {weapon.name}.")
    unloaded.remove(weapon.key)
    actor.change(RELOAD, f"Rounds to load {weapon.name}: {weapon.reload_rounds}", unloaded=tuple(unloaded))
    table.say(f"{actor} reloads: {weapon.name}.")
    return ReloadOutcome(rounds=weapon.reload_rounds)


ACTION = Action(reload, example={"actor": DWARF | {"unloaded": ["crossbow"]}, "weapon": "crossbow"}, rolls=False)
