"""Campaigns, and their policies."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, StrictBool
from sqlmodel import Session, col, select

from app.common.errors import Invalid, NotFound, UnknownName
from app.common.models import Model, Name, Report
from app.common.pointers import pointer
from app.play.games import game_named
from app.play.ledger import Entry
from app.play.members import Member, member_in
from app.play.policies import POLICIES
from app.play.session import CampaignSession, Services
from app.play.sheets import ruleset_for
from app.play.tokens import hashed, new_token
from app.store.ids import new_id
from app.store.tables import CampaignRow, MemberRow


class NewCampaign(Model):
    """A campaign to start."""

    name: Name
    """What to call it."""
    gm_name: Name = "GM"
    """What to call its first GM. Default: `GM`."""
    strict: StrictBool = False
    """Starts with `players_may_act_freely`, `players_may_state_numbers` and `players_may_edit_sheets` false."""


class CreatedCampaign(Report):
    """A new campaign, and the way into it."""

    id: str
    """The campaign's id."""
    token: str
    """Its GM's token. It is shown only this once."""
    member: str
    """That GM's member id."""


class CampaignPatch(Model):
    """What to change in a campaign."""

    name: Name | None = None
    """What to call it."""
    players_may_undo: StrictBool | None = None
    """Whether a player may undo their own events."""
    players_may_supply_dice: StrictBool | None = None
    """Whether a player may commit with chosen faces or a seed."""
    players_may_act_freely: StrictBool | None = None
    """If false, a player in a running encounter acts only on their turn, and within its actions or attacks."""
    players_may_state_numbers: StrictBool | None = None
    """If false, a player uses only what they carry and know, and states no modifier, price or amount."""
    players_may_edit_sheets: StrictBool | None = None
    """If false, a player creates only legal characters, and changes a sheet only through actions."""
    rulesets: Annotated[dict[Name, Name | None], Field(max_length=200)] | None = None
    """By game, the default for new characters, stat lines and encounters. Null clears one, and the others stay."""


class Campaign(Report):
    """A campaign, and the caller's place in it."""

    id: str
    """Its id."""
    name: str
    """What it is called."""
    players_may_undo: bool
    """Whether a player may undo their own events."""
    players_may_supply_dice: bool
    """Whether a player may commit with chosen faces or a seed."""
    players_may_act_freely: bool
    """If false, a player in a running encounter acts only on their turn, and within its actions or attacks."""
    players_may_state_numbers: bool
    """If false, a player uses only what they carry and know, and states no modifier, price or amount."""
    players_may_edit_sheets: bool
    """If false, a player creates only legal characters, and changes a sheet only through actions."""
    rulesets: dict[str, str]
    """By game, the `id@version` for new characters, stat lines and encounters that name none."""
    events: int
    """How many events it has."""
    you: Member
    """The member whose rights this request has."""


def create_campaign(services: Services, new: NewCampaign) -> CreatedCampaign:
    with services.database.transaction(write=True) as db:
        campaign = CampaignRow(id=new_id("cmp"), name=new.name)
        campaign.sqlmodel_update(dict.fromkeys(POLICIES, not new.strict))
        gm = MemberRow(campaign_id=campaign.id, id=new_id("mem"), name=new.gm_name, role="gm")
        session, created = store_campaign(services, db, campaign, gm)
        entry = Entry(session, "campaign.create", new)
        entry.record_edit("campaign", campaign.id, None, settings_of(campaign))
        entry.close(f"{new.name} begins.")
    return created


def store_campaign(
    services: Services, db: Session, campaign: CampaignRow, gm: MemberRow
) -> tuple[CampaignSession, CreatedCampaign]:
    """Store a campaign and its first GM."""
    token = new_token()
    gm.token_hash = hashed(token)
    for row in (campaign, gm):
        db.add(row)
        db.flush()
    return CampaignSession(services, db, campaign, gm, gm), CreatedCampaign(id=campaign.id, token=token, member=gm.id)


def get_campaign(session: CampaignSession) -> Campaign:
    row = session.campaign
    return Campaign(id=row.id, events=row.last_event, you=member_in(session.member), **settings_of(row))


def patch_campaign(session: CampaignSession, patch: CampaignPatch) -> Campaign:
    session.require_gm("change the campaign")
    entry, before = Entry(session, "campaign.update", patch), settings_of(session.campaign)
    session.campaign.sqlmodel_update(patch.model_dump(exclude_none=True, exclude={"rulesets"}))
    session.campaign.rulesets = default_rulesets(session, patch.rulesets or {}, "rulesets")
    entry.record_edit("campaign", session.campaign.id, before, settings_of(session.campaign))
    entry.close("The campaign's settings were changed.")
    return get_campaign(session)


def default_rulesets(session: CampaignSession, changes: Mapping[str, str | None], field: str) -> dict[str, str]:
    """The campaign's, with these changes checked and made. Each is pinned to a version."""
    defaults = dict(session.campaign.rulesets)
    for name, ref in changes.items():
        try:
            game = game_named(session, name)
            defaults.pop(game.id, None)
            if ref:
                defaults[game.id] = ruleset_for(session, game, ref).ref
        except (Invalid, UnknownName) as error:
            raise type(error)(error.detail, at=pointer((field, name))) from None
    return defaults


def recover_token(services: Services, campaign_id: str, member_id: str | None = None) -> CreatedCampaign:
    """For the operator: a new token for a GM who lost theirs. Default: the campaign's first GM."""
    with services.database.transaction(write=True) as db:
        campaign = db.get(CampaignRow, campaign_id, with_for_update=True)
        if campaign is None or campaign.discard_after:
            raise NotFound(f"There is no campaign {campaign_id}.")
        gms = select(MemberRow).where(MemberRow.campaign_id == campaign_id, MemberRow.role == "gm")
        gm = next((one for one in db.exec(gms.order_by(col(MemberRow.id))).all() if member_id in (None, one.id)), None)
        if gm is None:
            raise NotFound(f"{campaign.name} has no GM {member_id}.")
        session, created = store_campaign(services, db, campaign, gm)
        Entry(session, "member.rotate").close(f"The operator replaced the token of {gm.name}.")
    return created


def settings_of(campaign: CampaignRow) -> dict[str, Any]:
    return {name: getattr(campaign, name) for name in CampaignPatch.model_fields}
