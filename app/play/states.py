"""Checking the whole state of a character or an encounter, when it comes from an undo or an import."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from app.common import limits
from app.common.models import Large, Model, Name, Several, Visibility
from app.common.pointers import Path
from app.common.validation import read
from app.play.characters import NewCharacter
from app.play.games import game_named
from app.play.session import CampaignSession
from app.play.sheets import checked, ruleset_for
from app.store.tables import MemberRow

_UNLESS_SET = Field(exclude_if=lambda value: not value)


class Place(Model):
    """A character's place in an encounter."""

    character: Name
    """Its id."""
    side: Name
    """Who it fights beside."""
    rank: Several[Annotated[int, Field(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]] | None = None
    """Its initiative."""
    lead: Annotated[StrictBool, _UNLESS_SET] = False
    """Whether its side was put first."""
    surprise: Annotated[int, Field(strict=True, ge=-1, le=1), _UNLESS_SET] = 0
    """-1 if it was surprised, and 1 if it escaped that."""
    unseen: Annotated[StrictBool, _UNLESS_SET] = False
    """Whether players do not know that it is here."""


class EncounterState(Model):
    name: Name
    """What it is called."""
    game: Name
    """Its game."""
    ruleset: Name
    """The `id@version` that runs it."""
    status: Literal["gathering", "running", "ended"]
    """How far it has come."""
    round: Large
    """The current round."""
    turn: Name | None = None
    """The id of the character whose turn it is."""
    combatants: Annotated[tuple[Place, ...], Field(max_length=limits.ACTORS_PER_ENCOUNTER)]
    """In turn order."""
    party: dict[Name, int] = Field(default_factory=dict)
    """State that is no one character's."""
    visibility: Visibility = "all"
    """`gm` if it is kept from players."""
    made: Annotated[tuple[Name, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """The ids of the characters that it made."""


def character_state(session: CampaignSession, data: object, at: Path = ()) -> dict[str, Any]:
    state = read(NewCharacter, data, at)
    game = game_named(session, state.game, at)
    ruleset = ruleset_for(session, game, state.ruleset, at)
    return {
        "name": state.name,
        "game": game.id,
        "ruleset": ruleset.ref,
        "sheet": checked(session, ruleset, state.sheet, (*at, "sheet")).stored(),
        "visibility": state.visibility,
        "notes": state.notes,
        "unseen": state.unseen,
        # Members may have left since.
        "owner": state.owner if state.owner and session.find(MemberRow, state.owner) else None,
        "consent": [one for one in state.consent if session.find(MemberRow, one)],
    }


def encounter_state(session: CampaignSession, data: object, at: Path = ()) -> dict[str, Any]:
    state = read(EncounterState, data, at)
    game = game_named(session, state.game, at)
    return state.model_dump(mode="json") | {
        "game": game.id,
        "ruleset": ruleset_for(session, game, state.ruleset, at).ref,
    }
