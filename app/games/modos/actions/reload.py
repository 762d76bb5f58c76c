"""Reloading a weapon that has been fired."""

from pydantic import StrictBool

from app.common.models import Name, Positive, Report
from app.common.names import by_name
from app.engine.action import Action
from app.engine.actors import Acting
from app.engine.mechanics.conditions import impose, lift
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.modos.conditions import Unloaded
from app.games.modos.mechanics.checks import Effort
from app.games.modos.mechanics.requests import Deed
from app.games.modos.mechanics.scene import Scene
from app.games.modos.mechanics.turns import as_an_action
from app.games.modos.rules import handles
from app.games.modos.rules.names import counted
from app.games.modos.sheet import ModosSheet, ModosTable


class Reload(Deed):
    """A character works on reloading."""

    actor: Acting[ModosSheet]
    """Who reloads."""
    weapon: Trusted[Name | None] = None
    """The weapon's name. Default: the first that is unloaded."""
    actions: Trusted[Positive | None] = None
    """The most actions to spend. Default: as many as it takes, or as the actor has."""
    combat: Trusted[StrictBool] = True
    """False counts no actions."""


class ReloadOutcome(Report):
    """How far the reloading got."""

    loaded: bool
    """Whether the weapon can be fired."""
    actions_needed: int
    """To finish."""


def reload(request: Reload, table: ModosTable) -> ReloadOutcome:
    """Spend Physical actions on reloading, which can span rounds. No dice."""
    scene, actor = Scene(table, combat=request.combat, override=request.override), table.seat(request.actor)
    listed = table.rules.find(("weapon",), request.weapon or "")
    name = listed.name if listed else request.weapon
    unloaded = actor.sheet.under(Unloaded)
    empty = by_name(name, unloaded, lambda one: one.weapon) if name else next(iter(unloaded), None)
    if empty is None:
        raise refusal(handles.WEAPON, f"{actor} has no unloaded {name or 'weapon'}.")
    effort = Effort(scene, actor, "physical")
    effort.require()
    spent = min(empty.actions, request.actions or empty.actions, effort.actions if request.combat else empty.actions)
    effort.act(spent)
    left = empty.actions - spent
    state = f"needs {counted(left, 'more action')}" if left else "is loaded"
    if left:
        impose(actor, empty.but(actions=left), handles.WEAPON, f"{empty.weapon} {state}", ending=[empty])
    else:
        lift(actor, [empty], handles.WEAPON, f"{empty.weapon} {state}")
    table.say(f"{actor} reloads: {empty.weapon} {state}.")
    return ReloadOutcome(loaded=not left, actions_needed=left)


ACTION = Action(
    reload,
    rolls=False,
    example={"actor": {"name": "Raider", "conditions": [{"kind": "unloaded", "weapon": "Arquebus", "actions": 3}]}},
    timing=as_an_action,
)
