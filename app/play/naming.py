"""From `me` and `name:Bandit 1` to a stored character."""

from typing import Any

from sqlmodel import col, select

from app.common.errors import Invalid, NotFound
from app.common.names import fold, hint, loosely
from app.engine.actors import ME, NAMED
from app.engine.turns.order import ids_in
from app.play.session import CampaignSession
from app.store.tables import CharacterRow, EncounterRow

_MOST_LISTED = 10


def character_id(session: CampaignSession, given: str, game: str | None, at: str | None) -> str:
    """Of several who fit, those of this game come first. An id is returned as it is."""
    if given == ME:
        return _own(session, game, at)
    return _named(session, given.removeprefix(NAMED), game, at) if given.startswith(NAMED) else given


def _own(session: CampaignSession, game: str | None, at: str | None) -> str:
    member = session.member
    active = session.find(CharacterRow, member.active_character or "")
    if active and session.sees(active):
        return active.id
    owned = [row for row in session.db.exec(session.all(CharacterRow).filter_by(owner=member.id)) if session.sees(row)]
    if not owned:
        raise Invalid(f"{member.name} has no character. Create one, or set the member's active_character.", at=at)
    owned = [row for row in owned if row.game == game] or owned
    return _only(owned, f"{member.name} has several characters, and no active_character", at)


def _named(session: CampaignSession, name: str, game: str | None, at: str | None) -> str:
    """A player knows of a hidden character only from an encounter. Any other answers as if there were none."""
    unfinished = session.db.exec(session.all(EncounterRow).where(EncounterRow.status != "ended"))
    encounters = [one for one in unfinished if session.may_read(one)]
    met = {row_id for one in encounters for row_id in ids_in(one.combatants)}
    fighting = {row_id for one in encounters if one.status == "running" for row_id in ids_in(one.combatants)}
    everyone = select(CharacterRow.id, CharacterRow.name, CharacterRow.visibility)
    everyone = everyone.filter_by(campaign_id=session.campaign.id).where(*known_to(session))
    known = {
        row_id: its_name
        for row_id, its_name, visibility in session.db.exec(everyone)
        if session.is_gm or visibility == "all" or row_id in met
    }
    wanted = loosely(name)
    found = list(session.characters(one for one, its_name in known.items() if loosely(its_name) == wanted).values())
    if not found:
        raise NotFound(f"There is no character called '{name}'.{hint(name, known.values())}", at=at)
    found = [row for row in found if row.game == game] or found
    found = [row for row in found if row.id in fighting] or found
    found = [row for row in found if fold(row.name) == fold(name)] or found
    return _only(found, f"Several characters are called '{name}'", at)


def known_to(session: CampaignSession) -> list[Any]:
    """`session.knows_of`, for a query."""
    return [] if session.is_gm else [~col(CharacterRow.unseen) | (col(CharacterRow.owner) == session.member.id)]


def _only(rows: list[CharacterRow], several: str, at: str | None) -> str:
    if len(rows) == 1:
        return rows[0].id
    listed = [f"{row.name} ({row.id})" for row in sorted(rows, key=lambda row: row.id)[:_MOST_LISTED]]
    more = f", and {len(rows) - _MOST_LISTED} more" if len(rows) > _MOST_LISTED else ""
    raise Invalid(f"{several}: {', '.join(listed)}{more}.", at=at)


def ids_with_name(session: CampaignSession, part: str, *only: Any) -> list[str]:
    """Those whose name has this in it. Neither database can ignore accents without an extension."""
    names = select(CharacterRow.id, CharacterRow.name).filter_by(campaign_id=session.campaign.id).where(*only)
    wanted = loosely(part)
    return [row_id for row_id, name in session.db.exec(names.order_by(col(CharacterRow.id))) if wanted in loosely(name)]
