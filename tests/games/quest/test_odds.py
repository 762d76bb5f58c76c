"""The service's exact odds against models written independently in icepool."""

import pytest
from icepool import Die, d6
from icepool import map as map_dice

from tests.playing import chances

STATS = {"weapon_skill": 4, "strength": 4, "toughness": 4, "attacks": 3, "willpower": 4, "wounds": 10}


def assert_same(found, die):
    expected = {outcome: float(die.probability(outcome)) for outcome in die.outcomes() if die.quantity(outcome)}
    assert found == pytest.approx(expected, abs=1e-12)


def wounds(dice, plus):
    return (dice + plus).map(lambda damage: max(damage, 0))


def turn(blow, attacks, target_wounds):
    """The damage of a turn's blows, which stop once the target falls."""
    total = Die([0])
    for _ in range(attacks):
        total = total.map(lambda so_far: so_far if so_far >= target_wounds else so_far + blow)
    return total


def test_three_attacks_with_killing_blow_and_dirty_blow():
    # WS 4 on 6 needs 4. Strength 4 meets Toughness 4 and armor 2, which a natural 6 skips with a second die.
    blow = d6.map({1: 0, 2: 0, 3: 0, 4: wounds(d6, -2), 5: wounds(d6, -2), 6: 2 @ d6})
    attacker = {"stats": STATS, "skills": ["killing_blow", "dirty_blow"]}
    odds = chances("quest/attack", {"attacker": attacker, "target": "npc:chaos_warrior"})
    assert_same(odds["damage"], turn(blow, 3, 12))
    assert_same(odds["felled"], turn(blow, 3, 12) >= 12)


def test_a_trolls_three_attacks_on_dodge_and_parry():
    # WS 3 on 4 needs 4. Two dice and Strength 5 meet Toughness 4 and armor 4.
    lands = map_dice(lambda hit, dodge, parry: hit >= 4 and dodge < 6 and parry < 6, d6, d6, d6)
    target = {"stats": STATS, "skills": ["dodge", "parry"], "armor": ["plate"]}
    odds = chances("quest/attack", {"attacker": "npc:troll", "target": target})
    assert_same(odds["damage"], turn(lands.if_else(wounds(2 @ d6, -3), 0), 3, 10))


def test_adept_warrior_with_a_great_axe():
    damage = d6.highest(2, 1)
    blow = (d6 >= 4).if_else(damage, 0)
    attacker = {"stats": STATS | {"attacks": 1}, "skills": ["adept_warrior"], "weapon": "great_axe"}
    odds = chances("quest/attack", {"attacker": attacker, "target": "npc:minotaur"})
    assert_same(odds["damage"], (d6 >= 4).if_else(damage + blow, 0))


def test_a_berserker_with_one_kill():
    # A 1 loses the turn, and a 5 or 6 adds an attack.
    blow = (d6 >= 4).if_else(d6, 0)
    damage = d6.map({1: 0, 2: blow, 3: blow, 4: blow, 5: 2 @ blow, 6: 2 @ blow})
    attacker = {"stats": STATS | {"attacks": 1}, "skills": ["berserk"], "kills": 1}
    assert_same(chances("quest/attack", {"attacker": attacker, "target": "npc:minotaur"})["damage"], damage)


def test_dirty_blow_on_dodge_and_ignore_blow():
    # Only a natural 6 gets past Ignore Blow and the armor. Dodge stops any hit.
    plain = (d6 < 6).if_else(wounds(d6, -2), 0)
    blow = (d6 < 6).if_else(d6.map({1: 0, 2: 0, 3: 0, 4: plain, 5: plain, 6: d6}), 0)
    target = {"stats": STATS, "skills": ["dodge", "ignore_blow"], "armor": ["light"]}
    odds = chances("quest/attack", {"attacker": {"stats": STATS, "skills": ["dirty_blow"]}, "target": target})
    assert_same(odds["damage"], turn(blow, 3, 10))


def test_a_lucky_reroll_of_a_test_is_just_another_roll():
    actor = {"stats": {"strength": 6}, "luck": 1}
    odds = chances("quest/check", {"actor": actor, "stat": "strength", "spends": [{"actor": "actor", "spend": "luck"}]})
    assert_same(odds["success"], d6 > 1)


def test_an_inspired_party_against_fear():
    def failures(leader, other):
        passed = leader + 1 > 5
        return (not passed) + (other + 1 + 1 + passed <= 5)

    actors = [{"feats": ["courageous"]}, {"feats": ["inspiring"]}]
    odds = chances("quest/psychology", {"actors": actors, "monster": "npc:minotaur"})
    assert_same(odds["failures"], map_dice(failures, d6, d6))


def test_a_colour_wizard_before_the_power_die_is_rolled():
    def cost(power, die):
        needed = max(1, 9 - die)
        return needed if needed <= power + 2 else 1

    odds = chances("quest/cast", {"caster": {"career": "colour_wizard:fire", "stored_power": 2}, "difficulty": 8})
    assert_same(odds["cost"], map_dice(cost, d6, d6))
    assert_same(odds["success"], d6 + d6 + 2 > 8)


def test_herblore():
    healed = d6.map({1: 0, 2: 0, 3: 0, 4: d6, 5: d6, 6: 2 @ d6}).map(lambda amount: min(amount, 7))
    healer = {"skills": ["herblore"], "stats": STATS, "wounds": 3}
    assert_same(chances("quest/heal", {"healer": healer, "skill": "herblore"})["healed"], healed)


def test_an_ambush_on_a_noisy_but_wary_party():
    ambushed = map_dice(lambda roll, aware, senses: roll + 1 >= 5 and 6 not in (aware, senses), d6, d6, d6)
    party = [{"flaws": ["unsubtle"]}, {"feats": ["supremely_aware"], "skills": ["heightened_senses"]}]
    assert_same(chances("quest/ambush", {"monster": "npc:daemonette", "targets": party})["success"], ambushed)


def test_a_loud_warriors_events():
    events = map_dice(lambda power, loud: (power == 1) + (power == loud), d6, d6)
    assert_same(chances("quest/pass_time", {"actors": [{"flaws": ["loud"]}], "turns": 1})["events"], events)
