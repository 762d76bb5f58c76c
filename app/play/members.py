"""Members, and their tokens."""

import secrets
from typing import Annotated, Literal

from app.common.errors import Conflict
from app.common.models import AnyCase, Model, Name, Report
from app.play.ledger import Entry
from app.play.paging import Page, Paging, page_of_rows
from app.play.session import CampaignSession
from app.play.tokens import hashed, token_from
from app.store.ids import new_id
from app.store.tables import CharacterRow, MemberRow

Role = Annotated[Literal["gm", "player"], AnyCase]


class NewMember(Model):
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


class MemberWithToken(Member):
    """A member, and their new token."""

    token: str
    """It is shown only this once."""


class MemberPage(Page):
    """A page of members."""

    items: list[Member]
    """Oldest first."""


def member_in(row: MemberRow) -> Member:
    return Member(id=row.id, name=row.name, role=row.role)


def list_members(session: CampaignSession, paging: Paging) -> MemberPage:
    session.require_gm("list the members")
    rows, following = page_of_rows(session, MemberRow, session.all(MemberRow), paging)
    return MemberPage(items=[member_in(row) for row in rows], next=following)


def add_member(session: CampaignSession, new: NewMember, bearer: str) -> MemberWithToken:
    session.require_gm("add a member")
    session.require_room(MemberRow)
    row = MemberRow(campaign_id=session.campaign.id, id=new_id("mem"), name=new.name, role=new.role)
    session.db.add(row)
    entry = Entry(session, "member.add", new)
    entry.record_edit("member", row.id, None, new.model_dump())
    entry.close(f"{row.name} joins the campaign.")
    return _issue_token(row, bearer)


def rotate_token(session: CampaignSession, member_id: str, bearer: str) -> MemberWithToken:
    session.require_gm("rotate a token")
    row = session.get(MemberRow, member_id)
    Entry(session, "member.rotate").close(f"The token of {row.name} was replaced.")
    return _issue_token(row, bearer)


def remove_member(session: CampaignSession, member_id: str) -> None:
    session.require_gm("remove a member")
    row = session.get(MemberRow, member_id)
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
    return MemberWithToken(id=row.id, name=row.name, role=row.role, token=stub)
