"""Members, and their tokens."""

import secrets
from typing import Annotated, Any, Literal

from pydantic import Field

from app.common.errors import Conflict, Forbidden, Invalid, NotFound
from app.common.models import AnyCase, Model, Name, Report
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.paging import Page, Paging, page_of_rows
from app.play.session import CampaignSession
from app.play.tokens import hashed, token_from
from app.store.ids import new_id
from app.store.tables import CharacterRow, MemberRow

Role = Annotated[Literal["gm", "player"], AnyCase]


# It travels in the On-Behalf-Of header.
ExternalId = Annotated[str, Field(max_length=100, pattern=r"^[!-~]([ -~]*[!-~])?$")]


class MemberLinks(Model):
    external_id: ExternalId | None = None
    """Their id elsewhere, such as on Discord, in printable ASCII. No other member of the campaign has it."""
    active_character: Annotated[str, Field(max_length=120)] | None = None
    """The stored character that `me` stands for."""


class MemberPatch(MemberLinks):
    """What to change in a member. Null clears a link."""

    name: Name | None = None
    """What to call them."""


class NewMember(MemberLinks):
    """Someone to add to the campaign."""

    name: Name
    """What to call them."""
    role: Role
    """A GM may do anything in the campaign."""


class Member(Report):
    """Someone in a campaign."""

    id: str
    """Stays the same when their token changes."""
    name: str
    """What they are called."""
    role: str
    """`gm` or `player`."""
    external_id: str | None
    """Their id elsewhere. `On-Behalf-Of: external:<external_id>` names them by it."""
    active_character: str | None
    """The id of the character that `me` stands for."""


class MemberWithToken(Member):
    """A member, and their new token."""

    token: str
    """It is shown only this once."""


class MemberPage(Page):
    """A page of members."""

    items: list[Member]
    """Oldest first."""


def member_in(row: MemberRow) -> Member:
    return Member(id=row.id, **_state(row))


def _state(row: MemberRow) -> dict[str, Any]:
    return row.model_dump(include={"name", "role", "external_id", "active_character"})


def list_members(session: CampaignSession, paging: Paging) -> MemberPage:
    session.require_gm("list the members")
    rows, following = page_of_rows(session, MemberRow, session.all(MemberRow), paging)
    return MemberPage(items=[member_in(row) for row in rows], next=following)


def add_member(session: CampaignSession, new: NewMember, bearer: str) -> MemberWithToken:
    session.require_gm("add a member")
    session.require_room(MemberRow)
    row = MemberRow(campaign_id=session.campaign.id, id=new_id("mem"), name=new.name, role=new.role)
    entry = Entry(session, "member.add", new)
    _link(entry, row, new)
    session.db.add(row)
    entry.record_edit("member", row.id, None, _state(row))
    entry.close(f"{row.name} joins the campaign.")
    return _issue_token(row, bearer)


def patch_member(session: CampaignSession, member_id: str, patch: MemberPatch) -> Member:
    if not (session.is_me(member_id) and patch.model_fields_set <= {"active_character"}):
        session.require_gm("change a member, other than their own active_character")
    row = session.member_named(member_id)
    entry, before = Entry(session, "member.update", patch), _state(row)
    _link(entry, row, patch)
    row.name = patch.name or row.name
    entry.record_edit("member", row.id, before, _state(row))
    entry.close(f"{row.name} was edited.")
    return member_in(row)


def _link(entry: Entry, row: MemberRow, links: MemberLinks) -> None:
    session = entry.session
    if "external_id" in links.model_fields_set:
        if links.external_id and (other := session.external_member(links.external_id)) and other is not row:
            raise Conflict(f"{other.name} already has this external_id.", at="/external_id")
        row.external_id = links.external_id
    if "active_character" in links.model_fields_set:
        former = row.active_character
        row.active_character = _playable(session, row, links.active_character) if links.active_character else None
        named = session.characters(filter(None, (former, row.active_character))).values()
        entry.hidden |= {one.id for one in named if one.is_concealed}  # or the log would show its id


def _playable(session: CampaignSession, member: MemberRow, given: str) -> str:
    at = "/active_character"
    character = session.find(CharacterRow, character_id(session, given, None, at))
    if character is None or not session.sees(character):
        raise NotFound(f"There is no character {given}.", at=at)
    if member.role != "gm" and character.is_concealed:
        raise Invalid(f"{character.name} is hidden from players.", at=at)
    if not session.controls(character):
        raise Forbidden(f"{character.name} is not your character.", at=at)
    return character.id


def rotate_token(session: CampaignSession, member_id: str, bearer: str) -> MemberWithToken:
    session.require_gm("rotate a token")
    row = session.member_named(member_id)
    Entry(session, "member.rotate").close(f"The token of {row.name} was replaced.")
    return _issue_token(row, bearer)


def remove_member(session: CampaignSession, member_id: str) -> None:
    session.require_gm("remove a member")
    row = session.member_named(member_id)
    if not any(gm.token_hash for gm in session.db.exec(session.all(MemberRow).filter_by(role="gm")) if gm is not row):
        raise Conflict("A campaign needs a GM with a token. Add another first, or delete the campaign.")
    entry = Entry(session, "member.remove")
    for character in session.db.exec(session.all(CharacterRow)).all():
        if row.id in (character.owner, *character.consent):
            owner = None if character.owner == row.id else character.owner
            entry.update(character, owner=owner, consent=[one for one in character.consent if one != row.id])
    entry.record_edit("member", row.id, {"name": row.name, "role": row.role}, None)
    entry.close(f"{row.name} leaves the campaign.")
    session.db.delete(row)


def _issue_token(row: MemberRow, bearer: str) -> MemberWithToken:
    """The answer holds the stub, which the route turns into the token with `token_from`."""
    stub = secrets.token_urlsafe(32)
    row.token_hash = hashed(token_from(bearer, stub))
    return MemberWithToken(id=row.id, token=stub, **_state(row))
