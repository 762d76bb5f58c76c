"""Playing a call once, with real dice."""

from collections.abc import Sequence
from typing import Any

from app.common.errors import LimitExceeded, RefereeError
from app.common.models import Report
from app.common.validation import read
from app.dice.roller import Roll, Roller
from app.dice.sources import Source
from app.engine.action import Spend
from app.engine.changes import Change, sheet_differences
from app.engine.game import Game
from app.engine.seating import Seating
from app.engine.sheet import Sheet
from app.engine.table import Line, Player, Table


class Resolution(Report):
    """What happened, why, and what it changed."""

    ruleset: str | None
    """The `id@version` that was used. Null for a plain roll."""
    outcome: Any
    """What happened."""
    summary: str
    """One line of plain text for a chat window."""
    trace: list[Line]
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


def resolve(seating: Seating, source: Source) -> Resolution:
    roller = Roller(source)
    table = seating.table(roller)
    outcome = seating.action.rule(seating.request, table)
    source.finish()
    return settle(seating.game, table, seating.players, roller, outcome)


def settle(
    game: Game[Any, Any], table: Table[Any, Any], players: Sequence[Player], roller: Roller, outcome: object
) -> Resolution:
    """Gather what was left on the table."""
    changes: list[Change] = []
    sheets: dict[str, Any] = {}
    for player, seat in zip(players, table.seats, strict=True):
        if seat.sheet is player.sheet:
            continue
        sheet = game.complete(table.rules, seat.sheet)
        for field, before, after in sheet_differences(player.sheet, sheet):
            sheets |= dict.fromkeys(player.roles, sheet)
            changes.append(
                Change(
                    actor=seat.role,
                    character=player.character,
                    revision=player.revision,
                    field=field,
                    before=before,
                    after=after,
                )
            )
        if seat.role in sheets:
            _check_fits(sheet, seat.name)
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


def _check_fits(sheet: Sheet, name: str) -> None:
    """A sheet that we return or store must be one that we would accept."""
    try:
        read(type(sheet), sheet.stored())
    except RefereeError as error:
        raise LimitExceeded(f"The result would not fit on the sheet of {name}, at {error.detail}") from None
