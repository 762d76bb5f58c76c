"""Cairn's exact odds against independent models, and its ready-made characters."""

import icepool
import pytest

from tests.playing import chances, library, play

d = icepool.d
RULES = library().get("cairn@1.0.0").rules.values()
STAT_LINES = [rule for rule in RULES if rule.kind == "npc"]


def odds_of(die):
    return pytest.approx({value: float(die.probability(value)) for value in die.outcomes()})


def saves(score):
    return d(20).map(lambda face: face == 1 or (face != 20 and face <= score))


def is_critical(damage, hp, strength):
    if damage <= hp:
        return False
    left = strength - (damage - hp)
    return True if left <= 0 else saves(left).map(lambda saved: not saved)


@pytest.mark.parametrize("score", [0, 1, 10, 19, 20, 25])
def test_save(score):
    found = chances("cairn/save", {"actor": {"attributes": {"willpower": score}}, "attribute": "willpower"})
    assert found["success"] == odds_of(saves(score))


@pytest.mark.parametrize(("hp", "strength", "armor"), [(4, 12, 0), (2, 3, 1), (6, 10, 5), (0, 8, 2)])
@pytest.mark.parametrize(
    ("manner", "die"),
    [
        ({}, d(8)),
        ({"impaired": True}, d(4)),
        ({"enhanced": True}, d(12)),
        ({"impaired": True, "enhanced": True}, d(8)),
        ({"second_weapon": "dagger"}, icepool.highest(d(8), d(6))),
        ({"weapon": None}, d(4)),
    ],
    ids=["plain", "impaired", "enhanced", "both", "two weapons", "unarmed"],
)
def test_attack(manner, die, hp, strength, armor):
    target = {"attributes": {"strength": strength}, "hp": hp, "armor": armor}
    found = chances("cairn/attack", {"attacker": {}, "target": target, "weapon": "sword", **manner})
    damage = die.map(lambda face: max(0, face - min(3, armor)))
    assert found["damage"] == odds_of(damage)
    assert found["critical"] == odds_of(damage.map(lambda amount: is_critical(amount, hp, strength)))


def test_several_attackers_keep_the_highest():
    found = chances("cairn/joint_attack", {"attackers": ["npc:goblin", "npc:wolf", "npc:ogre"], "target": "npc:bandit"})
    assert found["damage"] == odds_of(icepool.highest(d(6), d(8), d(10)) - 1)


@pytest.mark.parametrize("line", STAT_LINES, ids=lambda line: line.key)
def test_only_the_heroes_are_legal_and_everyone_can_attack(line):
    assert play("cairn/validate", {"sheet": f"npc:{line.key}"})["outcome"]["legal"] == line.playable
    assert play("cairn/attack", {"attacker": f"npc:{line.key}", "target": {}})["outcome"]["damage"] > 0


@pytest.mark.parametrize("action", library().games["cairn"].action_by_name.values(), ids=lambda action: action.name)
def test_examples_work_with_any_dice(action):
    for seed in range(20 if action.rolls else 1):
        dice = {"dice": {"seed": str(seed)}} if action.rolls else {}
        assert play(f"cairn/{action.name}", {**action.example, **dice})["summary"]


def test_a_rolled_character_is_legal():
    rolled = play("cairn/roll_character", {})["outcome"]
    attributes = {name: rolled.pop(name) for name in ("strength", "dexterity", "willpower")}
    assert play("cairn/validate", {"sheet": {"attributes": attributes, **rolled}})["outcome"]["legal"]


def test_the_players_go_first_and_a_failed_save_costs_only_the_first_round(gm):
    slow, quick = gm.character("Slow", {}, game="cairn"), gm.character("Quick", {}, game="cairn")
    joining = [{"actor": "npc:bandit"}, {"actor": slow}, {"actor": quick}]
    path = "/encounters/" + gm.post("/encounters", {"game": "cairn", "combatants": joining})["id"]
    assert gm.post(f"{path}/initiative", {"dice": {"faces": [11, 10]}})["encounter"]["turn"] == slow
    assert [one["name"] for one in gm.sheet(slow)["conditions"]] == ["caught_off_guard"]
    assert gm.sheet(quick)["conditions"] == []
    for _ in joining:
        encounter = gm.post(f"{path}/next")["encounter"]
    assert (encounter["round"], encounter["turn"]) == (2, slow)
    assert gm.sheet(slow)["conditions"] == []
