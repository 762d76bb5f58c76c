"""Encounters: who is in a fight, and in what order."""

import itertools
from typing import Annotated, Any

from pydantic import Field

from app.common import limits
from app.common.errors import Conflict, Invalid, LimitExceeded
from app.common.models import Model, Name, Report
from app.common.pointers import Path, pointer
from app.engine.actors import STAT_LINE, STORED
from app.engine.fields import Key
from app.engine.seating import stat_line
from app.play.calls import shared_ruleset
from app.play.characters import Visibility
from app.play.ledger import Entry
from app.play.paging import Page, Paging, page_of_rows
from app.play.sheets import checked, game_named
from app.play.visit import Visit
from app.store.ids import new_id
from app.store.tables import CharacterRow, EncounterRow


class Newcomer(Model):
    """A stored character, or some copies of a stat line, entering an encounter."""

    actor: Annotated[str, Field(pattern=rf"^({STORED}|{STAT_LINE})[^\x00-\x1f\x7f]+$", max_length=120)]
    """A stored character's id, or a stat line such as `npc:bandit`, which becomes a stored character."""
    side: Key | None = None
    """Who it fights beside. Default: `party` for a stored character, `foes` for a stat line."""
    count: Annotated[int, Field(strict=True, ge=1, le=limits.ACTORS_PER_ENCOUNTER)] = 1
    """For a stat line, how many. Default: 1."""
    name: Name | None = None
    """For a stat line, what to call it. Copies are numbered."""
    visibility: Visibility = "all"
    """For a stat line, `gm` hides its sheet from players. Default: `all`."""


Newcomers = Annotated[tuple[Newcomer, ...], Field(max_length=limits.ACTORS_PER_ENCOUNTER)]


class NewEncounter(Model):
    """An encounter to gather."""

    name: Name = "Encounter"
    """What to call it."""
    game: Name
    """Such as `wrm`."""
    ruleset: Name | None = None
    """Default: the stored characters' pinned version, else the game's own at 1.0.0."""
    combatants: Newcomers = ()
    """Who is in it from the start."""


class Combatant(Report):
    """A character in an encounter."""

    character: str
    """Its id, to use as an actor."""
    name: str
    """What it is called."""
    side: str
    """Who it fights beside."""
    rank: list[int] | None
    """Its initiative, then any tie-breakers. Null before initiative, and for a player if it is hidden."""


class Encounter(Report):
    """A fight."""

    id: str
    """Its id."""
    revision: int
    """Rises with each step."""
    name: str
    """What it is called."""
    game: str
    """Its game."""
    ruleset: str
    """The `id@version` that runs it."""
    status: str
    """`gathering` until initiative is rolled, then `running`, then `ended`."""
    round: int
    """From 1, once it is running."""
    turn: str | None
    """The id of the character whose turn it is."""
    combatants: list[Combatant]
    """In turn order."""
    party: dict[str, int]
    """State that is no one character's, such as Quest's power die."""


class EncounterQuery(Paging):
    status: Annotated[Name | None, Field(pattern="^(gathering|running|ended)$", description="Only these.")] = None


class EncounterPage(Page):
    """A page of encounters."""

    items: list[Encounter]
    """Oldest first."""


def present(visit: Visit, row: EncounterRow, places: list[dict[str, Any]] | None = None) -> dict[str, CharacterRow]:
    """A deleted character keeps its place unseen, so that undoing the deletion puts it back."""
    found = visit.characters(place["character"] for place in places or row.combatants)
    return {one: character for one, character in found.items() if character.game == row.game}


def encounter_in(visit: Visit, row: EncounterRow, characters: dict[str, CharacterRow] | None = None) -> Encounter:
    """`characters` are those present, if they have been read already."""
    characters = characters or present(visit, row)
    combatants = [
        Combatant(character=one.id, name=one.name, side=place["side"], rank=place["rank"] if visit.sees(one) else None)
        for place in row.combatants
        if (one := characters.get(place["character"]))
    ]
    state = row.state()
    state["combatants"] = combatants
    return Encounter(id=row.id, revision=row.revision, **state)


def get_encounter(visit: Visit, encounter_id: str) -> Encounter:
    return encounter_in(visit, visit.get(EncounterRow, encounter_id))


