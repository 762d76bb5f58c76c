"""How many to field."""

import pytest

from app.common import limits
from app.common.errors import LimitExceeded
from tests.simulation.asking import Patience, balance, odds, striker

RAT = striker(1, 1)


def test_it_finds_where_the_party_stops_winning():
    """The hero fells one a round, so n rats bite n (n - 1) / 2 times. Six bite 15 times, and seven 21."""
    for chance, count, won in [(0.9, 6, 1), (0.1, 7, 0)]:
        answer = balance("generic", party=[striker(20, 1, speed=2)], foe=RAT, chance=chance, trials=10)
        assert (answer.count, answer.chance, answer.trials) == (count, won, 10)
        assert all(one.chance == (one.count <= 6) for one in answer.tried)


@pytest.mark.slow
def test_its_count_is_the_nearest_by_the_odds_of_each():
    party = [{"actor": "npc:adventurer", "count": 3}]
    chances = {
        count: odds("generic", party, [{"actor": "npc:bandit", "count": count}], trials=300, seed=1).wins["party"]
        for count in (4, 5, 6, 7, 8)
    }
    answer = balance("generic", party=party, foe="npc:bandit", chance=chances[6], trials=300)
    assert answer.count == 6
    assert answer.chance == pytest.approx(chances[6], abs=2 * answer.error)
    assert sorted(chances.values(), reverse=True) == list(chances.values())


def test_even_one_may_be_too_many():
    answer = balance("generic", party=[RAT], foe=striker(9, 9), chance=0.5, trials=5)
    assert (answer.count, answer.chance, len(answer.tried)) == (1, 0, 1)


def test_it_stops_at_the_most_that_an_encounter_holds():
    answer = balance("generic", party=[striker(9, 1)] * 20, foe=striker(1), chance=0.5, trials=1)
    assert (answer.count, answer.chance) == (limits.ACTORS_PER_ENCOUNTER - 20, 1)


def test_time_cuts_it_short():
    asked = {"party": ["npc:adventurer"], "foe": "npc:bandit", "chance": 0.5, "trials": 100_000}
    assert 0 < balance("generic", Patience(300), **asked).trials < 100_000
    with pytest.raises(LimitExceeded, match="too large"):
        balance("generic", Patience(0), **asked)
