"""One request's work on a campaign: who is asking, in one transaction."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeVar

from sqlalchemy import bindparam, func
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from app.common.errors import CampaignFull, Forbidden, NotFound, Unauthenticated
from app.engine.actors import ME
from app.engine.rulesets.library import Library
from app.play.groundwork import Groundwork
from app.play.rulesets import CampaignRulesets, RulesetCache
from app.play.tokens import Credentials
from app.settings import Caps
from app.store.database import WAIT_SECONDS, Database
from app.store.tables import CampaignRow, CharacterRow, EncounterRow, Identified, InCampaign, MemberRow
from app.store.writers import Writers

EXTERNAL = "external:"

T = TypeVar("T")
Row = TypeVar("Row", bound=Identified)
AnyRow = TypeVar("AnyRow", bound=InCampaign)

_HOLDS_TOKEN = col(MemberRow.token_hash) == bindparam("token_hash")
_HOLDER = select(MemberRow, CampaignRow).join(CampaignRow).where(_HOLDS_TOKEN)
_LOCK = select(CampaignRow.id).join(MemberRow).where(_HOLDS_TOKEN).with_for_update(of=CampaignRow)
_RUNNING = select(EncounterRow).filter_by(campaign_id=bindparam("campaign"), status="running").order_by("id")
_CHARACTERS = select(CharacterRow).where(
    CharacterRow.campaign_id == bindparam("campaign"), col(CharacterRow.id).in_(bindparam("ids", expanding=True))
)


@dataclass
class Services:
    """What all requests share."""

    database: Database
    library: Library
    caps: Caps
    ruleset_cache: RulesetCache = field(default_factory=RulesetCache)

    @cached_property
    def writers(self) -> Writers:
        return Writers(self.database)

    def write(self, work: Callable[[Session], T]) -> T:
        """One piece of a long job, which takes its place behind every write that is waiting."""

        def in_transaction() -> T:
            with self.database.transaction(write=True) as db:
                return work(db)

        return self.writers.submit(in_transaction).result()

    def campaign_of(self, token_hash: str) -> str | None:
        with self.database.transaction() as db:
            return db.exec(select(MemberRow.campaign_id).where(_HOLDS_TOKEN), params={"token_hash": token_hash}).first()

    @contextmanager
    def session(
        self, credentials: Credentials, *, write: bool = False, wait: float = WAIT_SECONDS
    ) -> Iterator["CampaignSession"]:
        """A campaign's writes go one at a time: none is lost, none deadlocks, and events commit in order."""
        token = {"token_hash": credentials.token_hash}
        with self.database.transaction(write=write, wait=wait) as db:
            if write and not self.database.file:
                db.exec(_LOCK, params=token)
            found = db.exec(_HOLDER, params=token).first()
            if found is None:
                raise Unauthenticated("The token is unknown, or was revoked.")
            holder, campaign = found
            yield CampaignSession(self, db, campaign, holder, holder).speaking_for(credentials.on_behalf_of)


@dataclass
class CampaignSession:
    services: Services
    db: Session
    campaign: CampaignRow
    holder: MemberRow
    """Whose token it is."""
    member: MemberRow
    """Whose rights apply."""
    groundwork: Groundwork | None = None
    """For a write that can be tried again."""
    has_probed: bool = False
    """Whether a player's dice have met a hidden sheet, so that even a refusal tells them something."""

    def speaking_for(self, name: str | None) -> Self:
        if name is not None and not self.is_me(name):
            self.require_gm("act on behalf of another member")
            self.member = self.member_named(name)
        return self

    @cached_property
    def rulesets(self) -> CampaignRulesets:
        services = self.services
        return CampaignRulesets(services.library, services.ruleset_cache, self.db, self.campaign.id, self.groundwork)

    def unlocked(self, key: Hashable, work: Callable[["CampaignSession"], T]) -> T:
        """The result of slow work that only reads. In a write it is done without the lock, before the next try."""
        if self.groundwork is None:
            return work(self)
        return self.groundwork.result_of((self.events_at_start, key), work, self)

    def __post_init__(self) -> None:
        self.events_at_start = self.campaign.last_event

    @property
    def is_gm(self) -> bool:
        return self.member.role == "gm"

    def require_gm(self, deed: str) -> None:
        if not self.is_gm:
            raise Forbidden(f"Only a GM may {deed}.")

    def is_me(self, name: str) -> bool:
        own = self.member
        return name in (ME, own.id) or (own.external_id is not None and name == EXTERNAL + own.external_id)

    def member_named(self, name: str) -> MemberRow:
        """By id, as `external:<external_id>`, or as `me`."""
        if self.is_me(name):
            return self.member
        if name.startswith(EXTERNAL) and (row := self.external_member(name.removeprefix(EXTERNAL))):
            return row
        return self.get(MemberRow, name)

    def member_id(self, name: str) -> str:
        """For a filter, in which a member who is not there matches nothing."""
        with suppress(NotFound):
            return self.member_named(name).id
        return name

    def external_member(self, external_id: str) -> MemberRow | None:
        rows = self.all(MemberRow).filter_by(external_id=external_id)
        return self.db.exec(rows).first() if external_id.isprintable() else None

    def sees(self, character: CharacterRow) -> bool:
        """Whether they may read its sheet."""
        return self.is_gm or (character.visibility == "all" and self.knows_of(character))

    def knows_of(self, character: CharacterRow) -> bool:
        return self.is_gm or not character.unseen or character.owner == self.member.id

    def may_read(self, encounter: EncounterRow) -> bool:
        return self.is_gm or encounter.visibility == "all"

    @cached_property
    def running(self) -> list[EncounterRow]:
        """The encounters that were running when this was first asked."""
        return list(self.db.exec(_RUNNING, params={"campaign": self.campaign.id}))

    def controls(self, character: CharacterRow | None) -> bool:
        return self.is_gm or bool(character and character.owner == self.member.id and self.sees(character))

    def require_own_dice(self, dice: object, at: str = "/dice") -> None:
        if dice and not (self.is_gm or self.campaign.players_may_supply_dice):
            raise Forbidden("In this campaign a player may not commit with chosen faces or a seed.", at=at)

    def all(self, table: type[AnyRow]) -> SelectOfScalar[AnyRow]:
        return select(table).where(table.campaign_id == self.campaign.id)

    def find(self, table: type[Row], row_id: str) -> Row | None:
        return self.db.get(table, (self.campaign.id, row_id)) if row_id.isprintable() else None

    def get(self, table: type[Row], row_id: str, at: str | None = None) -> Row:
        if row := self.find(table, row_id):
            return row
        raise NotFound(f"There is no {table.noun} {row_id[:100]}.", at=at)

    def characters(self, ids: Iterable[str]) -> dict[str, CharacterRow]:
        """Those of them that exist."""
        wanted = {"campaign": self.campaign.id, "ids": list(ids)}
        return {row.id: row for row in self.db.exec(_CHARACTERS, params=wanted)} if wanted["ids"] else {}

    def require_room(self, table: type[InCampaign], more: int = 1) -> None:
        cap = getattr(self.services.caps, f"max_{table.__tablename__}")
        held = self.db.exec(select(func.count()).where(table.campaign_id == self.campaign.id)).one()
        if held + more > cap:
            raise CampaignFull(f"A campaign on this server holds at most {cap:,} {table.__tablename__}.")
