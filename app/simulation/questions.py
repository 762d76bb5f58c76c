"""From a request about a fight to its answer."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from app.common import limits
from app.common.errors import LimitExceeded
from app.common.models import Report
from app.common.weak_cache import cached_by_last
from app.engine.action import Action
from app.engine.actors import Targeted
from app.engine.calls.prepare import PreparedCall
from app.engine.game import Game
from app.engine.odds.deadline import Deadline
from app.engine.table import Table
from app.simulation.balance import FOES, PARTY, FightBalance, balance
from app.simulation.fight_odds import FightOdds, fight_odds
from app.simulation.requests import Copies, FightBalanceRequest, FightOddsRequest, Imagined
from app.simulation.simulator import Simulator
from app.simulation.states import Fighter
from app.simulation.trial import Setup


def odds_of_sides(call: PreparedCall, deadline: Deadline | None = None) -> FightOdds:
    """Play a fight many times, and tell who wins it. Nothing is stored."""
    request: Any = call.request
    simulator = Simulator(call.game, call.ruleset, request.seed, deadline)
    return fight_odds(simulator, setup_of(simulator, call, request.sides), request.trials)


def balance_of(call: PreparedCall, deadline: Deadline | None = None) -> FightBalance:
    """Find how many of a foe leave a party a given chance of winning. Nothing is stored."""
    request: Any = call.request
    simulator = Simulator(call.game, call.ruleset, request.seed, deadline)

    def against(count: int) -> Setup:
        return setup_of(simulator, call, {PARTY: request.party, FOES: [_copies(request.foe, count)]})

    most = limits.ACTORS_PER_ENCOUNTER - len(against(1).fighters) + 1
    return balance(simulator, against, request.chance, most, request.trials)


class Question(NamedTuple):
    action: Action
    """Has the request, and seats its actors as any call does. It is never played."""
    answer: Callable[[PreparedCall, Deadline], Report]
    gives: type[Report]


def can_simulate(game: Game[Any, Any]) -> bool:
    """A game that was written for 1.0.0 lists no moves to fight with."""
    return "moves" in game.action_by_name


@cached_by_last
def questions(game: Game[Any, Any]) -> dict[str, Question]:
    """By the last word of the route."""
    if not can_simulate(game):
        return {}
    odds, balancing = FightOddsRequest[game.sheet], FightBalanceRequest[game.sheet]  # type: ignore[name-defined]
    hero = game.action_by_name["moves"].example["actor"]
    sides = {"sides": {PARTY: [hero], FOES: [{"actor": hero, "count": 2}]}, "trials": 20}
    wanted = {"party": [hero], "foe": hero, "chance": 0.5, "trials": 20}
    return {
        "odds": Question(Action(_unplayed, sides, takes=odds), odds_of_sides, FightOdds),
        "balance": Question(Action(_unplayed, wanted, takes=balancing), balance_of, FightBalance),
    }


def _unplayed(request: Imagined, table: Table[Any, Any]) -> Report:
    raise AssertionError("a question is answered by its trials")


def setup_of(simulator: Simulator, call: PreparedCall, sides: dict[str, Any]) -> Setup:
    request: Any = call.request
    groups = {
        side: [one if isinstance(one, Copies) else _copies(one, 1) for one in given] for side, given in sides.items()
    }
    if sum(one.count for group in groups.values() for one in group) > limits.ACTORS_PER_ENCOUNTER:
        raise LimitExceeded(f"A fight is limited to {limits.ACTORS_PER_ENCOUNTER} combatants.")
    fighters = [one for side, group in groups.items() for one in _fighters(simulator, call, side, group)]
    return Setup(_numbered(fighters), request.tactics_of(sides), request.max_rounds)


def _copies(actor: Targeted[Any], count: int) -> Copies[Any]:
    """Not validated again: the call knows its actors by identity."""
    return Copies.model_construct(actor=actor, count=count)


def _fighters(simulator: Simulator, call: PreparedCall, side: str, group: Iterable[Copies[Any]]) -> Iterator[Fighter]:
    found = (call.participants[call.places[one.actor]] for one in group for _ in range(one.count))
    for place, one in enumerate(found):
        name = one.name if one.character or one.sheet.name else side.replace("_", " ").capitalize()
        yield Fighter(f"{side}.{place}", name, side, simulator.states.of(one.sheet))


def _numbered(fighters: list[Fighter]) -> list[Fighter]:
    names = [one.name for one in fighters]
    return [
        one._replace(name=f"{one.name} {names[: place + 1].count(one.name)}") if names.count(one.name) > 1 else one
        for place, one in enumerate(fighters)
    ]
