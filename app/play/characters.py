"""Stored characters."""

from typing import Annotated, Any

from pydantic import Field, StrictBool
from sqlmodel import col

from app.common.differences import differences, merge_patched
from app.common.errors import Forbidden, Invalid, NotFound, RevisionNeeded
from app.common.models import Model, Name, Prose, Report, Several, Visibility
from app.common.pointers import steps
from app.common.validation import invalid, read
from app.engine.sheet import Recomputed
from app.engine.status import CharacterStatus
from app.play import naming
from app.play.etags import Preconditions, require_current
from app.play.games import game_named
from app.play.ledger import Entry
from app.play.order import fights_of, whose_turn
from app.play.paging import Page, Paging, page_of_rows
from app.play.policies import EDIT_SHEETS, binds, forbidden, require_new_and_legal
from app.play.session import CampaignSession
from app.play.sheets import SheetData, as_read, checked, ruleset_for
from app.play.turns import carry_on_without
from app.store.ids import new_id
from app.store.tables import CharacterRow, MemberRow


class Access(Model):
    owner: Name | None = None
    """The id of the member who plays it. A player's new character is their own."""
    visibility: Visibility = "all"
    """`gm` hides it from players, who may still target it. Default: `all`."""
    unseen: StrictBool = False
    """True keeps it out of all that players read, but its owner. An encounter sets and clears this too."""
    consent: Several[Name] = ()
    """The ids of other members who may have it pay for their calls, as a ritual's donor or victim."""
    notes: Prose = ""
    """Anything to remember about it. Whoever can read the character can read this."""


class NewCharacter(Access):
    """A character to store."""

    name: Name
    """What it is called."""
    game: Name
    """Such as `wrm`."""
    ruleset: Name | None = None
    """The ruleset to pin it to. Default: the campaign's for that game, else the game's own at 1.0.0."""
    sheet: SheetData
    """Its sheet. It must fit the ruleset, but need not be a legal build."""


class CharacterReplacement(Access):
    """A character's new state. A character as it was read can be sent back. Access and notes that are left out stay."""

    name: Name
    """What it is called."""
    sheet: SheetData
    """Its whole sheet."""
    id: Name | None = None
    """Must be unchanged."""
    game: Name | None = None
    """Must be unchanged."""
    ruleset: Name | None = None
    """Must be unchanged. To change it, move the character."""
    revision: int | None = None
    """Must be the current one."""
    status: Recomputed[CharacterStatus] = None
    """Ignored."""


class CharacterPatch(Access):
    """What to change in a character."""

    name: Name | None = None
    """What it is called."""
    sheet: dict[str, Any] | None = None
    """A JSON Merge Patch of its sheet: objects merge, lists are replaced, and null resets a field."""


class Character(Report):
    """A stored character."""

    id: str
    """Names it as an actor in any call."""
    revision: int
    """Rises with each change. In quotes, it is the ETag."""
    name: str
    """What it is called."""
    game: str
    """Its game."""
    ruleset: str
    """The `id@version` that it is pinned to."""
    owner: str | None
    """The id of the member who plays it."""
    visibility: str
    """`all`, or `gm` if it is hidden from players."""
    unseen: bool
    """Whether players do not know of it at all."""
    consent: list[str]
    """The ids of other members who may have it pay for their calls."""
    sheet: SheetData
    """Its sheet, with `derived`."""
    notes: str
    """Free text."""
    status: CharacterStatus | None
    """The sheet, in the same words for every game. Null if its ruleset is gone."""


class CharacterQuery(Paging):
    game: Annotated[Name | None, Field(description="Only this game's.")] = None
    owner: Annotated[Name | None, Field(description="Only this member's: an id, `external:<id>` or `me`.")] = None
    name: Annotated[
        Name | None, Field(description="Only those with this in their name, whatever its case and accents.")
    ] = None


class CharacterPage(Page):
    """A page of characters."""

    items: list[Character]
    """Oldest first."""


def character_in(session: CampaignSession, row: CharacterRow) -> Character:
    state = row.state()
    state["sheet"], status = as_read(session, row)
    return Character(id=row.id, revision=row.revision, status=status, **state)


def visible(session: CampaignSession, character_id: str) -> CharacterRow:
    """It may be named in any way that an actor can be."""
    row = session.find(CharacterRow, naming.character_id(session, character_id, None, None))
    if row is None or not session.sees(row):
        raise NotFound(f"There is no character {character_id[:100]}.")
    return row


def get_character(session: CampaignSession, character_id: str) -> Character:
    return character_in(session, visible(session, character_id))


def list_characters(session: CampaignSession, query: CharacterQuery) -> CharacterPage:
    only = {
        "game": query.game and game_named(session, query.game).id,
        "owner": query.owner and session.member_id(query.owner),
        "visibility": None if session.is_gm else "all",
    }
    filters = [getattr(CharacterRow, name) == value for name, value in only.items() if value]
    filters += naming.known_to(session)
    rows = session.all(CharacterRow).where(*filters)
    if query.name:
        ids = [one for one in naming.ids_with_name(session, query.name, *filters) if one > (query.cursor or "")]
        rows = rows.where(col(CharacterRow.id).in_(ids[: query.limit + 1]))
    page, following = page_of_rows(session, CharacterRow, rows, query)
    return CharacterPage(items=[character_in(session, row) for row in page], next=following)


