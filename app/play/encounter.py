"""An encounter, as its readers get it."""

from app.common.models import Report
from app.engine.action import Public, Secret
from app.engine.status import CharacterStatus


class Combatant(Report):
    """A character in an encounter."""

    character: str
    """Its id, to use as an actor."""
    name: str
    """What it is called."""
    side: str
    """Who it fights beside."""
    rank: Secret[list[int]]
    """Its initiative, then any tie-breakers. Null before initiative, and for a player if it is hidden."""
    unseen: bool
    """Whether players do not know that it is here."""
    status: Secret[CharacterStatus]
    """Its sheet, in the same words for every game. Null for a player if it is hidden."""


class Encounter(Report):
    """A fight."""

    id: str
    """Its id."""
    revision: int
    """Rises with each step."""
    name: Public[str]
    """What it is called."""
    game: str
    """Its game."""
    ruleset: str
    """The `id@version` that runs it."""
    status: Public[str]
    """`gathering` until initiative is rolled, then `running`, then `ended`."""
    visibility: str
    """`all`, or `gm` if it and its events are kept from players."""
    round: Public[int]
    """From 1, once it is running."""
    turn: Public[str | None]
    """The id of the character whose turn it is. For a player, null while it is an unseen one's."""
    combatants: list[Combatant]
    """In turn order."""
    party: Public[dict[str, int]]
    """State that is no one character's, such as Quest's power die."""
