"""A new campaign from an export. It is read and checked with no lock, and written a little at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import groupby
from typing import Any

from sqlalchemy import insert
from sqlmodel import Session

from app.common.errors import CampaignFull, Invalid
from app.common.json_file import JsonFile
from app.common.models import Model
from app.common.validation import invalid, read
from app.play.campaigns import CreatedCampaign, default_rulesets, settings_of
from app.play.discarding import discard
from app.play.event import Record, number_of
from app.play.ledger import save
from app.play.rulesets import may_be_house
from app.play.session import CampaignSession, Services
from app.play.states import character_state, encounter_state
from app.play.tokens import hashed, new_token
from app.play.transfer import CampaignExport, composed
from app.store.ids import new_id
from app.store.tables import CampaignRow, CharacterRow, EncounterRow, InCampaign, MemberRow, RulesetRow, now

_KEPT = {"id", "revision"}
_REVISIONS = 1_000_000_000
_AT_ONCE = 100
_BYTES_AT_ONCE = 256 * 1024


class _Event(Model):
    """So that its faults are found and worded as any other's."""

    record: Record


def import_campaign(services: Services, file: JsonFile) -> CreatedCampaign:
    """Nobody has a token for it until all of it is in, and if any of it is refused none of it stays."""
    export = read(CampaignExport, file.without_items("events"), extra="forbid")
    _check_whole(services, export)
    campaign = CampaignRow(id=new_id("cmp"), name=export.name, discard_after=now() + timedelta(days=1))
    campaign.sqlmodel_update({name: getattr(export, name) for name in settings_of(campaign) if name != "rulesets"})
    members = [MemberRow(campaign_id=campaign.id, **member.model_dump()) for member in export.members]
    gm, token = next(one for one in members if one.role == "gm"), new_token()
    services.write(lambda db: db.add(campaign))
    try:
        _write(services, members)
        with services.database.transaction() as db:
            rows = list(_contents(CampaignSession(services, db, campaign, gm, gm), export))
        _write(services, rows)
        for records in _events(services, file):
            services.write(partial(save, campaign_id=campaign.id, records=records))
            campaign.last_event += len(records)
        campaign.discard_after, gm.token_hash = None, hashed(token)
        services.write(lambda db: [db.merge(row) for row in (campaign, gm)])
    except Exception:
        discard(services, campaign.id)
        raise
    return CreatedCampaign(id=campaign.id, token=token, member=gm.id)


def _write(services: Services, rows: Sequence[InCampaign]) -> None:
    for kind, of_a_kind in groupby(rows, lambda row: row.__class__):
        values = [row.model_dump() for row in of_a_kind]
        step = 1 if kind is RulesetRow else _AT_ONCE
        for start in range(0, len(values), step):
            services.write(partial(_insert, kind, values[start : start + step]))


def _insert(kind: type[InCampaign], values: list[dict[str, Any]], db: Session) -> None:
    db.connection().execute(insert(kind), values)


def _contents(session: CampaignSession, export: CampaignExport) -> Iterator[InCampaign]:
    campaign = session.campaign
    yield from _rulesets(session, export.rulesets)
    campaign.rulesets = default_rulesets(session, export.default_rulesets, "default_rulesets")
    for index, character in enumerate(export.characters):
        state = character_state(session, character.model_dump(exclude={*_KEPT, "clock"}), ("characters", index))
        kept = character.model_dump(include=_KEPT)
        yield CharacterRow(campaign_id=campaign.id, clock=character.clock.stored(), **kept, **state)
    for index, encounter in enumerate(export.encounters):
        state = encounter_state(session, encounter.model_dump(exclude=_KEPT), ("encounters", index))
        yield EncounterRow(campaign_id=campaign.id, **encounter.model_dump(include=_KEPT), **state)


def _rulesets(session: CampaignSession, sources: tuple[str, ...]) -> Iterator[RulesetRow]:
    """One may have an id that everyone has here, and then hides it. But it must not hide what any of them extends."""
    extended = set()
    for at, ruleset, source in composed(session, sources):
        if ruleset.parent and ruleset.parent not in session.rulesets.own:
            extended.add(ruleset.parent.partition("@")[0])
        if ruleset.id in extended or not may_be_house(ruleset.ref):
            raise Invalid(f"'{ruleset.id}' is the id of a ruleset that everyone has.", at=at)
        header = session.rulesets.include(ruleset, source)
        yield RulesetRow(campaign_id=session.campaign.id, source=source, **header._asdict())


def _events(services: Services, file: JsonFile) -> Iterator[list[Record]]:
    records, start = [], 0
    for index, data in enumerate(file.items("events")):
        if index == (cap := services.caps.max_events):
            raise CampaignFull(f"A campaign on this server holds at most {cap:,} events.", at="/events")
        records.append(_event(index, data))
        if len(records) == _AT_ONCE or file.position - start > _BYTES_AT_ONCE:
            yield records
            records, start = [], file.position
    yield records


def _event(index: int, data: object) -> Record:
    at = f"/events/{index}"
    try:
        record = read(_Event, {"record": data}, extra="forbid").record
    except Invalid as error:
        raise invalid(
            [replace(one, pointer=at + one.pointer.removeprefix("/record")) for one in error.errors]
        ) from None
    event, number = record.event, index + 1
    if (event.number, number_of(event.id)) != (number, number) or number_of(event.amends or "evt_0") >= number:
        raise Invalid("Events must be in order, from 1, with none missing.", at=at)
    if not all(0 <= (edit.revision or 0) < _REVISIONS for edit in event.edits):
        raise Invalid(f"A revision is less than {_REVISIONS:,}.", at=at)
    return record


def _check_whole(services: Services, export: CampaignExport) -> None:
    for name in ("members", "characters", "encounters", "rulesets"):
        if len(getattr(export, name)) > (cap := getattr(services.caps, f"max_{name}")):
            raise CampaignFull(f"A campaign on this server holds at most {cap:,} {name}.", at=f"/{name}")
    for name in ("members", "characters", "encounters"):
        if len({item.id for item in getattr(export, name)}) < len(getattr(export, name)):
            raise Invalid(f"Two {name} have the same id.", at=f"/{name}")
    external_ids = [member.external_id for member in export.members if member.external_id]
    if len(set(external_ids)) < len(external_ids):
        raise Invalid("Two members have the same external_id.", at="/members")
    if all(member.role != "gm" for member in export.members):
        raise Invalid("A campaign needs a GM.", at="/members")
