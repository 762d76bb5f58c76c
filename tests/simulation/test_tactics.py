"""How a side fights."""

import pytest

from tests.simulation.asking import odds, staged, striker

FIGHTER = {"attributes": {"warrior": 5, "rogue": 3, "mage": 2}, "weapons": ["sword"]}
WARRIOR = {"stats": {"weapon_skill": 3, "strength": 3, "toughness": 3, "attacks": 1, "wounds": 6, "luck": 3}}


@pytest.mark.parametrize(("target", "lost"), [("weakest", [3, 0, 0]), ("strongest", [0, 0, 3]), ("random", [1, 1, 1])])
def test_whom_it_attacks(target, lost):
    foes, tactics = [striker(health) for health in (10, 20, 30)], {"party": {"target": target}}
    answer = odds("generic", [striker(5, 3)], foes, tactics=tactics, max_rounds=1, trials=600)
    assert [foe["health"] - one.health_left for foe, one in zip(foes, answer.combatants[1:], strict=True)] == (
        pytest.approx(lost, abs=3 * answer.error if target == "random" else 0)
    )


@pytest.mark.parametrize(
    ("ruleset", "healer", "fallen", "foe"),
    [
        ("wrm-starter", "npc:elf_mage", FIGHTER | {"hp": 0}, "npc:horse"),
        ("modos-starter", "npc:wayside_healer", {"damage": {"physical": 11}}, "npc:ditch_rat"),
        ("quest-starter", "npc:priestess_of_shallya", WARRIOR | {"wounds": 0}, "npc:goblin"),
    ],
)
def test_it_gets_the_fallen_up_only_if_told_to(ruleset, healer, fallen, foe):
    def stands_in_some(tactics):
        simulator, setup = staged(ruleset, {"party": [healer, fallen], "foes": [foe]}, tactics=tactics, max_rounds=1)
        trials = [simulator.trial(setup) for _ in range(30)]
        for one in trials:
            one.play(simulator.pause)
        return any(not one.states["party.1"].down for one in trials)

    assert (stands_in_some({}), stands_in_some({"party": {"heal": True}})) == (False, True)


@pytest.mark.parametrize(
    ("ruleset", "sheet", "pool"),
    [("wrm", FIGHTER, "fate"), ("modos", {"npc": True, "level": 2}, "hero_points"), ("quest", WARRIOR, "luck")],
)
def test_a_side_spends_only_if_told_to(ruleset, sheet, pool):
    simulator, setup = staged(ruleset, {"party": [sheet], "foes": [sheet]}, tactics={"party": {"spend": True}})
    full, left = setup.fighters[0].start.pools[pool], {"party.0": set(), "foes.0": set()}
    for _ in range(20):
        (trial := simulator.trial(setup)).play(simulator.pause)
        for one, state in trial.states.items():
            left[one].add(state.pools[pool])
    assert left["foes.0"] == {full}
    assert 0 <= min(left["party.0"]) < full


def test_spending_wins_fights():
    answer = odds("wrm", [FIGHTER], [FIGHTER], tactics={"party": {"spend": True}}, trials=150)
    assert answer.wins["party"] > 0.5 + answer.error


@pytest.mark.parametrize(("defend", "replies"), [("always", 0), ("spare", 1), ("never", 3)])
def test_a_paid_defense_takes_actions_from_attacking(defend, replies):
    """Of three actions each, the quick one spends all on attacks."""
    quick, slow = ({"npc": True, "attributes": {"physical": 40, "mental": mental}} for mental in (200, 10))
    simulator, setup = staged("modos", {"party": [slow], "foes": [quick]}, tactics={"party": {"defend": defend}})
    played = simulator.example(setup._replace(max_rounds=1))
    played.play(simulator.pause)
    attackers = [step.body["attacker"] for step in played.steps if step.name == "attack"]
    assert attackers == ["foes.0"] * 3 + ["party.0"] * replies