def list_encounters(visit: Visit, query: EncounterQuery) -> EncounterPage:
    rows = visit.all(EncounterRow).filter_by(**query.model_dump(include={"status"}, exclude_none=True))
    page, following = page_of_rows(visit, EncounterRow, rows, query)
    return EncounterPage(items=[encounter_in(visit, row) for row in page], next=following)


def create_encounter(visit: Visit, new: NewEncounter) -> Encounter:
    visit.require_gm("start an encounter")
    visit.require_room(EncounterRow)
    game = game_named(visit, new.game)
    stored = visit.characters(one.actor for one in new.combatants).values()
    ruleset = shared_ruleset(visit, game, new.ruleset, [one for one in stored if one.game == game.id])
    row = EncounterRow(
        campaign_id=visit.campaign.id, id=new_id("enc"), name=new.name, game=game.id, ruleset=ruleset.ref
    )
    entry = Entry(visit, "encounter.create", new)
    row.combatants = admit(entry, row, new.combatants)
    entry.create(row)
    entry.close(f"{row.name} gathers.")
    return encounter_in(visit, row)


def delete_encounter(visit: Visit, encounter_id: str) -> None:
    visit.require_gm("delete an encounter")
    row = visit.get(EncounterRow, encounter_id)
    entry = Entry(visit, "encounter.delete")
    entry.cast(present(visit, row))
    entry.delete(row)
    entry.close(f"{row.name} was deleted.")


def admit(entry: Entry, row: EncounterRow, newcomers: tuple[Newcomer, ...]) -> list[dict[str, Any]]:
    """The encounter's places, and after them the newcomers'."""
    visit, places = entry.visit, list(row.combatants)
    if len(places) + sum(one.count for one in newcomers) > limits.ACTORS_PER_ENCOUNTER:
        raise LimitExceeded(f"An encounter is limited to {limits.ACTORS_PER_ENCOUNTER} combatants.")
    names = {one.name for one in present(visit, row).values()}
    for index, newcomer in enumerate(newcomers):
        at = ("combatants", index, "actor")
        is_stored = newcomer.actor.startswith(STORED)
        entering = [_stored(visit, row, newcomer, at)] if is_stored else _mustered(entry, row, newcomer, names, at)
        for character in entering:
            if any(place["character"] == character.id for place in places):
                raise Conflict(f"{character.name} is already in this encounter.", at=pointer(at))
            entry.cast({character.id: character})
            places.append(
                {"character": character.id, "side": newcomer.side or ("party" if is_stored else "foes"), "rank": None}
            )
    return places


def _stored(visit: Visit, row: EncounterRow, newcomer: Newcomer, at: Path) -> CharacterRow:
    character = visit.get(CharacterRow, newcomer.actor, pointer(at))
    if (newcomer.count, newcomer.name, newcomer.visibility) != (1, None, "all"):
        raise Invalid("Only a stat line takes a count, a name or a visibility.", at=pointer(at[:-1]))
    if character.game != row.game:
        raise Invalid(f"{character.name} is a character of {character.game}, not of {row.game}.", at=pointer(at))
    checked(visit, visit.rulebooks.get(row.ruleset), character.sheet, at)
    return character


def _mustered(entry: Entry, row: EncounterRow, newcomer: Newcomer, names: set[str], at: Path) -> list[CharacterRow]:
    visit = entry.visit
    visit.require_room(CharacterRow, newcomer.count)
    game, ruleset = visit.venue.library.games[row.game], visit.rulebooks.get(row.ruleset)
    line, sheet = stat_line(game, ruleset, newcomer.actor.removeprefix(STAT_LINE), at)
    title = (newcomer.name or line.name)[:95]
    numbered = (f"{title} {number}" for number in itertools.count(1))
    alone = newcomer.count == 1 and not any(name.startswith(title) for name in names)
    chosen = [title] if alone else list(itertools.islice((one for one in numbered if one not in names), newcomer.count))
    names.update(chosen)
    shared: dict[str, Any] = {
        "campaign_id": row.campaign_id,
        "game": row.game,
        "ruleset": row.ruleset,
        "visibility": newcomer.visibility,
    }
    return [entry.create(CharacterRow(id=new_id("chr"), name=name, sheet=sheet.stored(), **shared)) for name in chosen]
