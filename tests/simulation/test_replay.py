"""A simulated fight is one that a stored encounter would have."""

import pytest

from app.dice.sources import Sampled
from app.simulation.choosing import Chooser
from app.simulation.example import Example
from app.simulation.paths import Afresh, Paths
from app.simulation.plays import Plays
from app.simulation.trial import Trial
from tests.clients import Member
from tests.simulation.asking import brawl, each_ruleset, game_of, staged
from tests.simulation.replaying import replay

pytestmark = pytest.mark.slow
EVERYTHING = {side: {"heal": True, "spend": True, "target": "random"} for side in ("party", "foes")}
each_tactic = pytest.mark.parametrize("tactics", [{}, EVERYTHING], ids=["plain", "everything"])


@each_ruleset
@each_tactic
def test_the_same_dice_through_the_encounter_routes_end_in_the_same_state(client, ruleset, tactics):
    gm = Member.founding(client)
    simulator, setup = staged(ruleset, brawl(ruleset), tactics=tactics)
    example = simulator.example(setup)
    winner = example.play(simulator.pause)

    path, ids = replay(gm, ruleset, example)
    encounter = gm.get(path)
    assert len(example.steps) > 10
    assert encounter["round"] == example.rounds
    assert {one["side"] for one in encounter["combatants"] if not one["status"]["down"]} == {winner}
    for one, state in example.states.items():
        assert gm.sheet(ids[one]) == state.sheet.model_dump(mode="json") | {"name": gm.sheet(ids[one])["name"]}


class OneAtATime(Example):
    """Takes each step of the encounter as a trial does."""

    _apart = Trial._apart


class ByPurpose(Sampled):
    """Dice that fall the same, in whatever order the different rolls are made."""

    def __init__(self):
        super().__init__()
        self._streams = {}

    def face(self, sides, roll, purpose):
        return self._streams.setdefault(purpose, Sampled(purpose)).face(sides, roll, purpose)


def endings(ruleset, tactics, kind, paths, source):
    simulator, setup = staged(ruleset, brawl(ruleset), tactics=tactics)
    plays = Plays(game_of(ruleset), simulator.ruleset, simulator.states, paths, simulator.pause)
    chooser = Chooser(plays)
    trials = (kind(setup, plays, chooser, source) for _ in range(8))
    return [(one.play(simulator.pause), one.rounds, [state.sheet for state in one.states.values()]) for one in trials]


@each_ruleset
@each_tactic
def test_remembering_paths_changes_no_result(ruleset, tactics):
    remembered = endings(ruleset, tactics, Trial, Paths(), Sampled())
    assert remembered == endings(ruleset, tactics, OneAtATime, Afresh(), Sampled())


@each_ruleset
def test_a_step_that_a_game_says_can_be_taken_apart_can_be(ruleset):
    apart = endings(ruleset, {}, OneAtATime, Afresh(), ByPurpose())
    assert apart == endings(ruleset, {}, Example, Afresh(), ByPurpose())
