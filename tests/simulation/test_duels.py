"""Duels whose chances are worked out from the games' books, as Markov chains, with nothing of Referee's."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool
import pytest
from icepool import d4, d6, d8, d20

from tests.simulation.asking import each_ruleset, odds, stat_lines

pytestmark = pytest.mark.slow
TRIALS = 3000
DOWN = -1


class Duelist(NamedTuple):
    sheet: dict
    state: object
    leading: list
    """Its blows in a round if it goes first. Each takes the foe's state to a die of states."""
    following: list | None = None


def chance_of_first(first, second):
    """That whoever acts first in each round wins."""

    @cache
    def struck(blows, state):
        die = icepool.Die([state])
        for blow in blows:
            die = die.map(lambda one, blow=blow: one if one == DOWN else blow(one))
        return {one: float(die.probability(one)) for one in die}

    @cache
    def chance(own, other):
        if DOWN in (own, other):
            return other == DOWN
        onward = {
            (mine, theirs): one * another
            for theirs, one in struck(tuple(first.leading), other).items()
            for mine, another in struck(tuple(second.following or second.leading), own).items()
            if (mine, theirs) != (own, other)  # a round that changes nothing is played again
        }
        return sum(weight * chance(*state) for state, weight in onward.items()) / sum(onward.values())

    return chance(first.state, second.state)


def hurting(damage, lowest=1):
    """For games in which the state is the health left."""
    return lambda health: damage.map(lambda harm: health - harm if health - harm >= lowest else DOWN)


def wrm():
    """HP is 6 + Warrior, and Defense 4 + half of Warrior and Rogue. Only skilled rolls and damage explode."""
    sword = d6.explode(depth=2)
    hero = {"attributes": {"warrior": 4, "rogue": 4, "mage": 2}, "skills": ["swords"], "weapons": ["sword"]}
    foe = {"attributes": {"warrior": 6, "rogue": 4, "mage": 0}, "weapons": ["sword"]}
    return (
        Duelist(hero, 10, [hurting((d6.explode(depth=2) + 4 + 2 >= 9) * sword)]),
        Duelist(foe, 12, [hurting((d6 + 6 >= 8) * sword)]),
        Fraction(1, 2),
    )


def modos():
    """Of three actions the first attacks with all. The other parries twice, and then strikes back unopposed."""
    hero, foe = ({"npc": True, "attributes": {"physical": score}} for score in (12, 11))

    def duelist(sheet, health, bonus, against):
        contested, free = (hurting(one, lowest=0) for one in ((d20 + bonus > d20 + against) * d4, d4))
        return Duelist(sheet, health, [contested, contested, free], [free])

    return duelist(hero, 12, 1, 0), duelist(foe, 11, 0, 1), (d20 + 1 >= d20).probability(True)


def quest():
    """Weapon Skill 4 hits 3 on a 3, and is hit by it on a 4. Damage is d6 + Strength - Toughness. Warriors go first."""
    hero = {"stats": {"weapon_skill": 4, "strength": 3, "toughness": 3, "attacks": 1, "wounds": 9}}
    foe = {"monster": "orc", "stats": {"weapon_skill": 3, "strength": 4, "toughness": 4, "attacks": 1, "wounds": 7}}
    return Duelist(hero, 9, [hurting((d6 >= 3) * (d6 - 1))]), Duelist(foe, 7, [hurting((d6 >= 4) * (d6 + 1))]), 1


def cairn():
    """Damage past HP comes off STR, and calls for a save on what is left. A state is 100 HP + STR."""

    def blow(damage):
        def land(state, harm):
            hp, strength = divmod(state, 100)
            if harm <= hp:
                return state - 100 * harm
            left = strength - (harm - hp)
            return DOWN if left <= 0 else (d20 <= left).if_else(left, DOWN)

        return [lambda state: damage.map(lambda harm: land(state, harm))]

    hero = {"monster": True, "hp": 5, "attributes": {"strength": 12}, "armor": 1, "items": ["dagger"]}
    foe = {"monster": True, "hp": 4, "attributes": {"strength": 9}, "items": ["sword"]}
    return Duelist(hero, 512, blow(d6)), Duelist(foe, 409, blow(d8 - 1)), Fraction(1, 2)


def srd5():
    """A 20 hits with the dice doubled, and a 1 misses. The higher Dexterity wins a tie in initiative."""

    def duelist(hp, armor_class, dexterity, bonus, sides, plus, against):
        attack = {"name": "Blade", "bonus": bonus, "damage": [{"dice": f"1d{sides}+{plus}", "type": "slashing"}]}
        sheet = {"hp": hp, "armor_class": armor_class, "abilities": {"dexterity": dexterity}, "attacks": [attack]}
        die = icepool.d(sides)
        damage = d20.map(lambda face: 2 @ die + plus if face == 20 else die + plus if face + bonus >= against else 0)
        return Duelist(sheet | {"monster": True}, hp, [hurting(damage)])

    return duelist(12, 16, 14, 5, 8, 3, 13), duelist(15, 13, 10, 5, 12, 3, 16), (d20 + 2 >= d20).probability(True)


def generic():
    """A tie in initiative goes either way."""
    hero = {"health": 10, "defense": 12, "attacks": [{"name": "Axe", "to_hit": "1d20+3", "damage": "1d8"}]}
    foe = {"health": 8, "defense": 10, "armor": 1, "attacks": [{"name": "Club", "to_hit": "1d20+2", "damage": "1d6+1"}]}
    return (
        Duelist(hero | {"initiative": "1d4"}, 10, [hurting((d20 + 3 >= 10) * (d8 - 1))]),
        Duelist(foe | {"initiative": "1d6"}, 8, [hurting((d20 + 2 >= 12) * (d6 + 1))]),
        ((d4 > d6).probability(True) + (d4 >= d6).probability(True)) / 2,
    )


@pytest.mark.parametrize("duel", [wrm, modos, quest, cairn, srd5, generic])
def test_a_duels_chance_falls_inside_the_margin(duel):
    hero, foe, leads = duel()
    exact = float(leads * chance_of_first(hero, foe) + (1 - leads) * (1 - chance_of_first(foe, hero)))
    answer = odds(duel.__name__, [hero.sheet], [foe.sheet], trials=TRIALS)
    assert 0.2 < exact < 0.8, "a one-sided duel would prove little"
    assert answer.trials == TRIALS
    assert answer.wins == pytest.approx({"party": exact, "foes": 1 - exact}, abs=answer.error)
    assert [one.falls for one in answer.combatants] == [answer.wins["foes"], answer.wins["party"]]


@each_ruleset
def test_a_mirror_match_is_even(ruleset):
    side = stat_lines(ruleset, playable=True)[:2]
    answer = odds(ruleset, side, side, trials=400)
    assert answer.wins == pytest.approx({"party": 0.5, "foes": 0.5}, abs=answer.error)
