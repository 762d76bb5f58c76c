"""The tables. Every key starts with the campaign, so an import keeps its ids and no query can stray outside."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
}


def now() -> datetime:
    return datetime.now(UTC)


class CampaignRow(SQLModel, table=True):
    """Also the lock: a write holds its campaign's row until it commits."""

    __tablename__ = "campaigns"

    id: str = Field(primary_key=True)
    name: str
    players_may_undo: bool = False
    players_may_supply_dice: bool = False
    players_may_act_freely: bool = True
    players_may_state_numbers: bool = True
    players_may_edit_sheets: bool = True
    last_event: int = 0
    rulesets: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    discard_after: datetime | None = None
    """Set while it is being imported or deleted, piece by piece. If that is cut short, the rest is cleared away."""


class InCampaign(SQLModel):
    campaign_id: str = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")


class Identified(InCampaign):
    noun: ClassVar[str]

    id: str = Field(primary_key=True)


class MemberRow(Identified, table=True):
    __tablename__ = "members"
    __table_args__ = (Index("ix_members_external_id", "campaign_id", "external_id", unique=True),)
    noun = "member"

    name: str
    role: str
    token_hash: str | None = Field(default=None, unique=True)
    external_id: str | None = None
    active_character: str | None = None


class Revised(Identified):
    """What events edit, and undo restores."""

    revision: int = 1
    name: str
    game: str
    ruleset: str

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in type(self).model_fields if name not in _NOT_STATE}


_NOT_STATE = ("campaign_id", "id", "revision", "clock")


class CharacterRow(Revised, table=True):
    __tablename__ = "characters"
    noun = "character"

    sheet: dict[str, Any] = Field(sa_type=JSON)
    owner: str | None = None
    visibility: str = "all"
    consent: list[str] = Field(default_factory=list, sa_type=JSON)
    notes: str = ""
    unseen: bool = False
    clock: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    """Kept by encounters. It is not state that anyone reads, so a change to it is no revision."""

    @property
    def is_concealed(self) -> bool:
        """From players at large, whether it is hidden or unseen."""
        return self.visibility != "all" or self.unseen


class EncounterRow(Revised, table=True):
    __tablename__ = "encounters"
    noun = "encounter"

    status: str = "gathering"
    round: int = 0
    turn: str | None = None
    combatants: list[dict[str, Any]] = Field(default_factory=list, sa_type=JSON)
    party: dict[str, int] = Field(default_factory=dict, sa_type=JSON)
    visibility: str = "all"
    made: list[str] = Field(default_factory=list, sa_type=JSON)


class EventRow(InCampaign, table=True):
    __tablename__ = "events"

    number: int = Field(primary_key=True)
    undone_by: str | None = None
    body: Any = Field(sa_type=JSON, nullable=False)


class MentionRow(InCampaign, table=True):
    """An index of the events that each character or encounter has a part in."""

    __tablename__ = "mentions"

    subject: str = Field(primary_key=True)
    number: int = Field(primary_key=True)


class RulesetRow(InCampaign, table=True):
    __tablename__ = "rulesets"

    id: str = Field(primary_key=True)
    version: str = Field(primary_key=True)
    game: str
    name: str
    digest: str
    source: str


class ReceiptRow(InCampaign, table=True):
    """The answer to a write that had an `Idempotency-Key`."""

    __tablename__ = "receipts"
    __table_args__ = (Index("ix_receipts_made", "campaign_id", "made"),)

    member_id: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    fingerprint: str
    made: datetime = Field(default_factory=now)
    status: int
    etag: str | None = None
    body: bytes
