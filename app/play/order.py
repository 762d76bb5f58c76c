"""Who is in an encounter, and whose turn it is."""

from collections.abc import Collection

from sqlmodel import col

from app.engine.turns.order import Places, Running, ids_in
from app.play.session import CampaignSession
from app.store.tables import CharacterRow, EncounterRow, MentionRow


def present(session: CampaignSession, row: EncounterRow, places: Places | None = None) -> dict[str, CharacterRow]:
    """A deleted character keeps its place, so that undoing the deletion puts it back."""
    found = session.characters(ids_in(row.combatants if places is None else places))
    return {one: character for one, character in found.items() if character.game == row.game}


def whose_turn(session: CampaignSession, row: EncounterRow, here: dict[str, CharacterRow] | None = None) -> str | None:
    """If its holder is gone, the turn is the next one's. `here` are those present, if they have been read."""
    if row.status != "running":
        return None
    if here is None and row.turn and session.find(CharacterRow, row.turn):
        return row.turn
    here, order = here or present(session, row), ids_in(row.combatants)
    start = order.index(row.turn) if row.turn in order else 0
    return next((one for one in order[start:] + order[:start] if one in here), None)


def unseen_in(places: Places, characters: dict[str, CharacterRow]) -> set[str]:
    marked = {place["character"] for place in places if place.get("unseen")}
    return marked | {one.id for one in characters.values() if one.unseen}


def fights_of(session: CampaignSession, character_id: str) -> list[EncounterRow]:
    return [one for one in session.running if character_id in ids_in(one.combatants)]


def under_way(session: CampaignSession) -> dict[str, Running]:
    return {one.id: Running(one.round, ids_in(one.combatants)) for one in session.running}


def fight_among(session: CampaignSession, ids: Collection[str]) -> EncounterRow | None:
    """The running encounter that has the most of these characters. Of equals, the one that last took a step."""
    counts = [(len(set(ids_in(one.combatants)).intersection(ids)), one) for one in session.running]
    most = max((count for count, _ in counts), default=0)
    fights = {one.id: one for count, one in counts if count == most > 0}
    if len(fights) < 2:
        return next(iter(fights.values()), None)
    steps = session.all(MentionRow).where(col(MentionRow.subject).in_(fights)).order_by(col(MentionRow.number).desc())
    latest = session.db.exec(steps.limit(1)).first()
    return fights[latest.subject if latest else max(fights)]


def places_elsewhere(session: CampaignSession, row: EncounterRow) -> Places:
    """Those of every other encounter that has not ended."""
    others = session.all(EncounterRow).where(EncounterRow.status != "ended", EncounterRow.id != row.id)
    return [place for other in session.db.exec(others) for place in other.combatants]
