"""The character whose stats a plain roll may use."""

from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, WithJsonSchema

from app.common.errors import Invalid, UnknownName
from app.common.names import by_name, hint, loosely
from app.engine.actors import EARLIER, ME, NAMED, REFERENCE, SAME_AS, STAT_LINE, STORED
from app.engine.calls.prepare import stat_line
from app.engine.calls.sheets import completed
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet

ROLE = "actor"


def _reference(given: str) -> str:
    if not REFERENCE.fullmatch(given) or given.startswith(SAME_AS):
        raise ValueError("A roll's actor is `me`, `name:Grom`, a character's id, or a stat line such as `npc:bandit`")
    return given


ActorName = Annotated[
    str,
    AfterValidator(_reference),
    WithJsonSchema({"type": "string", "pattern": f"^({STORED}|{STAT_LINE}|{NAMED}|{EARLIER}|{ME}$)"}),
]


class Stat(NamedTuple):
    id: str
    name: str
    value: int


Stats = tuple[Stat, ...]


class RollActor(NamedTuple):
    name: str
    ruleset: str
    sheet: Sheet
    stats: Stats


def roll_actor(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet, name: str | None = None) -> RollActor:
    """The sheet must be linked."""
    complete = completed(game, ruleset, sheet)
    stats = tuple(Stat(one.id, one.name, one.value) for one in complete.memo(game.status).stats) if game.status else ()
    return RollActor(name or sheet.name or ROLE.title(), ruleset.ref, complete.sheet, stats)


def stat_line_actor(game: Game[Any, Any], ruleset: Ruleset[Any], given: str) -> RollActor:
    return roll_actor(game, ruleset, stat_line(game, ruleset, given.removeprefix(STAT_LINE), (ROLE,))[1].sheet)


def ruleset_of_stat_line(actor: str | None, ruleset: str | None) -> str | None:
    """None if the actor is no stat line. A roll has no game, so nothing else could say where to find one."""
    is_stat_line = actor is not None and actor.startswith(STAT_LINE)
    if is_stat_line and ruleset is None:
        raise Invalid(f"Name the `ruleset` that has {actor}.", at="/ruleset")
    if ruleset is not None and not is_stat_line:
        raise Invalid("A roll takes a `ruleset` only with a stat line as its `actor`.", at="/ruleset")
    return ruleset


def stat_named(who: str, stats: Stats, name: str) -> tuple[str, int]:
    if stat := by_name(name, stats, lambda one: one.id) or by_name(name, stats, lambda one: one.name):
        return stat.name, stat.value
    ids = [one.id for one in stats]
    begun = [one for one in ids if loosely(one).startswith(loosely(name))]  # `dex` is too short to be near
    advice = f" Did you mean '{min(begun, key=len)}'?" if begun else hint(name, ids)
    raise UnknownName(f"{who} has no stat '{name[:100]}'.{advice}")
