import pytest

from tests.games.common.heroes import HEALTH, HEROES, after, each_game, refused, status
from tests.playing import chances, play


def adjusted(game, sheet, amount, **body):
    return after(game, "adjust", "targets.0", sheet, amount=amount, **body)


@each_game
def test_harm_ignores_armour_and_healing_stops_at_full(game):
    hurt = adjusted(game, HEROES[game], -5)
    pool = status(game, hurt).pools[0]
    assert (pool.id, pool.current, pool.max) == ("health", HEALTH - 5, HEALTH)
    outcome = play(f"{game}/adjust", {"targets": [hurt], "amount": 9})["outcome"]
    assert (outcome["amount"], outcome["change"], outcome["targets"][0]["current"]) == (9, 5, HEALTH)


@each_game
def test_too_much_harm_fells_and_a_point_of_healing_wakes(game):
    felled = adjusted(game, HEROES[game], -HEALTH - 1)
    now = status(game, felled)
    assert (now.pools[0].current, now.down, now.can_act) == (0, True, False)
    now = status(game, adjusted(game, felled, 1))
    assert (now.pools[0].current, now.down, now.can_act) == (1, False, True)


@each_game
def test_dice_are_rolled_once_for_each_target(game):
    body = {"targets": [HEROES[game]] * 2 + ["role:targets.0"], "amount": "-2d6", "dice": {"faces": [1, 2, 3, 4]}}
    assert [one["current"] for one in play(f"{game}/adjust", body)["outcome"]["targets"]] == [HEALTH - 3, HEALTH - 7]


@pytest.mark.parametrize(("game", "faces_that_fell"), [("wrm", 9), ("quest", 9), ("modos", 8)])
def test_the_odds_of_falling(game, faces_that_fell):
    """12 health is gone on a 12, but a Modos pool must overflow."""
    odds = chances(f"{game}/adjust", {"targets": [HEROES[game]], "amount": "-1d20"})
    assert odds["down"][True] == pytest.approx(faces_that_fell / 20)


@each_game
def test_every_pool_of_the_status_can_be_emptied_and_refilled(game):
    for index, pool in enumerate(status(game, HEROES[game]).pools):
        empty = adjusted(game, HEROES[game], -pool.max, pool=pool.name)
        assert status(game, empty).pools[index].current == 0
        assert status(game, adjusted(game, empty, pool.max, pool=pool.id)).pools[index].current == pool.max


@each_game
@pytest.mark.parametrize(
    ("fault", "pointer"),
    [({"pool": "sanity"}, "/pool"), ({"amount": "lots"}, "/amount"), ({"amount": 10**5}, "/amount")],
)
def test_bad_input_names_its_field(game, fault, pointer):
    assert refused(f"{game}/adjust", {"targets": [HEROES[game]], "amount": -1} | fault).errors[0].pointer == pointer


def test_a_berserker_notes_it_down_and_the_dead_are_not_healed():
    raging = adjusted("wrm", HEROES["wrm"] | {"conditions": [{"name": "berserk"}]}, -20)
    assert (raging["hp"], raging["deferred_damage"]) == (HEALTH, 20)
    assert adjusted("wrm", HEROES["wrm"] | {"hp": 0, "conditions": [{"name": "dead"}]}, 5)["hp"] == 0


def test_a_full_modos_pool_is_not_yet_mostly_dead():
    full = adjusted("modos", HEROES["modos"], -HEALTH)
    assert not status("modos", full).down
    assert [one.name for one in status("modos", adjusted("modos", full, -1)).conditions] == ["Mostly Dead"]


def test_deathsong_keeps_a_warrior_up_and_a_dead_monster_stays_dead():
    assert adjusted("quest", HEROES["quest"] | {"skills": ["deathsong"]}, -50)["wounds"] == 1
    assert adjusted("quest", adjusted("quest", "npc:orc", -50), 5)["wounds"] == 0


def test_a_sheet_with_no_wounds_is_refused_before_the_dice():
    error = refused("quest/adjust", {"targets": [{}], "amount": "-1d6", "dice": {"faces": []}})
    assert (error.code, error.rule) == ("rule_refused", "quest.profile")
