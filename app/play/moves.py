"""Moving characters from one ruleset version to another."""

from contextlib import suppress
from typing import Any

from pydantic import StrictBool
from sqlmodel import col

from app.common.errors import Fault, MoveBlocked, RefereeError
from app.common.models import Model, Name, Report
from app.common.validation import headline, read
from app.dice.sources import Source
from app.engine.catalog import Difference, differing
from app.engine.resolve import resolve
from app.engine.ruleset import Ruleset
from app.engine.seating import seat
from app.engine.verdict import Finding
from app.play.ledger import Entry
from app.play.sheets import checked, ruleset_for
from app.play.visit import Visit
from app.store.tables import CharacterRow, EncounterRow


class Move(Model):
    """Where to move to."""

    ruleset: Name
    """`id` or `id@version`, of the same game."""
    dry_run: StrictBool = False
    """True only reports what would change or break."""


class MovedCharacter(Report):
    """What a move does to one character."""

    character: str
    """Its id."""
    name: str
    """What it is called."""
    before: str
    """The `id@version` that it was pinned to."""
    changes: list[Difference]
    """What is different on its sheet, derived values included."""
    errors: list[Fault]
    """What on its sheet the new ruleset lacks. Any of these blocks the move."""
    violations: list[Finding]
    """How its build becomes illegal. These do not block the move."""


class MoveReport(Report):
    """What a move did, or would do."""

    ruleset: str
    """The `id@version` moved to."""
    possible: bool
    """False if any character has errors."""
    characters: list[MovedCharacter]
    """Each one that was pinned elsewhere."""
    event: str | None
    """The event, which can be undone. Null for a dry run, or if there was nothing to move."""


def move_character(visit: Visit, character_id: str, move: Move) -> MoveReport:
    visit.require_gm("move a character")
    row = visit.get(CharacterRow, character_id)
    return _move(visit, move, ruleset_for(visit, visit.venue.library.games[row.game], move.ruleset), [row], [])


def move_campaign(visit: Visit, move: Move) -> MoveReport:
    """Every character of the ruleset's game, and its encounters that have not ended."""
    visit.require_gm("move the campaign")
    to = visit.rulebooks.get(move.ruleset)
    characters = visit.all(CharacterRow).filter_by(game=to.game).order_by(col(CharacterRow.id))
    encounters = visit.all(EncounterRow).filter_by(game=to.game).where(EncounterRow.status != "ended")
    return _move(visit, move, to, list(visit.session.exec(characters)), list(visit.session.exec(encounters)))


def _move(
    visit: Visit, move: Move, to: Ruleset[Any], characters: list[CharacterRow], encounters: list[EncounterRow]
) -> MoveReport:
    characters = [row for row in characters if row.ruleset != to.ref]
    encounters = [row for row in encounters if row.ruleset != to.ref]
    moved = [_preview(visit, row, to) for row in characters]
    errors = [
        Fault(pointer=f"/{one.character}{fault.pointer}", detail=f"{one.name}: {fault.detail}")
        for one in moved
        for fault in one.errors
    ]
    report = MoveReport(ruleset=to.ref, possible=not errors, characters=moved, event=None)
    if move.dry_run or not (characters or encounters):
        return report
    if errors:
        raise MoveBlocked(f"Nothing was moved. {headline(errors)}", errors=errors)
    entry = Entry(visit, "character.move", move)
    for row in characters:
        entry.update(row, ruleset=to.ref, sheet=checked(visit, to, row.sheet).stored())
    for encounter in encounters:
        entry.update(encounter, ruleset=to.ref)
    report.event = entry.close(f"Moved to {to.ref}.").event.id
    return report


def _preview(visit: Visit, row: CharacterRow, to: Ruleset[Any]) -> MovedCharacter:
    moved = MovedCharacter(character=row.id, name=row.name, before=row.ruleset, changes=[], errors=[], violations=[])
    try:
        after = checked(visit, to, row.sheet).model_dump(mode="json")
        violations = _violations(visit, to, row)
    except RefereeError as error:
        moved.errors = error.errors or [Fault(pointer="/sheet", detail=error.detail)]
        return moved
    before, known = row.sheet, []
    with suppress(RefereeError):  # the operator may have taken the old ruleset away
        old = visit.rulebooks.get(row.ruleset)
        before, known = checked(visit, old, row.sheet).model_dump(mode="json"), _violations(visit, old, row)
    moved.changes = differing(before, after)
    moved.violations = [finding for finding in violations if finding not in known]
    return moved


def _violations(visit: Visit, ruleset: Ruleset[Any], row: CharacterRow) -> list[Finding]:
    game = visit.venue.library.games[ruleset.game]
    validate = game.action_by_name["validate"]
    seating = seat(game, validate, ruleset, read(validate.request, {"sheet": row.sheet}))
    violations: list[Finding] = resolve(seating, Source()).outcome.violations
    return violations
