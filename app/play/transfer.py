"""Export and import, of a campaign or of one character, as versioned JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool
from pydantic_core import to_json
from sqlmodel import col

from app.common import limits
from app.common.errors import CampaignFull, Invalid, RefereeError
from app.common.models import Large, Model, Name, Prose, Visibility
from app.common.validation import read
from app.engine.ruleset import Ruleset
from app.engine.rulesets.yaml_text import read_source
from app.play.campaigns import CreatedCampaign, default_rulesets, settings_of, store_campaign
from app.play.characters import Character, NewCharacter, create_character, visible
from app.play.clock import Clock
from app.play.event import Record, number_of
from app.play.ledger import save
from app.play.log import events_after
from app.play.members import NewMember
from app.play.publishing import compose_source, publish, store
from app.play.rulesets import may_be_house
from app.play.session import CampaignSession, Services
from app.play.sheets import SheetData
from app.play.states import EncounterState, character_state, encounter_state
from app.play.tokens import Credentials
from app.store.ids import new_id
from app.store.tables import CampaignRow, CharacterRow, EncounterRow, Identified, MemberRow

VERSION = 1
_BATCH = 500
_REVISIONS = 1_000_000_000
_KEPT = {"id", "revision"}


def _known(version: object) -> object:
    if isinstance(version, int) and version > VERSION:
        raise ValueError(f"This export is from a newer release of Referee; this one reads version {VERSION}")
    return version


def _id(prefix: str) -> Any:
    return Field(pattern=f"^{prefix}_[0-9a-z]{{1,40}}$")


Source = Annotated[str, Field(max_length=limits.RULESET_BYTES)]


class Export(Model):
    version: Annotated[Literal[1], BeforeValidator(_known)]
    """Of the export format."""
    rulesets: tuple[Source, ...] = ()
    """The sources of house rulesets, each after the one that it extends."""


class ExportedMember(NewMember):
    """A member, without a token."""

    id: Annotated[str, _id("mem")]
    """Kept on import."""


class ExportedCharacter(NewCharacter):
    """A character in a campaign's export."""

    id: Annotated[str, _id("chr")]
    """Kept on import."""
    revision: Large
    """Kept on import."""
    clock: Clock = Clock()
    """Where it stands in its encounters."""


class ExportedEncounter(EncounterState):
    """An encounter in a campaign's export."""

    id: Annotated[str, _id("enc")]
    """Kept on import."""
    revision: Large
    """Kept on import."""


class CampaignExport(Export):
    """A whole campaign, less its tokens."""

    format: Literal["referee.campaign"]
    """What this is."""
    name: Name
    """What the campaign is called."""
    players_may_undo: StrictBool
    """Its policy."""
    players_may_supply_dice: StrictBool
    """Its policy."""
    players_may_act_freely: StrictBool = True
    """Its policy."""
    players_may_state_numbers: StrictBool = True
    """Its policy."""
    players_may_edit_sheets: StrictBool = True
    """Its policy."""
    default_rulesets: dict[Name, Name] = Field(default_factory=dict)
    """The campaign's own `rulesets`: by game, the default."""
    members: tuple[ExportedMember, ...]
    """The first GM gets a token on import, and can then rotate the others'."""
    characters: tuple[ExportedCharacter, ...]
    """Hidden ones too."""
    encounters: tuple[ExportedEncounter, ...]
    """Ended ones too."""
    events: tuple[Record, ...] = ()
    """The whole log, or none of it."""


class CharacterExport(Export):
    """One character, and any house rulesets that it needs."""

    format: Literal["referee.character"]
    """What this is."""
    name: Name
    """What it is called."""
    game: Name
    """Its game."""
    ruleset: Name
    """The `id@version` that it is pinned to."""
    visibility: Visibility = "all"
    """`gm` if it is hidden from players."""
    sheet: SheetData
    """Its sheet."""
    notes: Prose = ""
    """Free text."""


def export_campaign(services: Services, credentials: Credentials, *, events: bool) -> Iterator[bytes]:
    """A `CampaignExport` in pieces, so that a long log is never all in memory. The first piece checks the token."""
    with services.session(credentials) as session:
        session.require_gm("export the campaign")
        last = session.campaign.last_event if events else 0
        head = {
            "format": "referee.campaign",
            "version": VERSION,
            **settings_of(session.campaign),
            "default_rulesets": session.campaign.rulesets,
            "rulesets": _sources(session, list(session.rulesets.own)),
            "members": _rows(session, MemberRow),
            "characters": _rows(session, CharacterRow),
            "encounters": _rows(session, EncounterRow),
        }
    yield to_json(head)[:-1] + b',"events":['
    for start in range(0, last, _BATCH):
        with services.session(credentials) as session:
            records = events_after(session, start, min(_BATCH, last - start))
        for record in records:  # an undo since the first piece is no part of this export
            if record.event.undone_by and number_of(record.event.undone_by) > last:
                record.event.undone_by = None
        yield (b"," if start else b"") + to_json(records)[1:-1]
    yield b"]}"


