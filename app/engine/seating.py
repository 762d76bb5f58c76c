"""From a request to the characters in it, checked against the ruleset and ready to play."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from app.common import limits
from app.common.errors import Invalid, LimitExceeded, NotFound, UnknownName
from app.common.names import hint
from app.common.pointers import Path, pointer
from app.dice.roller import Cup
from app.engine.action import Action, Call
from app.engine.actors import SAME_AS, STAT_LINE, Actor, Actors, actors_in, role_at
from app.engine.game import Game
from app.engine.memory import remembered
from app.engine.references import link
from app.engine.ruleset import Ruleset
from app.engine.sheet import Sheet, StatLine
from app.engine.table import Player, Table


class Stored(NamedTuple):
    """A stored character, as much as the engine needs of it."""

    name: str
    sheet: Sheet
    revision: int


class Seating(NamedTuple):
    """A call that is ready to be played, any number of times and with any dice."""

    game: Game[Any, Any]
    action: Action
    ruleset: Ruleset[Any]
    request: Call
    players: list[Player]
    places: dict[Actor[Any], int]

    def table(self, cup: Cup, *, tracing: bool = True) -> Table[Any, Any]:
        return Table(self.ruleset, cup, self.players, self.places, self.request.spends, tracing=tracing)


def seat(
    game: Game[Any, Any],
    action: Action,
    ruleset: Ruleset[Any],
    request: Call,
    stored: Mapping[str, Stored] | None = None,
    actors: Actors | None = None,
) -> Seating:
    """A caller who has already found the request's `actors` passes them on."""
    if ruleset.game != game.id:
        raise Invalid(f"{ruleset.ref} is a ruleset of {ruleset.game}, not of {game.id}.", at="/ruleset")
    if action.needs:
        ruleset.rule(action.needs)
    request = link(request, ruleset)
    if actors is None:
        actors = actors_in(request)
    if len(actors) > limits.ACTORS_PER_CALL:
        raise LimitExceeded(f"A call is limited to {limits.ACTORS_PER_CALL} actors.")
    players: list[Player] = []
    places: dict[Actor[Any], int] = {}
    for path, actor in _roles_last(actors):
        place = _place_taken(actor.given, path, players) if isinstance(actor.given, str) else None
        if place is None:
            place = len(players)
            players.append(_player(game, ruleset, actor.given, path, stored or {}))
        else:
            players[place].roles.append(role_at(path))
        places[actor] = place
    if request.spends:
        _check_spends(game, request, players)
    return Seating(game, action, ruleset, request, players, places)


def ready(game: Game[Any, Any], ruleset: Ruleset[Any], sheet: Sheet, at: Path = ()) -> Sheet:
    """A sheet checked against a ruleset, with its current and derived values filled in."""
    complete: Sheet = game.complete(ruleset, link(sheet, ruleset, at))
    return complete


def stat_line(game: Game[Any, Any], ruleset: Ruleset[Any], name: str, at: Path) -> tuple[StatLine[Any], Sheet]:
    line = ruleset.find(("npc",), name)
    if not isinstance(line, StatLine):
        raise UnknownName(ruleset.no_such(("npc",), name), at=pointer(at))
    return line, _stat_line_sheet(game, ruleset, line.id)


@remembered
def _stat_line_sheet(game: Game[Any, Any], ruleset: Ruleset[Any], rule_id: str) -> Sheet:
    line: Any = ruleset.rules[rule_id]
    sheet: Sheet = game.complete(ruleset, line.sheet.but(name=line.sheet.name or line.name))
    return sheet


def _roles_last(actors: Actors) -> Actors:
    """Those who name another role come last, so that the order of fields does not matter."""
    first: Actors = []
    last: Actors = []
    for found in actors:
        given = found[1].given
        (last if isinstance(given, str) and given.startswith(SAME_AS) else first).append(found)
    return first + last


def _place_taken(given: str, path: Path, players: list[Player]) -> int | None:
    if given.startswith(SAME_AS):
        return _place_of(given.removeprefix(SAME_AS), players, path)
    return next((place for place, player in enumerate(players) if player.character == given), None)


def _place_of(role: str, players: list[Player], at: Path) -> int:
    for place, player in enumerate(players):
        if role in player.roles:
            return place
    roles = [role for player in players for role in player.roles]
    raise Invalid(f"This request has no actor called '{role}'.{hint(role, roles)}", at=pointer(at))


def _player(
    game: Game[Any, Any], ruleset: Ruleset[Any], given: Sheet | str, at: Path, stored: Mapping[str, Stored]
) -> Player:
    role = role_at(at)
    if not isinstance(given, str):
        return Player([role], given.name or _title(at), ready(game, ruleset, given, at))
    if given.startswith(STAT_LINE):
        line, sheet = stat_line(game, ruleset, given.removeprefix(STAT_LINE), at)
        return Player([role], sheet.name or line.name, sheet, stat_line=line.id)
    if given not in stored:
        raise NotFound(f"There is no character {given}.", at=pointer(at))
    name, sheet, revision = stored[given]
    return Player([role], name, ready(game, ruleset, sheet, at), character=given, revision=revision)


@lru_cache(maxsize=512)
def _title(at: Path) -> str:
    """What to call someone with no name: `Attacker`, or `Target 2` for `/targets/1`."""
    title = str(at[0]).replace("_", " ").capitalize()
    return f"{title.removesuffix('s')} {at[1] + 1}" if len(at) > 1 and isinstance(at[1], int) else title


def _check_spends(game: Game[Any, Any], request: Call, players: list[Player]) -> None:
    for index, spend in enumerate(request.spends):
        _place_of(spend.actor, players, ("spends", index, "actor"))
        if spend.spend not in game.spends:
            detail = f"{game.name} has no spend '{spend.spend}'.{hint(spend.spend, game.spends)}"
            raise UnknownName(detail, at=f"/spends/{index}/spend")
