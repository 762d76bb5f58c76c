"""Loading a weapon again."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.mechanics.turns import as_the_turns_deed
from app.games.wrm.rules import handles
from app.games.wrm.rules.kinds.gear import Weapon
from app.games.wrm.rules.names import WeaponName
from app.games.wrm.sheet import WrmSheet, WrmTable


class Reload(Call):
    """One character loads a weapon."""

    actor: Acting[WrmSheet]
    """Who loads it."""
    weapon: Trusted[WeaponName]
    """One of the sheet's `unloaded` weapons."""


class ReloadOutcome(Report):
    """What loading took."""

    rounds: int
    """The rounds spent on it, in place of attacking."""


def reload(request: Reload, table: WrmTable) -> ReloadOutcome:
    """Load a crossbow or firearm that has been fired."""
    actor, weapon = table.seat(request.actor), table.rules.get(Weapon, request.weapon)
    own, unloaded = require_able(actor), list(actor.sheet.unloaded)
    own.refuse_if_forbidden("reload", "reloading", {f"weapon:{weapon.key}"})
    if weapon.key not in unloaded:
        raise refusal(handles.RELOAD, f"{actor} has no unloaded {weapon.name}.")
    unloaded.remove(weapon.key)
    actor.change(handles.RELOAD, f"Rounds to load {weapon.name}: {weapon.reload_rounds}", unloaded=tuple(unloaded))
    table.say(f"{actor} reloads: {weapon.name}.")
    return ReloadOutcome(rounds=weapon.reload_rounds)


ACTION = Action(
    reload,
    example={
        "actor": {
            "name": "Borin",
            "race": "dwarf",
            "attributes": {"warrior": 5, "rogue": 3, "mage": 2},
            "skills": ["swords"],
            "unloaded": ["crossbow"],
        },
        "weapon": "crossbow",
    },
    rolls=False,
    timing=as_the_turns_deed,
)
