"""The odds of a call, from the rule that plays it."""

from collections import defaultdict
from collections.abc import Callable
from math import fsum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from app.common.weak_cache import cached_by_last
from app.common.work import metered
from app.dice.budget import Budget
from app.dice.explorer import Explorer
from app.dice.roller import DiceRoller
from app.dice.unknown import Unknown
from app.engine.action import Action
from app.engine.calls.prepare import PreparedCall
from app.engine.odds.compute import Tally, odds
from app.engine.odds.deadline import Deadline
from app.engine.odds.report import Odds


def odds_of_call(call: PreparedCall, deadline: Deadline | None = None) -> Odds:
    fields = odds_fields(call.action)

    @metered()
    def play(roller: DiceRoller) -> dict[str, Any]:
        outcome = call.action.rule(call.request, call.table(roller, tracing=False))
        return {field: getattr(outcome, field) for field in fields}

    return odds(call.ruleset.ref, lambda budget: _explore(play, budget), play, deadline)


def _explore(play: Callable[[DiceRoller], dict[str, Any]], budget: Budget) -> tuple[Tally, float]:
    explorer = Explorer(budget)
    tally: Tally = defaultdict(lambda: defaultdict(float))
    masses = []
    for outcome in explorer.paths(lambda: play(explorer)):
        masses.append(mass := explorer.chance())
        for field, value in outcome.items():
            counts = tally[field]
            if isinstance(value, Unknown):
                for each, chance in explorer.chances(value).items():
                    counts[each] += chance
            else:
                counts[value] += mass
    return tally, fsum(masses)


@cached_by_last
def odds_fields(action: Action) -> list[str]:
    return [name for name, hint in get_type_hints(action.outcome).items() if _is_countable(hint)]


def _is_countable(hint: object) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return all(map(_is_countable, get_args(hint)))
    return hint in (bool, int, NoneType) or get_origin(hint) is Literal
