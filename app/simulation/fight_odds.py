"""Who wins a fight, how soon, and at what cost."""

from collections import Counter
from contextlib import suppress

from app.common.models import Report
from app.engine.odds.compute import field_odds, margin
from app.engine.odds.report import FieldOdds
from app.simulation.simulator import OutOfTime, Simulator, too_large
from app.simulation.trial import Setup

_EXAMPLE_LINES = 200


class CombatantOdds(Report):
    """How the fight goes for one combatant."""

    actor: str
    """Its side and its place there, as `party.0`, with copies counted one by one. In an encounter, its id."""
    name: str
    """What it is called."""
    side: str
    """Who it fights beside."""
    falls: float
    """The chance that it is down at some point."""
    health_left: float
    """Its mean health at the end."""


class FightOdds(Report):
    """What came of playing a fight many times."""

    ruleset: str
    """The `id@version` that was used."""
    trials: int
    """How many times it was played. Fewer than were asked for, if time ran out."""
    error: float
    """The 99% margin of each chance."""
    wins: dict[str, float]
    """By side, the chance that it is the last with anyone standing."""
    undecided: float
    """The chance that `max_rounds` go by with no winner, or that nobody is left."""
    rounds: FieldOdds
    """How many it lasts, counting the present one."""
    combatants: list[CombatantOdds]
    """In the order given."""
    example: list[str]
    """The first trial, blow by blow, as far as 200 lines."""


def fight_odds(simulator: Simulator, setup: Setup, trials: int) -> FightOdds:
    winners: Counter[str | None] = Counter()
    rounds: Counter[int] = Counter()
    falls: Counter[str] = Counter()
    health = dict.fromkeys((one.id for one in setup.fighters), 0)
    example = simulator.example(setup)
    with suppress(OutOfTime):
        for number in range(trials):
            trial = simulator.trial(setup) if number else example
            winners[trial.play(simulator.pause)] += 1
            rounds[trial.rounds] += 1
            falls.update(trial.fallen)
            for one, state in trial.states.items():
                health[one] += state.health
    if not (played := winners.total()):
        raise too_large()
    return FightOdds(
        ruleset=simulator.ruleset.ref,
        trials=played,
        error=margin(played),
        wins={side: winners[side] / played for side in setup.tactics},
        undecided=winners[None] / played,
        rounds=field_odds(rounds, played),
        combatants=[
            CombatantOdds(actor=one, name=name, side=side, falls=falls[one] / played, health_left=health[one] / played)
            for one, name, side, _ in setup.fighters
        ],
        example=example.lines[:_EXAMPLE_LINES],
    )
