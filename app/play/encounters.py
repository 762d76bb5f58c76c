"""Encounters: who is in a fight, and in what order."""

import itertools
from typing import Annotated, Any

from pydantic import Field

from app.common import limits
from app.common.errors import Conflict, Invalid, LimitExceeded
from app.common.models import Model, Name
from app.common.pointers import Path, pointer
from app.engine.actors import ME, NAMED, STAT_LINE, STORED
from app.engine.calls.prepare import stat_line
from app.engine.fields import Key
from app.play.calls import shared_ruleset
from app.play.characters import Visibility
from app.play.disclosure import without_secrets
from app.play.encounter import Combatant, Encounter
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.paging import Page, Paging, page_of_rows
from app.play.session import CampaignSession
from app.play.sheets import as_read, checked, game_named
from app.store.ids import new_id
from app.store.tables import CharacterRow, EncounterRow


class Newcomer(Model):
    """A stored character, or some copies of a stat line, entering an encounter."""

    actor: Annotated[str, Field(pattern=rf"^(({STORED}|{STAT_LINE}|{NAMED})[^\x00-\x1f\x7f]+|{ME})$", max_length=120)]
    """A stored character's id or `name:`, or a stat line such as `npc:bandit`, which becomes a stored character."""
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
    """Default: the stored characters' pinned version, else the campaign's, else the game's own at 1.0.0."""
    combatants: Newcomers = ()
    """Who is in it from the start."""


class EncounterQuery(Paging):
    status: Annotated[Name | None, Field(pattern="^(gathering|running|ended)$", description="Only these.")] = None


class EncounterPage(Page):
    """A page of encounters."""

    items: list[Encounter]
    """Oldest first."""


def present(
    session: CampaignSession, row: EncounterRow, places: list[dict[str, Any]] | None = None
) -> dict[str, CharacterRow]:
    """A deleted character keeps its place unseen, so that undoing the deletion puts it back."""
    found = session.characters(place["character"] for place in places or row.combatants)
    return {one: character for one, character in found.items() if character.game == row.game}


def encounter_in(
    session: CampaignSession, row: EncounterRow, characters: dict[str, CharacterRow] | None = None
) -> Encounter:
    """`characters` are those present, if they have been read already."""
    characters = characters or present(session, row)
    combatants = []
    for place in row.combatants:
        if one := characters.get(place["character"]):
            _, status = as_read(session, one)
            combatant = Combatant(
                character=one.id, name=one.name, side=place["side"], rank=place["rank"], status=status
            )
            combatants.append(combatant if session.sees(one) else without_secrets(combatant, Combatant))
    state = row.state()
    state["combatants"] = combatants
    return Encounter(id=row.id, revision=row.revision, **state)


def get_encounter(session: CampaignSession, encounter_id: str) -> Encounter:
    return encounter_in(session, session.get(EncounterRow, encounter_id))


def list_encounters(session: CampaignSession, query: EncounterQuery) -> EncounterPage:
    rows = session.all(EncounterRow).filter_by(**query.model_dump(include={"status"}, exclude_none=True))
    page, following = page_of_rows(session, EncounterRow, rows, query)
    return EncounterPage(items=[encounter_in(session, row) for row in page], next=following)


def create_encounter(session: CampaignSession, new: NewEncounter) -> Encounter:
    session.require_gm("start an encounter")
    session.require_room(EncounterRow)
    game = game_named(session, new.game)
    stored = session.characters(
        character_id(session, one.actor, game.id, f"/combatants/{index}/actor")
        for index, one in enumerate(new.combatants)
    ).values()
    ruleset = shared_ruleset(session, game, new.ruleset, [one for one in stored if one.game == game.id])
    row = EncounterRow(
        campaign_id=session.campaign.id, id=new_id("enc"), name=new.name, game=game.id, ruleset=ruleset.ref
    )
    entry = Entry(session, "encounter.create", new)
    row.combatants = admit(entry, row, new.combatants)
    entry.create(row)
    entry.close(f"{row.name} gathers.")
    return encounter_in(session, row)


def delete_encounter(session: CampaignSession, encounter_id: str) -> None:
    session.require_gm("delete an encounter")
    row = session.get(EncounterRow, encounter_id)
    entry = Entry(session, "encounter.delete")
    entry.involve(present(session, row))
    entry.delete(row)
    entry.close(f"{row.name} was deleted.")


def admit(entry: Entry, row: EncounterRow, newcomers: tuple[Newcomer, ...]) -> list[dict[str, Any]]:
    """The encounter's places, and after them the newcomers'."""
    session, places = entry.session, list(row.combatants)
    if len(places) + sum(one.count for one in newcomers) > limits.ACTORS_PER_ENCOUNTER:
        raise LimitExceeded(f"An encounter is limited to {limits.ACTORS_PER_ENCOUNTER} combatants.")
    names = {one.name for one in present(session, row).values()}
    for index, newcomer in enumerate(newcomers):
        at = ("combatants", index, "actor")
        is_stored = not newcomer.actor.startswith(STAT_LINE)
        entering = (
            [_stored(session, row, newcomer, at)] if is_stored else _from_stat_line(entry, row, newcomer, names, at)
        )
        for character in entering:
            if any(place["character"] == character.id for place in places):
                raise Conflict(f"{character.name} is already in this encounter.", at=pointer(at))
            entry.involve({character.id: character})
            places.append(
                {"character": character.id, "side": newcomer.side or ("party" if is_stored else "foes"), "rank": None}
            )
    return places


def _stored(session: CampaignSession, row: EncounterRow, newcomer: Newcomer, at: Path) -> CharacterRow:
    character = session.get(CharacterRow, character_id(session, newcomer.actor, row.game, pointer(at)), pointer(at))
    if (newcomer.count, newcomer.name, newcomer.visibility) != (1, None, "all"):
        raise Invalid("Only a stat line takes a count, a name or a visibility.", at=pointer(at[:-1]))
    if character.game != row.game:
        raise Invalid(f"{character.name} is a character of {character.game}, not of {row.game}.", at=pointer(at))
    checked(session, session.rulesets.get(row.ruleset), character.sheet, at)
    return character


def _from_stat_line(
    entry: Entry, row: EncounterRow, newcomer: Newcomer, names: set[str], at: Path
) -> list[CharacterRow]:
    session = entry.session
    session.require_room(CharacterRow, newcomer.count)
    game, ruleset = session.services.library.games[row.game], session.rulesets.get(row.ruleset)
    line, (sheet, _, _) = stat_line(game, ruleset, newcomer.actor.removeprefix(STAT_LINE), at)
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
