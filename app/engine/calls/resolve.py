"""Playing a call once, with real dice."""

from collections.abc import Sequence
from typing import Any

from app.common.models import Report
from app.common.work import BYTES_A_STEP, charge, metered
from app.dice.roller import Roll, Roller
from app.dice.sources import Source
from app.engine.calls.changes import Change, changes_to
from app.engine.calls.prepare import PreparedCall
from app.engine.calls.sheets import completed
from app.engine.game import Game
from app.engine.status import CharacterStatus
from app.engine.table import Participant, Spend, Table, TraceLine

_STEPS_A_DIE = 8


class Resolution(Report):
    """What happened, why, and what it changed."""

    ruleset: str | None
    """The `id@version` that was used. Null for a plain roll."""
    outcome: Any
    """What happened."""
    summary: str
    """One line of plain text for a chat window."""
    trace: list[TraceLine]
    """Every modifier and decision, in order, each with its rule."""
    rolls: list[Roll]
    """Every roll, in order."""
    faces: list[int]
    """All faces in order. Sent back as `dice.faces`, they reproduce this response."""
    changes: list[Change]
    """Every field that changed on any sheet."""
    sheets: dict[str, Any]
    """The changed actors' new sheets, under the request's names for them. Each is valid as input."""
    unspent: list[Spend]
    """Those of the request's `spends` that found no roll to apply to. They cost nothing."""
    event: str | None = None
    """The event's id, if the call was committed."""
    markdown: str | None = None
    """With `include: ["markdown"]`: a message that is safe to post to Discord."""
    foundry: list[dict[str, Any]] | None = None
    """With `include: ["foundry"]`: each roll as the data for Foundry's `Roll.fromData`."""
    statuses: dict[str, CharacterStatus] | None = None
    """With `include: ["status"]`: the status of each actor in `sheets`."""


def resolve(call: PreparedCall, source: Source) -> Resolution:
    return play(call, source)[0]


@metered()
def play(call: PreparedCall, source: Source) -> tuple[Resolution, Table[Any, Any]]:
    """The result, and the table as the call left it."""
    roller = Roller(source)
    table = call.table(roller)
    outcome = call.action.rule(call.request, table)
    source.finish()
    charge(_STEPS_A_DIE * sum(len(roll.dice) for roll in roller.rolls))
    return resolution_of(call.game, table, call.participants, roller, outcome), table


def resolution_of(
    game: Game[Any, Any], table: Table[Any, Any], participants: Sequence[Participant], roller: Roller, outcome: object
) -> Resolution:
    """Gather what was left on the table."""
    changes: list[Change] = []
    sheets: dict[str, Any] = {}
    for participant, seat in zip(participants, table.seats, strict=True):
        if seat.sheet is participant.sheet:
            continue
        sheet, _, size = completed(game, table.rules, seat.sheet)
        charge(size * len(participant.roles) // BYTES_A_STEP)
        if found := changes_to(participant, sheet):
            changes += found
            sheets |= dict.fromkeys(participant.roles, sheet)
    return Resolution(
        ruleset=table.rules.ref,
        outcome=outcome,
        summary=" ".join(table.said),
        trace=table.trace,
        rolls=roller.rolls,
        faces=roller.faces,
        changes=changes,
        sheets=sheets,
        unspent=table.unspent,
    )
