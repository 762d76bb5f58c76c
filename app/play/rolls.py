"""Plain rolls that involve the store: a stored actor, a house ruleset's stat line, or a commit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.common.errors import Forbidden, Invalid, NotFound, Unauthenticated
from app.common.validation import read
from app.dice.sources import source_for
from app.engine.actors import EARLIER
from app.engine.calls.bodies import RollRequest
from app.engine.calls.free_roll import FreeRoll, resolve_roll
from app.engine.calls.resolve import Resolution
from app.engine.calls.roll_actor import ROLE, RollActor, roll_actor, ruleset_of_stat_line, stat_line_actor
from app.engine.rulesets.library import Library
from app.engine.rulesets.linking import link
from app.engine.sheet import Sheet
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.rights import not_theirs
from app.play.session import CampaignSession
from app.store.tables import CharacterRow

_AT = f"/{ROLE}"


class Found(NamedTuple):
    """A roll's actor, if it has one, and its row, if that is stored."""

    actor: RollActor | None = None
    row: CharacterRow | None = None

    def with_id(self, body: dict[str, Any]) -> dict[str, Any]:
        """For the log, and for a key that members share: `me` or a name could be someone else."""
        return body | {ROLE: self.row.id} if self.row else body


def find_actor(
    library: Library, session: CampaignSession | None, request: FreeRoll, unsaved: Mapping[str, Sheet] | None = None
) -> Found:
    """`unsaved` has a batch's sheets so far."""
    given, ref = request.actor, ruleset_of_stat_line(request.actor, request.ruleset)
    if given is None:
        return Found()
    if ref:
        ruleset = session.rulesets.get(ref) if session else library.get(ref)
        return Found(stat_line_actor(library.game_of(ruleset), ruleset, given))
    if given.startswith(EARLIER):
        raise Invalid(f"No earlier call of a batch has the actor '{given}'.", at=_AT)
    if session is None:
        raise Unauthenticated("This needs a member's token, as Authorization: Bearer <token>.")
    row = _readable(session, given)
    ruleset = session.rulesets.get(row.ruleset)
    game = library.game_of(ruleset)
    sheet = (unsaved or {}).get(row.id) or read(game.sheet, row.sheet)
    return Found(roll_actor(game, ruleset, link(sheet, ruleset), row.name), row)


def _readable(session: CampaignSession, given: str) -> CharacterRow:
    """Settled before the notation is read, so that no error can depend on a hidden sheet."""
    row_id = character_id(session, given, None, _AT)
    row = session.find(CharacterRow, row_id)
    if not (row and session.knows_of(row)):
        raise NotFound(f"There is no character {row_id[:100]}.", at=_AT)
    if not session.sees(row):
        raise Forbidden("Only a GM may roll with a hidden character's stats.", at=_AT)
    return row


def require_right_to_roll(session: CampaignSession, request: RollRequest, found: Found) -> None:
    """For a commit, which says in the log that this character rolled."""
    if found.actor and not session.controls(found.row):
        raise not_theirs(session, found.row, found.actor.name, _AT)
    session.require_own_dice(request.dice)


def commit_roll(session: CampaignSession, request: RollRequest, found: Found, body: dict[str, Any]) -> Resolution:
    require_right_to_roll(session, request, found)
    resolution = resolve_roll(request, source_for(request.dice), found.actor)
    entry = Entry(session, "roll", found.with_id(body))
    entry.involve({ROLE: found.row} if found.row else {})
    entry.secret = request.visibility == "gm"
    entry.resolved(resolution, request.dice)
    resolution.event = entry.close(resolution.summary, "A roll is made." if found.row else None).event.id
    return resolution
