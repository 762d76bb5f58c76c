"""Ending a spell early."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.mechanics.conditions import lift
from app.engine.table import refusal
from app.engine.trust import Trusted
from app.games.wrm.mechanics.ability import require_able
from app.games.wrm.rules.kinds.magic import Spell
from app.games.wrm.rules.names import SpellName
from app.games.wrm.sheet import WrmSheet, WrmTable


class Dismiss(Call):
    """One character lets a spell end."""

    actor: Acting[WrmSheet]
    """Whoever the spell is on."""
    spell: Trusted[SpellName]
    """A spell among their `conditions`."""


class DismissOutcome(Report):
    """What ended."""

    spell: str
    """The spell."""


def dismiss(request: Dismiss, table: WrmTable) -> DismissOutcome:
    """End a spell that is on the actor, or stop sustaining it."""
    actor, spell = table.seat(request.actor), table.rules.get(Spell, request.spell)
    require_able(actor)
    if not actor.sheet.under(spell.key):
        raise refusal(spell, f"{spell.name} is not at work on {actor}.")
    lift(actor, actor.sheet.under(spell.key), spell, f"{spell.name} is dismissed")
    table.say(f"{actor} ends {spell.name}.")
    return DismissOutcome(spell=spell.key)


ACTION = Action(
    dismiss,
    example={
        "actor": {
            "name": "Ilya",
            "attributes": {"warrior": 2, "rogue": 3, "mage": 5},
            "skills": ["thaumaturgy"],
            "spells": ["lightning_bolt"],
            "conditions": [{"name": "levitation"}],
        },
        "spell": "levitation",
    },
    rolls=False,
)
