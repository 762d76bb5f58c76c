"""The games that one campaign can play: those that it defines, and then everyone's."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from app.common import limits
from app.common.errors import RefereeError, UnknownName
from app.common.names import hint, slug
from app.common.pointers import Path, pointer
from app.engine.actors import ME, NAMED, STORED
from app.engine.game import Game
from app.play.naming import character_id
from app.play.session import CampaignSession
from app.store.tables import CharacterRow


def game_named(session: CampaignSession, name: str, at: Path = ()) -> Game[Any, Any]:
    """Of its own, the version that is its default, or else the newest."""
    games, rulesets = session.services.library.games, session.rulesets
    for game_id in (name.lower(), slug(name)):
        if game_id in games and not games[game_id].defined:
            return games[game_id]
        if game_id in rulesets.own_games:
            return rulesets.game_of(session.campaign.rulesets.get(game_id) or game_id)
        if game_id in games:
            return games[game_id]
    known = (*games, *rulesets.own_games)
    raise UnknownName(f"There is no game '{name[:100]}'.{hint(name, known)}", at=pointer((*at, "game")))


def game_for_call(session: CampaignSession, game_id: str, body: object) -> Game[Any, Any]:
    """As the call's ruleset defines it. That decides how to read the body, so this looks at it as it was sent."""
    game = game_named(session, game_id)
    if not (game.defined and isinstance(body, dict)):
        return game
    with suppress(RefereeError):  # the call itself says what is wrong
        pinned = (row.ruleset for row in _stored_in(session, game.id, body))
        ref = body["ruleset"] if isinstance(body.get("ruleset"), str) else next(pinned, None)
        if ref and (its_own := session.rulesets.game_of(ref)).id == game.id:
            return its_own
    return game


def _stored_in(session: CampaignSession, game_id: str, body: dict[str, Any]) -> Iterator[CharacterRow]:
    sides = body.get("sides")
    for value in (*body.values(), *(sides.values() if isinstance(sides, dict) else ())):
        for entry in value[: limits.ACTORS_PER_CALL] if isinstance(value, list) else [value]:
            given = entry.get("actor") if isinstance(entry, dict) else entry
            if isinstance(given, str) and given.isprintable() and (given == ME or given.startswith((STORED, NAMED))):
                row = session.find(CharacterRow, character_id(session, given, game_id, None))
                if row and session.knows_of(row):
                    yield row