def import_campaign(services: Services, data: object) -> CreatedCampaign:
    """As a new campaign. Everything in it keeps its id."""
    export = read(CampaignExport, data, extra="forbid")  # inside its events too
    _check_whole(services, export)
    campaign = CampaignRow(id=new_id("cmp"), name=export.name, last_event=len(export.events))
    campaign.sqlmodel_update({name: getattr(export, name) for name in settings_of(campaign) if name != "rulesets"})
    members = [MemberRow(campaign_id=campaign.id, **member.model_dump()) for member in export.members]
    with services.database.transaction(write=True) as db:
        session, created = store_campaign(services, db, campaign, next(one for one in members if one.role == "gm"))
        db.add_all(members)
        _import_rulesets(session, export.rulesets)
        campaign.rulesets = default_rulesets(session, export.default_rulesets, "default_rulesets")
        for index, character in enumerate(export.characters):
            state = character_state(session, character.model_dump(exclude={*_KEPT, "clock"}), ("characters", index))
            db.add(
                CharacterRow(
                    campaign_id=campaign.id,
                    clock=character.clock.stored(),
                    **character.model_dump(include=_KEPT),
                    **state,
                )
            )
        for index, encounter in enumerate(export.encounters):
            state = encounter_state(session, encounter.model_dump(exclude=_KEPT), ("encounters", index))
            db.add(EncounterRow(campaign_id=campaign.id, **encounter.model_dump(include=_KEPT), **state))
        save(session, list(export.events))
    return created


def export_character(session: CampaignSession, character_id: str) -> CharacterExport:
    row = visible(session, character_id)
    fields = {name: getattr(row, name) for name in ("name", "game", "ruleset", "visibility", "sheet", "notes")}
    return CharacterExport(format="referee.character", version=1, rulesets=_sources(session, [row.ruleset]), **fields)


def import_character(session: CampaignSession, export: CharacterExport) -> Character:
    """As a new character. House rulesets that the campaign lacks are published with it, which takes a GM."""
    for at, ruleset, source in _composed(session, export.rulesets):
        held = session.rulesets.own.get(ruleset.ref)
        if not (held and held.digest == ruleset.digest):
            with _inside(at):
                publish(session, ruleset, source)
    return create_character(session, NewCharacter(**export.model_dump(exclude={"format", "version", "rulesets"})))


def _import_rulesets(session: CampaignSession, sources: tuple[str, ...]) -> None:
    """One may have an id that everyone has here, and then hides it. But it must not hide what any of them extends."""
    extended = set()
    for at, ruleset, source in _composed(session, sources):
        if ruleset.parent and ruleset.parent not in session.rulesets.own:
            extended.add(ruleset.parent.partition("@")[0])
        if ruleset.id in extended or not may_be_house(ruleset.ref):
            raise Invalid(f"'{ruleset.id}' is the id of a ruleset that everyone has.", at=at)
        store(session, ruleset, source)


def _composed(session: CampaignSession, sources: tuple[str, ...]) -> Iterator[tuple[str, Ruleset[Any], str]]:
    """Each with its pointer. Repeats are refused, so a campaign's cap on rulesets bounds the work."""
    seen = set()
    for index, source in enumerate(sources):
        with _inside(at := f"/rulesets/{index}"):
            ruleset = compose_source(session.rulesets, source, is_new=False)
        if ruleset.ref in seen:
            raise Invalid(f"{ruleset.ref} is given twice.", at=at)
        seen.add(ruleset.ref)
        yield at, ruleset, source


def _rows(session: CampaignSession, table: type[Identified]) -> list[dict[str, Any]]:
    rows = session.db.exec(session.all(table).order_by(col(table.id)))
    names = [name for name in table.model_fields if name not in ("campaign_id", "token_hash")]
    return [{name: getattr(row, name) for name in names} for row in rows]


def _sources(session: CampaignSession, refs: list[str]) -> tuple[str, ...]:
    """Of those that are the campaign's own, and of what they extend."""
    sources: dict[str, str] = {}

    def add(ref: str) -> None:
        if ref not in sources and (source := session.rulesets.source(ref)):
            if parent := read_source(source).data.get("extends"):
                add(parent.strip().lower())
            sources[ref] = source

    for ref in sorted(refs):
        add(ref)
    return tuple(sources.values())


def _check_whole(services: Services, export: CampaignExport) -> None:
    for name in ("members", "characters", "encounters", "events", "rulesets"):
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
    for number, record in enumerate(export.events, 1):
        event = record.event
        if (event.number, number_of(event.id)) != (number, number) or number_of(event.amends or "evt_0") >= number:
            raise Invalid("Events must be in order, from 1, with none missing.", at=f"/events/{number - 1}")
        if not all(0 <= (edit.revision or 0) < _REVISIONS for edit in event.edits):
            raise Invalid(f"A revision is less than {_REVISIONS:,}.", at=f"/events/{number - 1}")


@contextmanager
def _inside(at: str) -> Iterator[None]:
    """Point errors at the ruleset in the export that they are about."""
    try:
        yield
    except RefereeError as error:
        error.errors = [replace(fault, pointer=at + fault.pointer) for fault in error.errors]
        raise