def create_character(session: CampaignSession, new: NewCharacter) -> Character:
    session.require_room(CharacterRow)
    game = game_named(session, new.game)
    ruleset = ruleset_for(session, game, new.ruleset)
    complete = checked(session, ruleset, new.sheet)
    require_new_and_legal(session, ruleset, complete)
    sheet = complete.stored()
    row = CharacterRow(
        campaign_id=session.campaign.id, id=new_id("chr"), name=new.name, game=game.id, ruleset=ruleset.ref, sheet=sheet
    )
    row.owner = None if session.is_gm else session.member.id
    row.sqlmodel_update(_access(session, row, new))
    entry = Entry(session, "character.create", new)
    entry.create(row)
    entry.close(f"{row.name} was created.")
    return character_in(session, row)


def replace_character(
    session: CampaignSession, character_id: str, new: CharacterReplacement, preconditions: Preconditions
) -> Character:
    row = _to_change(session, character_id, preconditions)
    if preconditions.match is None:
        raise RevisionNeeded("Send the character's ETag as If-Match, so that no one else's change is overwritten.")
    for name in ("id", "game", "ruleset", "revision"):
        if getattr(new, name) not in (None, getattr(row, name)):
            advice = f" Use POST /v1/characters/{row.id}/move." if name == "ruleset" else ""
            raise Invalid(f"The {name} is {getattr(row, name)}, and cannot be changed here.{advice}", at=f"/{name}")
    return _update(session, row, new, new.sheet)


def patch_character(
    session: CampaignSession, character_id: str, patch: CharacterPatch, preconditions: Preconditions
) -> Character:
    row = _to_change(session, character_id, preconditions)
    if patch.sheet is not None:
        _refuse_misspelt(session, row, patch.sheet)
    return _update(session, row, patch, None if patch.sheet is None else merge_patched(row.sheet, patch.sheet))


def _refuse_misspelt(session: CampaignSession, row: CharacterRow, patch: dict[str, Any]) -> None:
    """A null for what is not there changes nothing. But if a sheet has no such field, it was meant for another."""
    try:
        read(
            session.rulesets.game_of(row.ruleset).sheet, merge_patched(row.sheet, patch, keeping_nulls=True), ("sheet",)
        )
    except Invalid as error:
        if misspelt := [fault for fault in error.errors if fault.detail.startswith("Unknown field")]:
            raise invalid(misspelt) from None


def delete_character(session: CampaignSession, character_id: str, preconditions: Preconditions) -> None:
    row = _to_change(session, character_id, preconditions)
    entry = Entry(session, "character.delete")
    waiting = [one for one in fights_of(session, row.id) if whose_turn(session, one) == row.id]
    entry.delete(row)
    for encounter in waiting:
        carry_on_without(entry, encounter, row.id)
    entry.close(f"{row.name} was deleted.")


def _to_change(session: CampaignSession, character_id: str, preconditions: Preconditions) -> CharacterRow:
    row = visible(session, character_id)
    if not session.controls(row):
        raise Forbidden(f"{row.name} is not your character.")
    require_current(row, preconditions)
    return row


def _update(
    session: CampaignSession, row: CharacterRow, body: CharacterReplacement | CharacterPatch, sheet: object
) -> Character:
    fields = {"name": body.name or row.name, **_access(session, row, body)}
    if sheet is not None:
        fields["sheet"] = checked(session, session.rulesets.get(row.ruleset), sheet).stored()
        if binds(session, EDIT_SHEETS):
            _require_only_renamed(session, row, fields["sheet"])
    entry = Entry(session, "character.update", body)
    entry.update(row, **fields)
    entry.close(f"{row.name} was edited.")
    return character_in(session, row)


def _require_only_renamed(session: CampaignSession, row: CharacterRow, sheet: dict[str, Any]) -> None:
    before = checked(session, session.rulesets.get(row.ruleset), row.sheet).stored()
    for field, _, _ in differences(before, sheet | {"name": before["name"]}):
        raise forbidden(EDIT_SHEETS, "A player edits only a character's name and notes.", ("sheet", *steps(field)))


def _access(session: CampaignSession, row: CharacterRow, body: Access) -> dict[str, Any]:
    given = body.model_dump(mode="json", include=Access.model_fields.keys() & body.model_fields_set)
    for name in ("owner", "visibility", "unseen"):
        if not session.is_gm and given.get(name, getattr(row, name)) != getattr(row, name):
            raise Forbidden(f"Only a GM may set a character's {name}.", at=f"/{name}")
    members = {"/owner": body.owner} | {f"/consent/{index}": one for index, one in enumerate(body.consent)}
    for at, member_id in members.items():
        if member_id and not session.find(MemberRow, member_id):
            raise Invalid(f"This campaign has no member {member_id}.", at=at)
    return given
