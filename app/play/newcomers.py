"""Who enters an encounter: stored characters, and those that it makes from a stat line, a sheet or another one."""

import itertools
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StrictBool

from app.common import limits
from app.common.errors import Conflict, Invalid, LimitExceeded
from app.common.models import Model, Name, Visibility
from app.common.pointers import Path, pointer
from app.engine.actors import ME, NAMED, STAT_LINE, STORED
from app.engine.calls.prepare import stat_line
from app.engine.fields import Key
from app.engine.turns.order import Places, ids_in
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.order import places_elsewhere, present, unseen_in
from app.play.session import CampaignSession
from app.play.sheets import SheetData, checked
from app.store.ids import new_id
from app.store.tables import CharacterRow, EncounterRow

_Reference = Annotated[str, Field(pattern=rf"^(({STORED}|{STAT_LINE}|{NAMED})[^\x00-\x1f\x7f]+|{ME})$", max_length=120)]


class Newcomer(Model):
    """A stored character entering an encounter, or some characters for the encounter to make."""

    actor: _Reference | SheetData
    """A stored character's id or `name:`, a stat line such as `npc:bandit`, or a sheet."""
    side: Key | None = None
    """Who it fights beside. Default: `party` for a stored character, `foes` for any that is made."""
    count: Annotated[int, Field(strict=True, ge=1, le=limits.ACTORS_PER_ENCOUNTER)] = 1
    """How many to make. With more than 1, a stored character is copied, and does not enter itself. Default: 1."""
    name: Name | None = None
    """What to call those that are made. Copies are numbered."""
    visibility: Visibility = "all"
    """For those that are made, `gm` hides their sheets from players. Default: `all`, or a copy's original's."""
    unseen: StrictBool = False
    """True keeps it out of all that players read, until it is revealed."""

    @property
    def is_stored(self) -> bool:
        return isinstance(self.actor, str) and not self.actor.startswith(STAT_LINE)


Newcomers = Annotated[tuple[Newcomer, ...], Field(max_length=limits.ACTORS_PER_ENCOUNTER)]


class Admission(NamedTuple):
    places: Places
    """The encounter's own, and after them the newcomers'."""
    made: list[str]
    """All that the encounter has made."""


def admit(entry: Entry, row: EncounterRow, newcomers: tuple[Newcomer, ...]) -> Admission:
    session, places, made = entry.session, list(row.combatants), list(row.made)
    if len(places) + sum(one.count for one in newcomers) > limits.ACTORS_PER_ENCOUNTER:
        raise LimitExceeded(f"An encounter is limited to {limits.ACTORS_PER_ENCOUNTER} combatants.")
    names = {one.name for one in present(session, row).values()}
    for index, newcomer in enumerate(newcomers):
        at = ("combatants", index, "actor")
        enters_itself = newcomer.is_stored and newcomer.count == 1
        unseen = newcomer.unseen
        if enters_itself:
            entering = [_itself(session, row, newcomer, at)]
            unseen = unseen and _veil(entry, row, entering[0])
        else:
            entering = _made(entry, row, newcomer, names, at)
            made += [one.id for one in entering]
        for character in entering:
            if character.id in ids_in(places):
                raise Conflict(f"{character.name} is already in this encounter.", at=pointer(at))
            entry.involve({character.id: character})
            side = newcomer.side or ("party" if enters_itself else "foes")
            places.append(
                {"character": character.id, "side": side, "rank": None} | ({"unseen": True} if unseen else {})
            )
    return Admission(places, made)


def _stored(session: CampaignSession, row: EncounterRow, given: object, at: Path) -> CharacterRow:
    character = session.get(CharacterRow, character_id(session, str(given), row.game, pointer(at)), pointer(at))
    if character.game != row.game:
        raise Invalid(f"{character.name} is a character of {character.game}, not of {row.game}.", at=pointer(at))
    checked(session, session.rulesets.get(row.ruleset), character.sheet, at)
    return character


def _itself(session: CampaignSession, row: EncounterRow, newcomer: Newcomer, at: Path) -> CharacterRow:
    character = _stored(session, row, newcomer.actor, at)
    if newcomer.name or newcomer.visibility == "gm":
        raise Invalid("Only a character that the encounter makes takes a name or a visibility.", at=pointer(at[:-1]))
    return character


def _veil(entry: Entry, row: EncounterRow, character: CharacterRow) -> bool:
    """Whether it is unseen only for a fight. One that the GM has made so for good stays so afterwards."""
    for_good = character.unseen and character.id not in unseen_in(places_elsewhere(entry.session, row), {})
    entry.update(character, unseen=True)
    return not for_good


def _model(session: CampaignSession, row: EncounterRow, newcomer: Newcomer, at: Path) -> dict[str, Any]:
    """The name, the sheet and whatever else that those to be made take after."""
    game, ruleset = session.rulesets.game_of(row.ruleset), session.rulesets.get(row.ruleset)
    if newcomer.is_stored:
        return _stored(session, row, newcomer.actor, at).model_dump(
            include={"name", "sheet", "ruleset", "visibility", "notes"}
        )
    if isinstance(newcomer.actor, str):
        line, complete = stat_line(game, ruleset, newcomer.actor.removeprefix(STAT_LINE), at)
        return {"name": line.name, "sheet": complete.sheet.stored()}
    sheet = checked(session, ruleset, newcomer.actor, at)
    return {"name": sheet.name or "Foe", "sheet": sheet.stored()}


def _made(entry: Entry, row: EncounterRow, newcomer: Newcomer, names: set[str], at: Path) -> list[CharacterRow]:
    session, count = entry.session, newcomer.count
    session.require_room(CharacterRow, count)
    fields: dict[str, Any] = {
        "campaign_id": row.campaign_id,
        "game": row.game,
        "ruleset": row.ruleset,
        "unseen": newcomer.unseen or row.visibility == "gm",
        **_model(session, row, newcomer, at),
        **newcomer.model_dump(include={"name", "visibility"}, exclude_none=True, exclude_unset=True),
    }
    title = fields.pop("name")[:95]
    numbered = (f"{title} {number}" for number in itertools.count(1))
    alone = count == 1 and not any(name.startswith(title) for name in names)
    chosen = [title] if alone else list(itertools.islice((one for one in numbered if one not in names), count))
    names.update(chosen)
    return [entry.create(CharacterRow(id=new_id("chr"), name=name, **fields)) for name in chosen]
