"""An event: the record of one write."""

from contextlib import suppress
from dataclasses import field
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, JsonValue, TypeAdapter

from app.common.errors import RefereeError
from app.common.models import Name, Report
from app.dice.roller import Roll
from app.engine.action import Action
from app.engine.game import Game
from app.engine.table import TraceLine
from app.play.rulesets import CampaignRulesets
from app.store.tables import EventRow

BATCH = "batch"
MOVE = "character.move"
EVENT_ID = r"^evt_([1-9][0-9]{0,8})_[0-9a-f]{8}$"
EventId = Annotated[str, Field(pattern=EVENT_ID)]


class Author(Report):
    """Who made an event."""

    member: str
    """The member's id."""
    name: str
    """Their name at the time."""
    via: str | None
    """The GM whose token acted on their behalf, if one did."""


class Edit(Report):
    """One field of something stored, before and after an event."""

    subject: str
    """`character`, `encounter`, `member`, `campaign` or `ruleset`."""
    id: Name
    """The subject's id."""
    revision: int | None
    """A character's or encounter's revision after the event."""
    field: str
    """A JSON Pointer, such as `/sheet/hp`. Empty when the whole was created or deleted."""
    before: JsonValue
    """Null if it was absent."""
    after: JsonValue
    """Null if it is gone."""


class Event(Report):
    """One write to a campaign."""

    id: EventId
    """Also the cursor, and the stream's `Last-Event-ID`."""
    number: int
    """Its place in the campaign's log, from 1, with no gaps."""
    kind: str
    """Such as `wrm.attack`, `roll`, `batch`, `encounter.next`, `undo` or, for a player, `hidden`."""
    at: datetime
    """When it was made."""
    by: Author
    """Who made it."""
    summary: str
    """One line of plain text."""
    actors: dict[str, Name] = field(default_factory=dict)
    """The stored characters in it, by the request's name for each. Outside a call, the name is the id."""
    request: dict[str, Any] | None = None
    """The body that was sent."""
    ruleset: str | None = None
    """The `id@version` that it was resolved under."""
    dice_source: str | None = None
    """`random`, `seed`, `faces`, or `rolls` when earlier rolls were replayed. Null if it resolved nothing."""
    outcome: dict[str, Any] | None = None
    """The call's outcome."""
    trace: list[TraceLine] = field(default_factory=list)
    """Every modifier and decision."""
    rolls: list[Roll] = field(default_factory=list)
    """Every roll."""
    edits: list[Edit] = field(default_factory=list)
    """Everything that it changed."""
    undoes: EventId | None = None
    """The event that this one undid."""
    undone_by: EventId | None = None
    """The event that undid this one."""
    amends: EventId | None = None
    """The event that this one resolved again."""
    redacted: bool = False
    """True when parts are withheld from the reader, because a hidden character is in it."""


class Moment(Report):
    """A point in a running encounter."""

    encounter: str
    """Its id."""
    round: int
    """Its round."""
    turn: str | None
    """The id of whoever had the turn."""


class Record(Report):
    """An event as it is kept, with what is needed to show it to players."""

    _added_later = ("unseen", "secret", "clocks", "moment")

    event: Event
    """The whole event."""
    hidden: list[str]
    """The characters in it that were hidden at the time."""
    public_summary: str
    """A summary that gives no sheet away, and names nobody unseen."""
    unseen: list[str] = field(default_factory=list)
    """The characters in it that were unseen at the time."""
    secret: bool = False
    """Whether it is kept from every player but its maker."""
    clocks: list[Edit] = field(default_factory=list)
    """What it changed in characters' clocks."""
    moment: Moment | None = None
    """For a call in a fight, when it was made."""


_RECORD = TypeAdapter(Record)


def record_in(row: EventRow) -> Record:
    record = _RECORD.validate_python(row.body)
    record.event.undone_by = row.undone_by
    return record


def logged_action(rulesets: CampaignRulesets, event: Event) -> tuple[Game[Any, Any], Action] | None:
    """None if the event is not a call."""
    game_id, _, name = event.kind.partition(".")
    game = rulesets.library.games.get(game_id)
    if event.ruleset and (game is None or game.defined):
        with suppress(RefereeError):  # an imported log may hold anything
            game = rulesets.game_of(str(event.ruleset))
    return (game, game.action_by_name[name]) if game and game.id == game_id and name in game.action_by_name else None


def number_of(event_id: str) -> int:
    return int(event_id.split("_")[1])
