"""What a simulated fight has in it, and what its answer says."""

import pytest

from app.common.errors import LimitExceeded
from tests.simulation.asking import Patience, brawl, each_ruleset, odds, staged, stat_lines, striker


def example(ruleset, party, foes, **body):
    return "\n".join(odds(ruleset, party, foes, trials=1, **body).example)


def test_a_fight_with_no_luck_in_it_is_told_exactly():
    answer = odds("generic", [striker(10, 3, speed=2, name="Mira")], [striker(7, 4, name="Rat")], trials=50)
    assert (answer.wins, answer.undecided, answer.rounds.mean) == ({"party": 1, "foes": 0}, 0, 3)
    assert [(one.actor, one.name, one.falls, one.health_left) for one in answer.combatants] == [
        ("party.0", "Mira", 0, 2),
        ("foes.0", "Rat", 1, 0),
    ]
    assert answer.example == [
        "Round 1: Mira hits Rat with Blow for 3.",
        "Round 1: Rat hits Mira with Blow for 4.",
        "Round 2: Mira hits Rat with Blow for 3.",
        "Round 2: Rat hits Mira with Blow for 4.",
        "Round 3: Mira hits Rat with Blow for 3, and fells them.",
    ]


def test_copies_are_numbered_and_the_fallen_do_not_act():
    answer = odds("generic", [striker(10, 5, speed=2)], [{"actor": striker(5, 1, name="Rat"), "count": 3}], trials=9)
    assert [(one.actor, one.name) for one in answer.combatants[1:]] == [(f"foes.{n}", f"Rat {n + 1}") for n in range(3)]
    assert answer.combatants[0].health_left == 10 - 2 - 1


def test_each_side_fights_all_the_others():
    simulator, setup = staged("generic", {"a": [striker(9, 2, 3)], "b": [striker(2, 9, 2)], "c": [striker(4, 3)]})
    trial = simulator.trial(setup)
    assert (trial.play(simulator.pause), trial.rounds, trial.states["a.0"].health) == ("a", 3, 3)


@pytest.mark.parametrize(("body", "rounds"), [({}, 50), ({"max_rounds": 7}, 7)])
def test_a_stalemate_is_undecided(body, rounds):
    answer = odds("generic", [striker(5, 2, armor=2)], [striker(5, 2, armor=2)], trials=3, **body)
    assert (answer.wins, answer.undecided, answer.rounds.mean) == ({"party": 0, "foes": 0}, 1, rounds)


def test_the_last_round_is_played_to_its_end():
    assert odds("generic", [striker(2, speed=2)], [striker(5, 1)], max_rounds=2, trials=1).wins["foes"] == 1


def test_a_side_that_is_already_down_has_lost():
    answer = odds("generic", [striker(5)], [striker(0, 9, max_health=5)], trials=2)
    assert (answer.wins["party"], answer.combatants[1].falls, answer.example) == (1, 1, [])


def test_the_attack_with_the_most_expected_damage_is_used():
    attacks = [
        {"name": "Jab", "damage": "2"},
        {"name": "Haymaker", "to_hit": "1d20", "damage": "12"},  # a tenth of 12
        {"name": "Cut", "to_hit": "1d20+9", "damage": "2d6"},  # 0.55 of 7
    ]
    for defense, best in [(19, "Cut"), (28, "Jab"), (2, "Haymaker")]:
        told = example("generic", [{"attacks": attacks}], [striker(40, defense=defense)])
        assert [one["name"] for one in attacks if one["name"] in told] == [best]


def test_a_mage_casts_until_the_mana_runs_out_and_then_draws_a_dagger():
    mage = {"attributes": {"warrior": 1, "rogue": 3, "mage": 6}, "spells": ["lightning_bolt"], "weapons": ["dagger"]}
    post = {"attributes": {"warrior": 0, "rogue": 0, "mage": 0}, "listed": {"hp": 150, "defense": 4}}
    mage["listed"] = {"hp": 900, "mana": 6, "defense": 20}
    simulator, setup = staged("wrm", {"party": [mage], "foes": [post]}, max_rounds=20)
    played = simulator.example(setup)
    played.play(simulator.pause)
    own = [step.name for step in played.steps if "party.0" in (step.body.get("caster"), step.body.get("attacker"))]
    assert (own[0], own[-1], own) == ("cast", "attack", sorted(own, reverse=True))
    assert played.states["party.0"].pools["mana"] == 0


def test_poison_fells_one_whom_nobody_strikes():
    """Each is too far gone to act. A point lands as each later round starts."""
    still = {"npc": True, "conditions": [{"kind": "paralyzed", "total": 99}]}
    poisoned = still | {
        "damage": {"physical": 8},
        "conditions": [*still["conditions"], {"kind": "poisoned", "rounds": 9}],
    }
    answer = odds("modos", [still], [poisoned], trials=3)
    assert (answer.wins["party"], answer.rounds.mean) == (1, 4)


def test_regeneration_outlasts_small_wounds():
    """A Strength of 1 does at most 1 to a Toughness of 6, once a turn."""
    stats = {"weapon_skill": 4, "strength": 1, "toughness": 20, "attacks": 1, "wounds": 2}
    troll = {"monster": "troll", "stats": stats | {"toughness": 6}}
    assert odds("quest", [{"stats": stats}], [troll], trials=30, max_rounds=150).wins["party"] == 1
    assert odds("quest", [{"stats": stats}], [troll | {"abilities": ["regenerate:2"]}], trials=30).undecided == 1


def test_house_rules_count():
    sides = ([{"attributes": {"warrior": 3, "rogue": 3, "mage": 4}, "weapons": ["sword"]}], ["npc:wolf"])
    keen = {"rules": [{"id": "wrm.weapon.sword", "op": "change", "damage": "5d6"}]}
    plain, housed = (odds("wrm", *sides, house, trials=200) for house in (None, keen))
    assert housed.ruleset == "house@1.0.0"
    assert housed.wins["party"] > plain.wins["party"] + housed.error


@pytest.mark.slow
@each_ruleset
def test_every_stat_line_can_fight(ruleset):
    heroes = stat_lines(ruleset, playable=True)
    tactics = {side: {"heal": True, "spend": True} for side in ("party", "foes")}
    for number, line in enumerate(heroes + stat_lines(ruleset, playable=False)):
        simulator, setup = staged(ruleset, {"party": [line], "foes": [heroes[number % 2 - 1]]}, tactics=tactics)
        played = simulator.example(setup._replace(max_rounds=3))
        played.play(simulator.pause)
        assert played.moves, line


def test_the_same_seed_gives_the_same_answer_and_another_does_not():
    first, again, other = (odds("srd5", **brawl("srd5"), trials=20, seed=seed) for seed in (7, "7", 8))
    assert first == again != other


def test_time_cuts_the_trials_short_and_the_answer_says_so():
    sides = (["npc:adventurer"], ["npc:bandit"])
    cut = odds("generic", *sides, deadline=Patience(100), trials=100_000)
    assert 0 < cut.trials < 100_000
    assert cut.error == pytest.approx(min(1, 2.576 * (0.25 / cut.trials) ** 0.5), abs=1e-3)
    assert cut == odds("generic", *sides, trials=cut.trials)


def test_no_time_for_even_one_trial_is_an_error():
    with pytest.raises(LimitExceeded, match="too large"):
        odds("generic", ["npc:adventurer"], ["npc:bandit"], deadline=Patience(0))
