"""An effect of N rounds lasts until the same point in the order N rounds later, and each round is lived once."""

import pytest

from tests.games.common.heroes import HEROES, each_game
from tests.play.fights import conditions, fight, health, pass_turns


def trio(gm, game):
    everyone = [gm.character(name, HEROES[game], game) for name in "ABC"]
    return fight(gm, game, *everyone), everyone


def turns_until_gone(gm, path, bearer):
    count = 0
    while conditions(gm, bearer):
        count += 1
        gm.post(f"{path}/next")
        assert count < 20
    return count


@each_game
@pytest.mark.parametrize(("began_at", "rounds"), [(0, 1), (1, 2), (2, 1)])
def test_it_lasts_whole_rounds_wherever_it_began(gm, game, began_at, rounds):
    path, (_, bearer, _) = trio(gm, game)
    pass_turns(gm, path, 3 + began_at)
    gm.commit(f"{game}/condition", targets=[bearer], add="Prone", rounds=rounds)
    assert turns_until_gone(gm, path, bearer) == 3 * rounds


@pytest.mark.parametrize(("game", "name"), [("wrm", "unconscious"), ("modos", "paralyzed"), ("quest", "webbed")])
def test_so_does_a_rulesets_own_condition(gm, game, name):
    path, (bearer, _, _) = trio(gm, game)
    pass_turns(gm, path, 2)
    gm.commit(f"{game}/condition", targets=[bearer], add=name, rounds=2)
    assert turns_until_gone(gm, path, bearer) == 6


def test_a_late_casters_armor_is_up_while_the_foe_acts(gm):
    foe = gm.character("Foe", {}, "modos")
    mage = gm.character("Mage", {"powers": ["armor_1"], "skills": {"magic": 1}}, "modos")
    path = fight(gm, "modos", foe, mage)
    pass_turns(gm, path)
    gm.commit("modos/cast", [2, 12], caster=mage, power="armor_1")
    assert turns_until_gone(gm, path, mage) == 2


@each_game
def test_one_from_before_the_fight_runs_by_the_round(gm, game):
    first, second = (gm.character(name, HEROES[game], game) for name in "AB")
    gm.commit(f"{game}/condition", targets=[second], add="Prone", rounds=2)
    assert turns_until_gone(gm, fight(gm, game, first, second), second) == 4


@pytest.mark.parametrize("how", ["leaves", "is deleted", "is down"])
def test_it_ends_on_time_though_that_turn_never_comes(gm, how):
    path, (bearer, anchor, _) = trio(gm, "wrm")
    pass_turns(gm, path)
    gm.commit("wrm/condition", targets=[bearer], add="Prone", rounds=1)
    pass_turns(gm, path, 2)
    if how == "leaves":
        gm.post(f"{path}/leave", {"character": anchor})
    elif how == "is deleted":
        gm.delete(f"/characters/{anchor}")
    else:
        gm.commit("wrm/adjust", targets=[anchor], amount=-99)
    assert conditions(gm, bearer) == {"Prone": 1}
    gm.post(f"{path}/next", {"skip_down": True})
    assert conditions(gm, bearer) == {}


def test_a_new_order_does_not_run_it_twice_in_a_round(gm):
    path, (first, second, third) = trio(gm, "wrm")
    gm.commit("wrm/condition", targets=[third], add="Prone", rounds=3)
    pass_turns(gm, path, 4)
    gm.patch(path, {"order": [second, first, third]})
    assert pass_turns(gm, path)["encounter"]["turn"] == first
    assert conditions(gm, third) == {"Prone": 2}


@pytest.fixture
def poisoned(gm):
    """It has 9 of its 10 health, and loses one as each round starts."""
    character = gm.character("A", {}, "modos")
    gm.commit("modos/poison", target=character, rating=9)
    return character


def test_poison_ticks_as_the_round_starts(gm):
    first, second = (gm.character(name, {}, "modos") for name in "AB")
    path = fight(gm, "modos", first, second)
    pass_turns(gm, path)
    gm.commit("modos/poison", target=second, rating=5)
    assert pass_turns(gm, path)["encounter"]["turn"] == first
    assert health(gm, second) == 10 - 2


def test_two_encounters_pass_one_round_between_them(gm, poisoned):
    paths = [fight(gm, "modos", poisoned) for _ in range(2)]
    for lived in (1, 2):
        for path in paths:
            gm.post(f"{path}/next")
        assert health(gm, poisoned) == 9 - lived
    for path in paths:
        gm.post(f"{path}/end")
    assert health(gm, poisoned) == 9 - 3


@pytest.mark.parametrize("times", [1, 3])
def test_leaving_and_rejoining_costs_no_round(gm, poisoned, times):
    path = fight(gm, "modos", gm.character("B", {}, "modos"), poisoned)
    for _ in range(times):
        gm.post(f"{path}/leave", {"character": poisoned})
        gm.post(f"{path}/join", {"combatants": [{"actor": poisoned}]})
    for number in (2, 3):
        while gm.get(path)["round"] < number:
            gm.post(f"{path}/next")
        assert health(gm, poisoned) == 9 - (number - 1)


def test_moving_to_another_fight_costs_no_round(gm, poisoned):
    here = fight(gm, "modos", gm.character("B", {}, "modos"), poisoned)
    there = fight(gm, "modos", gm.character("C", {}, "modos"))
    gm.post(f"{here}/leave", {"character": poisoned})
    gm.post(f"{there}/join", {"combatants": [{"actor": poisoned}]})
    while gm.get(there)["round"] < 2:
        gm.post(f"{there}/next")
    assert health(gm, poisoned) == 9 - 1


def test_an_imported_campaign_goes_on_from_the_same_point(stored, gm):
    path, (bearer, _, _) = trio(gm, "wrm")
    pass_turns(gm, path, 2)
    gm.commit("wrm/condition", targets=[bearer], add="Prone", rounds=1)
    copy = type(gm)(stored, gm.post("/campaigns/import", gm.get("/campaign/export"))["token"], None)
    assert turns_until_gone(copy, path, bearer) == 3


def test_a_delay_does_not_lengthen_it(gm):
    path, (first, _, _) = trio(gm, "wrm")
    gm.commit("wrm/condition", targets=[first], add="Prone", rounds=1)
    gm.post(f"{path}/delay")
    assert turns_until_gone(gm, path, first) == 3


@pytest.mark.parametrize(("began_at", "later"), [(0, 2), (2, 1)])
def test_an_amendment_does_not_lengthen_it(gm, began_at, later):
    mage = gm.character("Mage", {"powers": ["armor_1"], "skills": {"magic": 1}, "hero_points": 1}, "modos")
    path = fight(gm, "modos", mage, *(gm.character(name, {}, "modos") for name in "BC"))
    pass_turns(gm, path, 3 + began_at)
    cast = gm.commit("modos/cast", [2, 12], caster=mage, power="armor_1", combat=False)["event"]
    pass_turns(gm, path, later)
    gm.post(f"/events/{cast}/amend", {"actor": mage, "spend": "hero_point"})
    assert turns_until_gone(gm, path, mage) == 3 - later


def test_of_two_fights_it_runs_by_the_one_that_is_being_played(gm):
    bearer = gm.character("A")
    fight(gm, "wrm", bearer)
    path = fight(gm, "wrm", bearer, gm.character("B"), gm.character("C"))
    pass_turns(gm, path)
    gm.commit("wrm/condition", targets=[bearer], add="Prone", rounds=1)
    assert turns_until_gone(gm, path, bearer) == 3
