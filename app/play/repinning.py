"""Moving characters from one ruleset version to another."""

from contextlib import suppress
from typing import Any

from pydantic import StrictBool
from sqlmodel import col

from app.common.errors import Fault, Invalid, MoveBlocked, RefereeError
from app.common.models import Model, Name, Report
from app.common.validation import headline
from app.engine.calls.legality import violations
from app.engine.ruleset import Ruleset
from app.engine.rulesets.catalog import Difference, differing
from app.engine.verdict import Finding
from app.play.characters import visible
from app.play.event import MOVE
from app.play.games import game_named
from app.play.ledger import Entry, Revision, revised
from app.play.session import CampaignSession
from app.play.sheets import carried_over, checked, ruleset_for
from app.store.tables import CharacterRow, EncounterRow


class Move(Model):
    """Where to move to."""

    ruleset: Name
    """`id` or `id@version`, of the same game."""
    dry_run: StrictBool = False
    """True only reports what would change or break."""
    make_default: StrictBool = False
    """When a whole campaign moves: true also makes it the campaign's default for its game."""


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


def move_character(session: CampaignSession, character_id: str, move: Move) -> MoveReport:
    session.require_gm("move a character")
    if move.make_default:
        raise Invalid("Only a move of the whole campaign sets its default.", at="/make_default")
    row = visible(session, character_id)
    to = ruleset_for(session, game_named(session, row.game), move.ruleset)
    return _move(session, move, to, CharacterRow.id == row.id, [])


def move_campaign(session: CampaignSession, move: Move) -> MoveReport:
    """Every character of the ruleset's game, and its encounters that have not ended."""
    session.require_gm("move the campaign")
    to = session.rulesets.get(move.ruleset)
    encounters = session.all(EncounterRow).filter_by(game=to.game).where(EncounterRow.status != "ended")
    elsewhere = [row for row in session.db.exec(encounters) if row.ruleset != to.ref]
    return _move(session, move, to, CharacterRow.game == to.game, elsewhere)


def _move(
    session: CampaignSession, move: Move, to: Ruleset[Any], which: Any, encounters: list[EncounterRow]
) -> MoveReport:
    def plan(reader: CampaignSession) -> tuple[list[MovedCharacter], list[Revision]]:
        rows = reader.all(CharacterRow).where(which, CharacterRow.ruleset != to.ref).order_by(col(CharacterRow.id))
        previews = [(row, _preview(reader, row, to)) for row in reader.db.exec(rows)]
        movable = (row for row, preview in previews if not (preview.errors or move.dry_run))
        revisions = [revised(row, ruleset=to.ref, sheet=carried_over(reader, row, to).stored()) for row in movable]
        return [preview for _, preview in previews], revisions

    moved, revisions = session.unlocked("move", plan)
    errors = [
        Fault(pointer=f"/{one.character}{fault.pointer}", detail=f"{one.name}: {fault.detail}")
        for one in moved
        for fault in one.errors
    ]
    report = MoveReport(ruleset=to.ref, possible=not errors, characters=moved, event=None)
    before = session.campaign.rulesets
    defaults = before | {to.game: to.ref} if move.make_default else before
    if move.dry_run or not (moved or encounters or defaults != before):
        return report
    if errors:
        raise MoveBlocked(f"Nothing was moved. {headline(errors)}", errors=errors)
    entry = Entry(session, MOVE, move)
    entry.update_all(revisions)
    for encounter in encounters:
        entry.update(encounter, ruleset=to.ref)
    session.campaign.rulesets = defaults
    entry.record_edit("campaign", session.campaign.id, {"rulesets": before}, {"rulesets": defaults})
    report.event = entry.close(f"Moved to {to.ref}.").event.id
    return report


def _preview(session: CampaignSession, row: CharacterRow, to: Ruleset[Any]) -> MovedCharacter:
    game = session.services.library.game_of(to)
    moved = MovedCharacter(character=row.id, name=row.name, before=row.ruleset, changes=[], errors=[], violations=[])
    try:
        after = carried_over(session, row, to)
        found = violations(game, to, after)
    except RefereeError as error:
        moved.errors = error.errors or [Fault(pointer="/sheet", detail=error.detail)]
        return moved
    before, known = row.sheet, []
    with suppress(RefereeError):  # the operator may have taken the old ruleset away
        old = session.rulesets.get(row.ruleset)
        sheet = checked(session, old, row.sheet)
        before, known = sheet.model_dump(mode="json"), violations(session.services.library.game_of(old), old, sheet)
    moved.changes = differing(before, after.model_dump(mode="json"))
    moved.violations = [finding for finding in found if finding not in known]
    return moved
