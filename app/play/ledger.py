"""The one write path. Whatever changes in a campaign changes through an `Entry`, which becomes one event."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from pydantic_core import to_jsonable_python
from sqlalchemy import insert
from sqlmodel import Session, SQLModel

from app.common.differences import differences
from app.common.errors import CampaignFull
from app.common.models import Model
from app.dice.sources import DiceChoice
from app.engine.calls.resolve import Resolution
from app.play.event import Author, Edit, Event, Moment, Record
from app.play.session import CampaignSession
from app.store.tables import CharacterRow, EncounterRow, Revised, now
from app.store.writing import write_all, write_through

R = TypeVar("R", bound=Revised)

# A full log must not keep a leaked token alive.
_ALWAYS_ALLOWED = ("member.rotate", "member.remove")
_NEW_EVENT, _NEW_MENTION = (insert(SQLModel.metadata.tables[name]) for name in ("events", "mentions"))


class Revision(NamedTuple):
    """A change to a character, worked out ahead of the write."""

    row: CharacterRow
    fields: dict[str, Any]
    edits: list[Edit]


def revised(row: CharacterRow, **fields: Any) -> Revision:
    before = {name: getattr(row, name) for name in fields}
    return Revision(row, fields, _edits(row.noun, row.id, before, fields, row.revision + 1))


class Entry:
    def __init__(self, session: CampaignSession, kind: str, request: Model | dict[str, Any] | None = None) -> None:
        campaign, member, cap = session.campaign, session.member, session.services.caps.max_events
        if campaign.last_event >= cap and kind not in _ALWAYS_ALLOWED:
            raise CampaignFull(f"A campaign on this server holds at most {cap:,} events. Export it without them.")
        write_through(session.db, campaign, last_event=campaign.last_event + 1)
        self.session = session
        self.hidden: set[str] = set()
        self.unseen: set[str] = set()
        self.secret = False
        self.moment: Moment | None = None
        self._clocks: list[Edit] = []
        self.event = Event(
            id=f"evt_{campaign.last_event}_{secrets.token_hex(4)}",
            number=campaign.last_event,
            kind=kind,
            at=now(),
            by=Author(member=member.id, name=member.name, via=None if session.holder is member else session.holder.id),
            summary="",
            request=request.model_dump(mode="json", exclude_unset=True) if isinstance(request, Model) else request,
        )

    def create(self, row: R) -> R:
        self.session.db.add(row)
        self._edit(row, None, row.state())
        return row

    def update(self, row: Revised, **fields: Any) -> None:
        before = {name: getattr(row, name) for name in fields}
        self._mention(row)
        if before != fields:
            write_through(self.session.db, row, revision=row.revision + 1, **fields)
            self._edit(row, before, fields)

    def update_all(self, revisions: Sequence[Revision]) -> None:
        """In one statement. Each sets the same fields, and nothing has been written since they were worked out."""
        write_all(self.session.db, [(row, fields | {"revision": row.revision + 1}) for row, fields, _ in revisions])
        self.involve({one.row.id: one.row for one in revisions})
        self.event.edits += [edit for one in revisions for edit in one.edits]

    def delete(self, row: Revised) -> None:
        if isinstance(row, CharacterRow):
            self.set_clock(row, {})
        row.revision += 1
        self._edit(row, row.state(), None)
        self.session.db.delete(row)

    def set_clock(self, row: CharacterRow, clock: dict[str, Any]) -> None:
        self._clocks += _edits("clock", row.id, row.clock, clock)
        row.clock = clock

    def record_edit(
        self, subject: str, row_id: str, before: object, after: object, revision: int | None = None
    ) -> None:
        """Record a change to something that the caller has changed itself."""
        self.event.edits += _edits(subject, row_id, before, after, revision)

    def involve(self, actors: Mapping[str, CharacterRow]) -> None:
        """Name the characters in the event, changed or not."""
        self.event.actors |= {role: row.id for role, row in actors.items()}
        for row in actors.values():
            self.conceal(row)

    def conceal(self, row: CharacterRow) -> None:
        """Keep from players as much of it as is kept from them now."""
        if row.visibility != "all":
            self.hidden.add(row.id)
        if row.unseen:
            self.unseen.add(row.id)

    def resolved(self, resolution: Resolution, dice: DiceChoice | None) -> None:
        event = self.event
        event.ruleset, event.trace, event.rolls = resolution.ruleset, resolution.trace, resolution.rolls
        event.outcome = to_jsonable_python(resolution.outcome)
        event.dice_source = dice_source(dice)

    def close(self, summary: str, public_summary: str | None = None) -> Record:
        """`public_summary` is needed if the summary could give away a hidden character's sheet."""
        self.event.summary = summary
        record = Record(
            event=self.event,
            hidden=sorted(self.hidden),
            public_summary=public_summary or summary,
            unseen=sorted(self.unseen),
            secret=self.secret,
            clocks=self._clocks,
            moment=self.moment,
        )
        save(self.session.db, self.session.campaign.id, [record])
        return record

    def _edit(self, row: Revised, before: object, after: object) -> None:
        self._mention(row)
        self.record_edit(row.noun, row.id, before, after, row.revision)

    def _mention(self, row: Revised) -> None:
        if isinstance(row, CharacterRow):
            if row.id not in self.event.actors.values():
                self.event.actors[row.id] = row.id
            self.conceal(row)
        elif isinstance(row, EncounterRow):
            self.secret |= row.visibility != "all"
            self.unseen |= {place["character"] for place in row.combatants if place.get("unseen")}


def _edits(subject: str, row_id: str, before: object, after: object, revision: int | None = None) -> list[Edit]:
    return [
        Edit(subject=subject, id=row_id, revision=revision, field=field, before=old, after=new)
        for field, old, new in differences(before, after)
    ]


def dice_source(dice: DiceChoice | None) -> str:
    return next((one for one in ("seed", "faces", "rolls") if getattr(dice, one, None) is not None), "random")


def save(db: Session, campaign_id: str, records: list[Record]) -> None:
    events, mentions = [], []
    for record in records:
        event = record.event
        events.append(
            {"campaign_id": campaign_id, "number": event.number, "undone_by": event.undone_by, "body": record}
        )
        subjects = {*event.actors.values(), *(edit.id for edit in event.edits if edit.revision)}
        mentions += [{"campaign_id": campaign_id, "subject": one, "number": event.number} for one in subjects]
    for statement, rows in ((_NEW_EVENT, events), (_NEW_MENTION, mentions)):
        if rows:
            db.connection().execute(statement, rows)
