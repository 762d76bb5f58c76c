"""Spending Fate away from any roll."""

from app.common.models import Report
from app.engine.action import Action, Call
from app.engine.actors import Acting
from app.engine.table import refusal
from app.engine.timing import any_time
from app.games.wrm.mechanics.ability import require_alive
from app.games.wrm.mechanics.spends import pay_fate
from app.games.wrm.rules import handles
from app.games.wrm.sheet import WrmSheet, WrmTable


class SpendFate(Call):
    """One character bends the story."""

    actor: Acting[WrmSheet]
    """Who spends the point."""


class SpendFateOutcome(Report):
    """What is left."""

    fate: int
    """The Fate points left."""


def spend_fate(request: SpendFate, table: WrmTable) -> SpendFateOutcome:
    """Spend a Fate point to change a small fact of the world. To spend one on a roll, use `spends`."""
    actor = table.seat(request.actor)
    require_alive(actor)
    if not actor.sheet.fate:
        raise refusal(handles.FATE, f"{actor} has no Fate points.")
    pay_fate(actor, handles.FATE_DETAIL, "changes a detail of the world")
    table.say(f"{actor} spends a Fate point, and has {actor.sheet.fate} left.")
    return SpendFateOutcome(fate=actor.sheet.fate)


ACTION = Action(
    spend_fate,
    example={"actor": {"name": "Mira", "attributes": {"warrior": 4, "rogue": 3, "mage": 3}}},
    rolls=False,
    needs=handles.FATE_DETAIL,
    timing=any_time,
)
