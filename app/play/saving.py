"""Writing the sheets that a call or a step has changed."""

from collections.abc import Mapping

from app.common.differences import differences, with_edit
from app.common.validation import read
from app.engine.calls.resolve import Resolution
from app.engine.sheet import Sheet
from app.play.ledger import Entry
from app.play.sheets import checked
from app.store.tables import CharacterRow


def save_sheets(entry: Entry, resolution: Resolution, bases: Mapping[str, Sheet] | None = None) -> None:
    """Write the stored actors' new sheets, and bring the revisions in `changes` up to date.

    `bases` has the sheets that it was played with, where those are older than the stored ones. Only what it changed
    in them is then written.
    """
    session = entry.session
    changed = {change.character: change.actor for change in resolution.changes if change.character}
    rows = {row_id: session.get(CharacterRow, row_id) for row_id in changed}
    for row_id, role in changed.items():
        row, sheet, at = rows[row_id], resolution.sheets[role], tuple(role.split("."))
        if row.ruleset != resolution.ruleset:  # it stays pinned, so it must still fit there
            sheet = checked(session, session.rulesets.get(row.ruleset), sheet.stored(), at)
        stored = sheet.stored()
        if bases:
            edits, stored = differences(bases[row_id].stored(), stored), row.sheet
            for field, before, after in edits:
                stored = with_edit(stored, field, before, after)
        read(type(sheet), stored, at)  # never store what could not be read back
        entry.update(row, sheet=stored)
    for change in resolution.changes:
        if change.character:
            change.revision = rows[change.character].revision
