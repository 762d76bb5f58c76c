"""Playing a call once, with real dice."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import compress
from operator import is_not
from typing import Annotated, Any

from pydantic import TypeAdapter, ValidationError

from app.common.errors import LimitExceeded
from app.common.models import Report
from app.common.pointers import pointer
from app.common.validation import faults, first_errors, headline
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
        sheet, touched = seat.sheet, _touched(player.sheet, seat.sheet)
        if not sheet.tallies.issuperset(touched):
            sheet = game.complete(table.rules, sheet)
            touched = _touched(player.sheet, sheet)
        for name in touched:
            for field, before, after in _differences_in(name, player.sheet, sheet, seat.name):
                changes.append(Change(seat.role, player.character, player.revision, field, before, after))
                for role in player.roles:
                    sheets[role] = sheet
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


def _touched(before: Sheet, after: Sheet) -> list[str]:
    """The fields that may differ. Sheets are copied with `but`, which keeps the rest, and their order."""
    old, new = before.__dict__, after.__dict__
    assert len(old) == len(new), "a rule set a field that the sheet does not have"
    return list(compress(new, map(is_not, new.values(), old.values())))


def _differences_in(name: str, before: Sheet, after: Sheet, whose: str) -> Iterable[tuple[str, Any, Any]]:
    if name == "derived":
        return ()
    step, at, write, check = _field_of(after.__class__, name)
    old, new = before.__dict__[name], after.__dict__[name]
    if type(old) is not int or type(new) is not int:
        old, new = write(old, mode="json"), write(new, mode="json")
    try:
        check(new)  # a sheet that we return must be one that we would accept
    except ValidationError as error:
        cause = headline(faults(first_errors(error), None, new, (step,)))
        raise LimitExceeded(f"The result would not fit on the sheet of {whose}, at {cause}") from None
    return differences(old, new, at)


@cache
def _field_of(model: Any, name: str) -> tuple[str, str, Callable[..., Any], Callable[[Any], object]]:
    """Its name on the wire, its pointer, and how to write and to check a value of it."""
    field = model.model_fields[name]
    annotation: Any = Annotated[field.annotation, None, *field.metadata]
    step, adapter = field.alias or name, TypeAdapter(annotation)
    return step, pointer([step]), adapter.serializer.to_python, adapter.validator.validate_python
