"""Sheets on their way into and out of the store."""

from typing import Annotated, Any

from pydantic import WithJsonSchema

from app.common.errors import Invalid, RefereeError, UnknownName
from app.common.pointers import Path, pointer
from app.common.validation import read
from app.engine.calls.sheets import checked_sheet, completed
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.rulesets.linking import link
from app.engine.sheet import Sheet
from app.engine.status import CharacterStatus
from app.play.session import CampaignSession
from app.store.tables import CharacterRow

# The contract shows the union of every game's sheet here. The game that is named beside it decides how it is read.
ANY_SHEET = "x-any-sheet"
SheetData = Annotated[dict[str, Any], WithJsonSchema({ANY_SHEET: True})]


def ruleset_for(session: CampaignSession, game: Game[Any, Any], ref: str | None, at: Path = ()) -> Ruleset[Any]:
    where = pointer((*at, "ruleset"))
    try:
        ruleset = session.rulesets.get(ref or session.campaign.rulesets.get(game.id) or game.default_ruleset)
    except UnknownName as error:
        raise UnknownName(error.detail, at=where) from None
    if ruleset.game != game.id:
        raise Invalid(f"{ruleset.ref} is a ruleset of {ruleset.game}, not of {game.id}.", at=where)
    return ruleset


def checked(session: CampaignSession, ruleset: Ruleset[Any], data: object, at: Path = ("sheet",)) -> Sheet:
    """A sheet that fits the ruleset, with its current and derived values filled in."""
    game = session.services.library.game_of(ruleset)
    return checked_sheet(game, ruleset, read(game.sheet, data, at), at)


def as_read(session: CampaignSession, row: CharacterRow) -> tuple[Any, CharacterStatus | None]:
    """Its sheet and its status. If the operator took its ruleset away, it can still be read and moved."""
    try:
        ruleset = session.rulesets.get(row.ruleset)
        game = session.services.library.game_of(ruleset)
        complete = completed(game, ruleset, link(read(game.sheet, row.sheet), ruleset))
    except RefereeError:
        return row.sheet, None
    return complete.sheet, complete.memo(game.status) if game.status else None


def carried_over(session: CampaignSession, row: CharacterRow, to: Ruleset[Any]) -> Sheet:
    """A sheet that is moved to another definition of its game loses the fields that this one lacks."""
    game = session.services.library.game_of(to)
    if not game.defined:
        return checked(session, to, row.sheet)
    renamed = {new: row.sheet[old] for old, new in game.defined.renamed.items() if old in row.sheet}
    return checked_sheet(game, to, read(game.sheet, renamed | row.sheet, ("sheet",), extra="ignore"), ("sheet",))
