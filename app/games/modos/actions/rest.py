"""Days of rest."""

from app.common.models import Positive, Report
from app.engine.action import Action, Call, Secret
from app.engine.actors import Acting
from app.engine.timing import between_fights
from app.engine.trust import Trusted
from app.games.modos.mechanics.clock import elapse
from app.games.modos.mechanics.spans import seconds_in
from app.games.modos.rules import handles
from app.games.modos.rules.names import counted
from app.games.modos.sheet import ModosSheet, ModosTable


class Rest(Call):
    """One character lets some days go by."""

    actor: Acting[ModosSheet]
    """Who rests."""
    days: Trusted[Positive] = 1
    """How many. Default: 1."""


class RestOutcome(Report):
    """What came back."""

    healed: Secret[int]
    """From all three pools."""


def rest(request: Rest, table: ModosTable) -> RestOutcome:
    """Let days pass for one character, who heals no faster than in any other time. No dice."""
    actor, days = table.seat(request.actor), counted(request.days, "day")
    actor.note(handles.ACTION_TIME, f"Rests for {days}")
    table.say(f"{actor} rests for {days}.")
    return RestOutcome(healed=elapse(actor, request.days * seconds_in(table.rules, "day")).healed)


ACTION = Action(
    rest,
    rolls=False,
    example={"actor": {"name": "Ysolde", "damage": {"physical": 6}}, "days": 2},
    timing=between_fights,
)
