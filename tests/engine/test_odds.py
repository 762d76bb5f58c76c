"""The odds of every action agree with how often the real dice give each outcome."""

from collections import Counter
from math import sqrt

import pytest

from app.dice.sources import Seeded
from app.engine.calls.resolve import resolve
from app.engine.odds.of_call import odds_of_call
from tests.games.test_actions import ACTIONS
from tests.playing import prepared

PLAYS = 2_000


@pytest.mark.slow
@pytest.mark.parametrize("path", [path for path, action in ACTIONS.items() if action.rolls])
def test_sampled_frequencies_agree_with_the_odds(path):
    call = prepared(path, ACTIONS[path].example)
    odds, dice = odds_of_call(call), Seeded(path)
    outcomes = [resolve(call, dice).outcome for _ in range(PLAYS)]
    assert odds.error <= 1e-9 or odds.method == "sampled"
    for name, field in odds.fields.items():
        seen = Counter(getattr(outcome, name) for outcome in outcomes)
        expected = {chance.value: chance.probability for chance in field.distribution}
        assert sum(expected.values()) == pytest.approx(1, abs=2e-9)
        for value in seen.keys() | expected.keys():
            chance = expected.get(value, 0)
            allowed = 4.5 * sqrt(chance * (1 - chance) / PLAYS) + 2 / PLAYS + odds.error
            assert abs(seen[value] / PLAYS - chance) <= allowed, (name, value)
