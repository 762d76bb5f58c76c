"""Encounters: who is in a fight, and in what order."""

from typing import Annotated

from pydantic import Field

from app.common.errors import Conflict, Invalid, NotFound
from app.common.models import Model, Name, Several, Visibility
from app.engine.actors import NAMED
from app.engine.turns.order import Places
from app.play.calls import shared_ruleset
from app.play.disclosure import without_secrets
from app.play.encounter import Combatant, Encounter
from app.play.etags import Preconditions, require_current
from app.play.games import game_named
from app.play.ledger import Entry
from app.play.naming import character_id
from app.play.newcomers import Newcomers, admit
from app.play.order import places_elsewhere, present, unseen_in, whose_turn
from app.play.paging import Page, Paging, page_of_rows
from app.play.session import CampaignSession
from app.play.sheets import as_read
from app.store.ids import new_id
from app.store.tables import CharacterRow, EncounterRow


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
    visibility: Visibility = "all"
    """`gm` keeps it, its events and the characters that it makes from players. Default: `all`."""


class EncounterPatch(Model):
    """What to change in an encounter. No time passes."""

    name: Name | None = None
    """What to call it."""
    visibility: Visibility | None = None
    """`gm` keeps it from players."""
    order: Several[Name] | None = None
    """Every combatant's id, in the new order."""
    turn: Name | None = None
    """The id of the combatant whose turn it is to be."""
    reveal: Several[Name] = ()
    """The ids of unseen combatants, whom players may now know of."""


class EncounterQuery(Paging):
    status: Annotated[Name | None, Field(pattern="^(gathering|running|ended)$", description="Only these.")] = None


class EncounterPage(Page):
    """A page of encounters."""

    items: list[Encounter]
    """Oldest first."""


def readable(session: CampaignSession, encounter_id: str, preconditions: Preconditions | None = None) -> EncounterRow:
    row = session.find(EncounterRow, encounter_id)
    if row is None or not session.may_read(row):
        raise NotFound(f"There is no encounter {encounter_id[:100]}.")
    require_current(row, preconditions or Preconditions())
    return row


def encounter_in(session: CampaignSession, row: EncounterRow) -> Encounter:
    characters = present(session, row)
    unseen, combatants = unseen_in(row.combatants, characters), {}
    for place in row.combatants:
        one = characters.get(place["character"])
        if one and (session.is_gm or one.id not in unseen or one.owner == session.member.id):
            _, status = as_read(session, one)
            combatant = Combatant(
                character=one.id,
                name=one.name,
                side=place["side"],
                rank=place["rank"],
                unseen=one.id in unseen,
                status=status,
            )
            combatants[one.id] = combatant if session.sees(one) else without_secrets(combatant, Combatant)
    turn = whose_turn(session, row, characters)
    return Encounter(
        combatants=list(combatants.values()),
        turn=turn if turn in combatants else None,
        **row.model_dump(exclude={"campaign_id", "combatants", "turn", "made"}),
    )


def get_encounter(session: CampaignSession, encounter_id: str) -> Encounter:
    return encounter_in(session, readable(session, encounter_id))


def list_encounters(session: CampaignSession, query: EncounterQuery) -> EncounterPage:
    only = query.model_dump(include={"status"}, exclude_none=True) | ({} if session.is_gm else {"visibility": "all"})
    page, following = page_of_rows(session, EncounterRow, session.all(EncounterRow).filter_by(**only), query)
    return EncounterPage(items=[encounter_in(session, row) for row in page], next=following)


def create_encounter(session: CampaignSession, new: NewEncounter) -> Encounter:
    session.require_gm("start an encounter")
    session.require_room(EncounterRow)
    game = game_named(session, new.game)
    stored = session.characters(
        character_id(session, str(one.actor), game.id, f"/combatants/{index}/actor")
        for index, one in enumerate(new.combatants)
        if one.is_stored
    ).values()
    ruleset = shared_ruleset(session, game, new.ruleset, [one for one in stored if one.game == game.id])
    row = EncounterRow(
        campaign_id=session.campaign.id,
        id=new_id("enc"),
        name=new.name,
        game=game.id,
        ruleset=ruleset.ref,
        visibility=new.visibility,
    )
    entry = Entry(session, "encounter.create", new)
    row.combatants, row.made = admit(entry, row, new.combatants)
    entry.create(row)
    entry.close(f"{row.name} gathers.")
    return encounter_in(session, row)


def not_in_encounter(session: CampaignSession, row_id: str, given: str, at: str) -> Invalid:
    """Of one that the member may not see, it repeats what they wrote, as it does of one that does not exist."""
    row = session.find(CharacterRow, row_id)
    name = row.name if row and session.sees(row) else given.removeprefix(NAMED)
    return Invalid(f"{name} is not in this encounter.", at=at)


def patch_encounter(
    session: CampaignSession, encounter_id: str, patch: EncounterPatch, preconditions: Preconditions
) -> Encounter:
    session.require_gm("change an encounter")
    row = readable(session, encounter_id, preconditions)
    characters = present(session, row)
    entry = Entry(session, "encounter.update", patch)
    entry.involve(characters)
    named = {f"/reveal/{index}": given for index, given in enumerate(patch.reveal)} | {"/turn": patch.turn}
    for at, given in named.items():
        if given is not None and given not in characters:
            raise not_in_encounter(session, given, given, at)
    if patch.turn and row.status != "running":
        raise Conflict(f"{row.name} is not running, so it has no turn.", at="/turn")
    places = [
        {key: value for key, value in place.items() if key != "unseen" or place["character"] not in patch.reveal}
        for place in (row.combatants if patch.order is None else _reordered(row, characters, patch.order))
    ]
    moved = patch.model_dump(include={"name", "visibility", "turn"}, exclude_none=True)
    changes_visibility = patch.visibility not in (None, row.visibility)
    entry.update(row, combatants=places, **({"turn": whose_turn(session, row, characters)} | moved))
    for place in places:
        one = characters.get(place["character"])
        if one and (one.id in patch.reveal or (changes_visibility and one.id in row.made)):
            entry.update(one, unseen=bool(place.get("unseen")) or (row.visibility == "gm" and one.id in row.made))
    revealed = ", ".join(characters[one].name for one in dict.fromkeys(patch.reveal))
    entry.close(f"Revealed: {revealed}." if revealed else f"{row.name} was edited.")
    return encounter_in(session, row)


def _reordered(row: EncounterRow, characters: dict[str, CharacterRow], order: tuple[str, ...]) -> Places:
    if sorted(order) != sorted(characters):
        raise Invalid(f"Give the id of each of the {len(characters)} combatants, once.", at="/order")
    position = {one: index for index, one in enumerate(order)}
    return sorted(row.combatants, key=lambda place: position.get(place["character"], len(order)))


def come_into_view(entry: Entry, row: EncounterRow, places: Places) -> None:
    """A character from outside was unseen only for this fight. One that the encounter made stays so until revealed."""
    borrowed = [place for place in places if place.get("unseen") and place["character"] not in row.made]
    still = unseen_in(places_elsewhere(entry.session, row), {}) if borrowed else set()
    for one in present(entry.session, row, borrowed).values():
        if one.id not in still:
            entry.update(one, unseen=False)


def delete_encounter(session: CampaignSession, encounter_id: str, preconditions: Preconditions) -> None:
    session.require_gm("delete an encounter")
    row = readable(session, encounter_id, preconditions)
    entry = Entry(session, "encounter.delete")
    entry.involve(present(session, row))
    if row.status != "ended":
        come_into_view(entry, row, row.combatants)
    entry.delete(row)
    entry.close(f"{row.name} was deleted.")
