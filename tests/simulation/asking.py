"""Asking about fights in process, with no limit on time."""

import pytest

from app.common.validation import read
from app.engine.calls.prepare import prepare_call
from app.engine.odds.deadline import Deadline
from app.simulation.questions import questions, setup_of
from app.simulation.simulator import Simulator
from tests.playing import house_ruleset, library

# Between them these have spells, poison, regeneration, durations, several attacks and powers that recharge.
BRAWLS = {
    "wrm-starter": ["giant_spider", "bandit", "bandit", "zombie"],
    "modos-starter": ["reed_adder", "footpad", "hedge_witch", "moss_troll"],
    "quest-starter": ["orc", "goblin_hexer", "troll", "cellar_weaver"],
    "srd5": ["orc", "giant_centipede", "ice_mephit", "black_bear"],
    "cairn": ["bandit", "wolf", "skeleton", "bandit"],
    "generic": ["bandit", "bandit", "bandit", "brute"],
}
each_ruleset = pytest.mark.parametrize("ruleset", BRAWLS)


def game_of(ruleset):
    return library().game_of(library().get(ruleset))


def stat_lines(ruleset, *, playable):
    rules = library().get(ruleset).rules.values()
    return [f"npc:{one.key}" for one in rules if one.kind == "npc" and one.playable == playable]


def brawl(ruleset):
    """Four against four."""
    party = (stat_lines(ruleset, playable=True) * 4)[:4]
    return {"party": party, "foes": [f"npc:{one}" for one in BRAWLS[ruleset]]}


def striker(health, damage=None, speed=1, **more):
    """A `generic` fighter who leaves nothing to chance."""
    attacks = [] if damage is None else [{"name": "Blow", "damage": str(damage)}]
    return {"health": health, "attacks": attacks, "initiative": str(speed), **more}


class Patience(Deadline):
    """Runs out after so many looks at the clock."""

    def __init__(self, looks):
        self._left = looks

    def allows_sample(self):
        self._left -= 1
        return self._left >= 0


def question(ruleset, word, body, house=None):
    game = game_of(ruleset)
    action = questions(game)[word].action
    rules = house_ruleset(ruleset, **house) if house else library().get(ruleset)
    return prepare_call(game, action, rules, read(action.request, body))


def odds(ruleset, party, foes, house=None, deadline=None, **body):
    call = question(ruleset, "odds", {"sides": {"party": party, "foes": foes}, **body}, house)
    return questions(call.game)["odds"].answer(call, deadline)


def balance(ruleset, deadline=None, **body):
    call = question(ruleset, "balance", body)
    return questions(call.game)["balance"].answer(call, deadline)


def staged(ruleset, sides, seed=None, **body):
    """A simulator, and the fight that it is to play."""
    call = question(ruleset, "odds", {"sides": sides, **body})
    simulator = Simulator(call.game, call.ruleset, seed, None)
    return simulator, setup_of(simulator, call, call.request.sides)
