"""Playing a call once, with real dice."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from app.common.errors import LimitExceeded
from app.common.models import Report
from app.common.validation import faults, headline
from app.dice.roller import Roll, Roller
from app.dice.sources import Source
from app.engine.action import Spend
from app.engine.changes import Change, differences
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
    resolution = settle(seating.game, table, seating.players, roller, outcome)
    table.seats.clear()  # each seat points back at the table, which would leave the whole call to the cycle collector
    return resolution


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
        for field, before, after in _sheet_differences(player.sheet, sheet, seat.name):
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


def _sheet_differences(before: Sheet, after: Sheet, name: str) -> Iterator[tuple[str, Any, Any]]:
    old, model = before.__dict__, after.__class__
    for field, value in after.__dict__.items():
        if value is not old[field] and field != "derived":
            step, adapter = _field_of(model, field)
            written = adapter.dump_python(value, mode="json")
            try:
                adapter.validate_python(written)  # a sheet that we return must be one that we would accept
            except ValidationError as error:
                cause = headline(faults(error.errors(), None, written, (step,)))
                raise LimitExceeded(f"The result would not fit on the sheet of {name}, at {cause}") from None
            yield from differences(adapter.dump_python(old[field], mode="json"), written, (step,))


@cache
def _field_of(model: Any, name: str) -> tuple[str, TypeAdapter[Any]]:
    field = model.model_fields[name]
    annotation = Annotated[field.annotation, None, *field.metadata]  # type: ignore[name-defined]
    return field.alias or name, TypeAdapter(annotation)
