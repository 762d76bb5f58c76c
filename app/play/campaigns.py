"""Campaigns, and their policies."""

from pydantic import StrictBool
from sqlmodel import Session, col, select

from app.common.errors import NotFound
from app.common.models import Model, Name, Report
from app.play.ledger import Entry
from app.play.members import Member, member_in
from app.play.tokens import hashed, new_token
from app.play.visit import Venue, Visit
from app.store.ids import new_id
from app.store.tables import CampaignRow, MemberRow


class NewCampaign(Model):
    """A campaign to start."""

    name: Name
    """What to call it."""
    gm_name: Name = "GM"
    """What to call its first GM. Default: `GM`."""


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
    events: int
    """How many events it has."""
    you: Member
    """The member whose rights this request has."""


def create_campaign(venue: Venue, new: NewCampaign) -> CreatedCampaign:
    with venue.database.transaction(write=True) as session:
        campaign = CampaignRow(id=new_id("cmp"), name=new.name)
        gm = MemberRow(campaign_id=campaign.id, id=new_id("mem"), name=new.gm_name, role="gm")
        visit, created = found(venue, session, campaign, gm)
        entry = Entry(visit, "campaign.create", new)
        entry.note("campaign", campaign.id, None, settings_of(campaign))
        entry.close(f"{new.name} begins.")
    return created


def found(venue: Venue, session: Session, campaign: CampaignRow, gm: MemberRow) -> tuple[Visit, CreatedCampaign]:
    """Store a campaign and its first GM."""
    token = new_token()
    gm.token_hash = hashed(token)
    for row in (campaign, gm):
        session.add(row)
        session.flush()
    return Visit(venue, session, campaign, gm, gm), CreatedCampaign(id=campaign.id, token=token, member=gm.id)


def get_campaign(visit: Visit) -> Campaign:
    row = visit.campaign
    return Campaign(
        id=row.id,
        name=row.name,
        players_may_undo=row.players_may_undo,
        players_may_supply_dice=row.players_may_supply_dice,
        events=row.last_event,
        you=member_in(visit.member),
    )


def patch_campaign(visit: Visit, patch: CampaignPatch) -> Campaign:
    visit.require_gm("change the campaign")
    entry, before = Entry(visit, "campaign.update", patch), settings_of(visit.campaign)
    visit.campaign.sqlmodel_update(patch.model_dump(exclude_none=True))
    entry.note("campaign", visit.campaign.id, before, settings_of(visit.campaign))
    entry.close("The campaign's settings were changed.")
    return get_campaign(visit)


def delete_campaign(visit: Visit) -> None:
    visit.require_gm("delete the campaign")
    visit.session.delete(visit.campaign)


def recover_token(venue: Venue, campaign_id: str, member_id: str | None = None) -> CreatedCampaign:
    """For the operator: a new token for a GM who lost theirs. Default: the campaign's first GM."""
    with venue.database.transaction(write=True) as session:
        campaign = session.get(CampaignRow, campaign_id, with_for_update=True)
        if campaign is None:
            raise NotFound(f"There is no campaign {campaign_id}.")
        gms = select(MemberRow).where(MemberRow.campaign_id == campaign_id, MemberRow.role == "gm")
        gm = next(
            (one for one in session.exec(gms.order_by(col(MemberRow.id))).all() if member_id in (None, one.id)), None
        )
        if gm is None:
            raise NotFound(f"{campaign.name} has no GM {member_id}.")
        visit, created = found(venue, session, campaign, gm)
        Entry(visit, "member.rotate").close(f"The operator replaced the token of {gm.name}.")
    return created


def settings_of(campaign: CampaignRow) -> dict[str, object]:
    return {name: getattr(campaign, name) for name in CampaignPatch.model_fields}
