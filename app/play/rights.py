"""Who may commit a call."""

from collections.abc import Mapping
from functools import partial

from app.common.errors import Forbidden
from app.common.pointers import Path, pointer
from app.engine.actors import Part, role_at
from app.engine.calls.prepare import PreparedCall
from app.engine.calls.sheets import status_of
from app.play.session import CampaignSession
from app.store.tables import CharacterRow


def by_role(call: PreparedCall, rows: Mapping[str, CharacterRow]) -> dict[str, CharacterRow]:
    """The call's stored characters."""
    return {role: rows[one.character] for one in call.participants if one.character for role in one.roles}


def parts_in(session: CampaignSession, actors: Mapping[str, CharacterRow], call: PreparedCall) -> dict[Path, Part]:
    is_body = partial(_is_body, session, call, actors)
    return {at: call.request.part_given(is_body, role_at(at), one) for at, one in call.actors}


def require_rights(session: CampaignSession, rows: Mapping[str, CharacterRow], call: PreparedCall) -> None:
    if session.is_gm:
        return
    actors, request = by_role(call, rows), call.request
    parts = parts_in(session, actors, call)
    if Part.ACTS not in parts.values():
        session.require_gm("do this, as it is no character's own act")
    for path, part in parts.items():
        role, at = role_at(path), pointer(path)
        row = actors.get(role)
        if part is Part.ACTS and not session.controls(row):
            raise not_theirs(session, row, call.name_of(role), at)
        consents = row and session.sees(row) and session.member.id in row.consent
        if part is Part.PAYS and not (session.controls(row) or consents):
            raise not_theirs(session, row, call.name_of(role), at, ", and does not have you in its consent")
    for index, spend in enumerate(request.spends):
        if not session.controls(actors.get(spend.actor)):
            raise Forbidden("A player spends only their own character's points.", at=f"/spends/{index}/actor")
        if spend.die and not session.campaign.players_may_supply_dice:
            # A die that exists only after an explosion would get every other result refused, and so rolled again.
            raise Forbidden("To reroll one die of several, commit and then amend.", at=f"/spends/{index}/die")
    if all(row.ruleset != call.ruleset.ref for row in actors.values()):
        raise Forbidden("A player commits only under a ruleset that an actor is pinned to.", at="/ruleset")


def not_theirs(session: CampaignSession, row: CharacterRow | None, name: str, at: str, more: str = "") -> Forbidden:
    """A refusal leaves no event, so it does not tell a hidden character's name."""
    if row is None:
        return Forbidden(f"{name} is not a stored character of yours.", at=at)
    return Forbidden(f"{row.name if session.sees(row) else 'That'} is not your character{more}.", at=at)


def _is_body(session: CampaignSession, call: PreparedCall, actors: Mapping[str, CharacterRow], role: str) -> bool:
    row = actors.get(role)
    if row is None or row.owner or not session.sees(row):
        return False
    status = status_of(call.game, call.ruleset, next(one.sheet for one in call.participants if role in one.roles))
    return bool(status and status.down)
