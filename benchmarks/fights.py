"""The odds of a whole fight, four against four."""

import gc
import time
from itertools import count, cycle

from app.dice.sources import Source
from app.engine.calls.resolve import resolve
from benchmarks.harness import SECONDS, referee, side_by_side
from tests.clients import Member
from tests.playing import prepared
from tests.simulation.asking import BRAWLS, brawl, game_of, staged
from tests.simulation.replaying import first_sheets, replay, with_actors

# About as long as a request's simulator lives. One that lived longer would have learnt more, and flatter the ratio.
_SIMULATOR_SECONDS = 1.7


def fights():
    """The client is told each move by a simulated fight, so it spends no call on choosing one."""
    runs = count()
    with referee() as server:
        gm = Member.founding(server.client)
        for ruleset in BRAWLS:
            examples = cycle(_examples(ruleset))

            def simulated(ruleset=ruleset):
                body = {"ruleset": ruleset, "sides": brawl(ruleset), "seed": next(runs)}
                return gm.post(f"/{game_of(ruleset).id}/fight/odds", body)["trials"]

            def played(ruleset=ruleset, examples=examples):
                replay(gm, ruleset, next(examples))
                return 1

            rates = (lambda one=one: _a_second(one, SECONDS / 2) for one in (simulated, played))
            side_by_side(f"Fights in `{ruleset}`, against a client's", *rates, 50)


def blows():
    """All of a new simulator's work is charged to its moves. The peer's attacks are already read and prepared."""
    runs = count()
    for ruleset in BRAWLS:
        attacks = [
            prepared(f"{game_of(ruleset).id}/attack", with_actors(step.body, first_sheets(one)) | {"ruleset": ruleset})
            for one in _examples(ruleset)
            for step in one.steps
            if step.name == "attack" and not step.body.get("deathblow")
        ]

        gc.freeze()  # as the server does

        def simulated(ruleset=ruleset):
            simulator, setup = staged(ruleset, brawl(ruleset), next(runs))
            moves, end = 0, time.perf_counter() + _SIMULATOR_SECONDS
            while time.perf_counter() < end:
                (trial := simulator.trial(setup)).play(simulator.pause)
                moves += trial.moves
            return moves

        def traced(attacks=attacks):
            return len([resolve(one, Source()) for one in attacks])

        rates = (lambda one=one: _a_second(one, SECONDS / 2) for one in (simulated, traced))
        side_by_side(f"Blows in `{ruleset}`, against traced attacks", *rates, 2)


def _examples(ruleset):
    simulator, setup = staged(ruleset, brawl(ruleset))
    examples = [simulator.example(setup) for _ in range(20)]
    for one in examples:
        one.play(simulator.pause)
    return examples


def _a_second(work, seconds):
    gc.collect()  # or one side would pay to free what the other had left
    began, done = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - began) < seconds:
        done += work()
    return done / elapsed
