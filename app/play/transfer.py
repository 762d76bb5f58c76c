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
from app.engine.ruleset import Ruleset
from app.engine.rulesets.yaml_text import read_source
from app.engine.turns.clock import Clock
from app.play.campaigns import settings_of
from app.play.characters import Character, NewCharacter, create_character, visible
from app.play.event import Record, number_of
from app.play.log import events_after
from app.play.members import NewMember
from app.play.publishing import compose_source, publish
from app.play.rulesets import may_be_house
from app.play.session import CampaignSession, Services
from app.play.sheets import SheetData
from app.play.states import EncounterState
from app.play.tokens import Credentials
from app.store.tables import CharacterRow, EncounterRow, Identified, MemberRow

VERSION = 1
_BATCH = 500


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
    """The campaign's policy of this name."""
    players_may_supply_dice: StrictBool
    """The campaign's policy of this name."""
    players_may_act_freely: StrictBool = True
    """The campaign's policy of this name."""
    players_may_state_numbers: StrictBool = True
    """The campaign's policy of this name."""
    players_may_edit_sheets: StrictBool = True
    """The campaign's policy of this name."""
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
    sent = 0
    while sent < last:
        # The token is not asked for again: a download that has begun is the caller's, and must not end in the middle.
        with services.database.transaction() as db:
            records = events_after(replace(session, db=db), sent, min(_BATCH, last - sent))
        if not records:  # the campaign is gone, and what was sent must not pass for all of it
            return
        for record in records:  # an undo since the first piece is no part of this export
            if record.event.undone_by and number_of(record.event.undone_by) > last:
                record.event.undone_by = None
        yield (b"," if sent else b"") + to_json(records)[1:-1]
        sent += len(records)
    yield b"]}"


def export_character(session: CampaignSession, character_id: str) -> CharacterExport:
    row = visible(session, character_id)
    fields = {name: getattr(row, name) for name in ("name", "game", "ruleset", "visibility", "sheet", "notes")}
    return CharacterExport(format="referee.character", version=1, rulesets=_sources(session, [row.ruleset]), **fields)


def import_character(session: CampaignSession, export: CharacterExport) -> Character:
    """As a new character. House rulesets that the campaign lacks are published with it, which takes a GM."""
    for at, ruleset, source in session.unlocked("rulesets", lambda reader: list(composed(reader, export.rulesets))):
        held = session.rulesets.own.get(ruleset.ref)
        if not (held and held.digest == ruleset.digest):
            with _inside(at):
                publish(session, ruleset, source)
    return create_character(session, NewCharacter(**export.model_dump(exclude={"format", "version", "rulesets"})))


def composed(session: CampaignSession, sources: tuple[str, ...]) -> Iterator[tuple[str, Ruleset[Any], str]]:
    """Each with its pointer. Repeats are refused, so a campaign's cap on rulesets bounds the work."""
    seen: set[str] = set()
    for index, source in enumerate(sources):
        with _inside(at := f"/rulesets/{index}"):
            ruleset = compose_source(session.rulesets, source, is_new=False)
        if ruleset.ref in seen:
            raise Invalid(f"{ruleset.ref} is given twice.", at=at)
        if len(seen) == (cap := session.services.caps.max_rulesets):
            raise CampaignFull(f"A campaign on this server holds at most {cap:,} rulesets.", at="/rulesets")
        seen.add(ruleset.ref)
        yield at, ruleset, source
        if may_be_house(ruleset.ref) and ruleset.ref not in session.rulesets.own:
            session.rulesets.include(ruleset, source)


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


@contextmanager
def _inside(at: str) -> Iterator[None]:
    """Point errors at the ruleset in the export that they are about."""
    try:
        yield
    except RefereeError as error:
        error.errors = [replace(fault, pointer=at + fault.pointer) for fault in error.errors]
        raise
