"""From a request to the characters in it, checked against the ruleset and ready to play."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from app.common import limits
from app.common.errors import Invalid, LimitExceeded, NotFound, RefereeError, UnknownName
from app.common.names import hint
from app.common.pointers import Path, pointer
from app.common.validation import read
from app.common.work import charge, metered
from app.dice.roller import DiceRoller, FirstRoll, NoDice
from app.engine.action import Action, Call
from app.engine.actors import EARLIER, SAME_AS, STAT_LINE, Actor, Actors, actors_in, role_at
from app.engine.calls.sheets import CompleteSheet, completed, stand_in
from app.engine.game import Game
from app.engine.ruleset import Ruleset
from app.engine.rulesets.linking import link
from app.engine.sheet import Sheet, StatLine
from app.engine.table import Participant, Table

STAND_IN = f"{EARLIER}stand_in"


class StoredCharacter(NamedTuple):
    """A stored character, as much as the engine needs of it."""

    name: str
    sheet: Sheet
    revision: int


class PreparedCall(NamedTuple):
    """A call that is ready to be played, any number of times and with any dice."""

    game: Game[Any, Any]
    action: Action
    ruleset: Ruleset[Any]
    request: Call
    participants: list[Participant]
    places: dict[Actor[Any], int]
    actors: Actors
    permit: Callable[["PreparedCall"], "PreparedCall"] | None = None
    """A call as the caller would commit it, or an error if they may not. Moves are held to it."""

    def name_of(self, role: str) -> str:
        return next(one.name for one in self.participants if role in one.roles)

    def table(self, roller: DiceRoller, *, tracing: bool = True) -> Table[Any, Any]:
        ruleset, spends = self.ruleset, self.request.spends
        return Table(
            ruleset,
            roller,
            self.participants,
            self.places,
            spends,
            tracing=tracing,
            trial=self.refusal_of,
            is_restricted=bool(self.permit),
        )

    def refusal_of(self, name: str, body: Mapping[str, Any]) -> RefereeError | None:
        """Try another action as far as its first roll, before which every refusal comes.

        Its actors are this call's, as `call:target`, or the game's stand-in.
        """
        charge(100)
        game, action = self.game, self.game.action_by_name[name]
        cast = {f"{EARLIER}{role}": one for one in self.participants for role in one.roles}
        try:
            if STAND_IN in body.values() or [STAND_IN] in body.values():
                cast[STAND_IN] = Participant([], "", stand_in(game, self.ruleset))
            trial = prepare_call(game, action, self.ruleset, read(action.request, body), earlier=cast)
            if self.permit:
                trial = self.permit(trial)
            action.rule(trial.request, trial.table(NoDice(), tracing=False))
        except FirstRoll:
            return None
        except RefereeError as error:
            return error
        return None


@metered()
def prepare_call(
    game: Game[Any, Any],
    action: Action,
    ruleset: Ruleset[Any],
    request: Call,
    stored: Mapping[str, StoredCharacter] | None = None,
    earlier: Mapping[str, Participant] | None = None,
) -> PreparedCall:
    """`stored` has the characters behind `chr_` actors, and `earlier` those behind `call:` ones."""
    if ruleset.game != game.id:
        raise Invalid(f"{ruleset.ref} is a ruleset of {ruleset.game}, not of {game.id}.", at="/ruleset")
    if ruleset.defined_game not in (None, game):
        raise Invalid(f"{ruleset.ref} defines {game.id} in its own way. Name it as the `ruleset`.", at="/ruleset")
    if action.needs:
        ruleset.rule(action.needs)
    request = link(request, ruleset)
    actors = actors_in(request)
    if len(actors) > limits.ACTORS_PER_CALL:
        raise LimitExceeded(f"A call is limited to {limits.ACTORS_PER_CALL} actors.")
    participants: list[Participant] = []
    places: dict[Actor[Any], int] = {}
    seated: dict[object, int] = {}
    for path, actor in _roles_last(actors):
        given, who = actor.given, _identity(actor, earlier or {})
        if isinstance(given, str) and given.startswith(SAME_AS):
            seated[who] = _place_of(given.removeprefix(SAME_AS), participants, path)
        if who in seated:
            participants[seated[who]].roles.append(role_at(path))
        else:
            seated[who] = len(participants)
            participants.append(_participant(game, ruleset, given, path, stored or {}, earlier or {}))
        places[actor] = seated[who]
    if request.spends:
        _check_spends(game, request, participants)
    return PreparedCall(game, action, ruleset, request, participants, places, actors)


def stat_line(game: Game[Any, Any], ruleset: Ruleset[Any], name: str, at: Path) -> tuple[StatLine[Any], CompleteSheet]:
    line = ruleset.find(("npc",), name)
    if not isinstance(line, StatLine):
        raise UnknownName(ruleset.no_such(("npc",), name), at=pointer(at))
    return line, completed(game, ruleset, line.sheet.but(name=line.sheet.name or line.name))


def _roles_last(actors: Actors) -> Actors:
    """Those who name another role come last, so that the order of fields does not matter."""
    first: Actors = []
    last: Actors = []
    for found in actors:
        given = found[1].given
        (last if isinstance(given, str) and given.startswith(SAME_AS) else first).append(found)
    return first + last


def _identity(actor: Actor[Any], earlier: Mapping[str, Participant]) -> object:
    """The same for two actors that are one character. Each sheet and each stat line is a character of its own."""
    given = actor.given
    if not isinstance(given, str) or given.startswith(STAT_LINE):
        return actor
    return id(earlier[given]) if given in earlier else given


def _place_of(role: str, participants: list[Participant], at: Path) -> int:
    for place, participant in enumerate(participants):
        if role in participant.roles:
            return place
    roles = [role for participant in participants for role in participant.roles]
    raise Invalid(f"This request has no actor called '{role}'.{hint(role, roles)}", at=pointer(at))


def _participant(
    game: Game[Any, Any],
    ruleset: Ruleset[Any],
    given: Sheet | str,
    at: Path,
    stored: Mapping[str, StoredCharacter],
    earlier: Mapping[str, Participant],
) -> Participant:
    role = role_at(at)
    if not isinstance(given, str):
        sheet, memo, _ = completed(game, ruleset, link(given, ruleset, at))
        return Participant([role], given.name or _title(at), sheet, memo=memo)
    if given.startswith(STAT_LINE):
        line, (sheet, memo, _) = stat_line(game, ruleset, given.removeprefix(STAT_LINE), at)
        return Participant([role], sheet.name or line.name, sheet, stat_line=line.id, memo=memo)
    if given in earlier:
        one = earlier[given]
        return one._replace(
            roles=[role], name=one.name if one.character else one.sheet.name or _title(at), stat_line=None
        )
    if given.startswith(EARLIER):
        raise Invalid(f"No earlier call of a batch has the actor '{given}'.{hint(given, earlier)}", at=pointer(at))
    if given not in stored:
        raise NotFound(f"There is no character {given}.", at=pointer(at))
    name, sheet, revision = stored[given]
    sheet, memo, _ = completed(game, ruleset, link(sheet, ruleset, at))
    return Participant([role], name, sheet, character=given, revision=revision, memo=memo)


def _title(at: Path) -> str:
    """What to call someone with no name: `Attacker`, or `Target 2` for `/targets/1`."""
    title = str(at[0]).replace("_", " ").capitalize()
    return f"{title.removesuffix('s')} {at[1] + 1}" if len(at) > 1 and isinstance(at[1], int) else title


def _check_spends(game: Game[Any, Any], request: Call, participants: list[Participant]) -> None:
    for index, spend in enumerate(request.spends):
        _place_of(spend.actor, participants, ("spends", index, "actor"))
        if spend.spend not in game.spends:
            detail = f"{game.name} has no spend '{spend.spend}'.{hint(spend.spend, game.spends)}"
            raise UnknownName(detail, at=f"/spends/{index}/spend")
