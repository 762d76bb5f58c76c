"""Ending a spell early."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.games.wrm.actions.examples import MAGE
from app.games.wrm.character.sheet import WrmSheet, WrmTable
from app.games.wrm.mechanics.conditions import has_condition, lift, ready
from app.games.wrm.rules.names import SpellName
from app.games.wrm.rules.spell import Spell


class Dismiss(Call):
    """One character lets a spell end."""

    actor: Acting[WrmSheet]
    """Whoever the spell is on."""
    spell: SpellName
    """A spell among their `conditions`."""


class DismissOutcome(Report):
    """What ended."""

    spell: str
    """The spell."""


def dismiss(request: Dismiss, table: WrmTable) -> DismissOutcome:
    """End a spell that is on the actor, or stop sustaining it."""
    actor, spell = table.seat(request.actor), table.rules.get(Spell, request.spell)
    ready(actor)
    if not has_condition(actor, spell.key):
        raise refusal(spell, f"{spell.name} is not at work on {actor}.")
    lift(actor, spell.key, spell, f"{spell.name} is dismissed")
    table.say(f"{actor} ends {spell.name}.")
    return DismissOutcome(spell=spell.key)


ACTION = Action(
    dismiss, example={"actor": MAGE | {"conditions": [{"name": "levitation"}]}, "spell": "levitation"}, rolls=False
)
