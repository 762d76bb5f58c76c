"""The hooks that run a stored encounter."""

from app.dice.roller import Roller
from app.dice.sources import source_for
from app.engine.game import Combatant
from app.games.wrm import GAME
from tests.playing import prepared

HERO = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}}


def table_with(sheets, faces=()):
    call = prepared("wrm/pass_time", {"actors": sheets, "rounds": 1, "dice": {"faces": list(faces)}})
    return call.table(Roller(source_for(call.request.dice)))


def test_a_side_shares_one_rank_and_a_tie_is_rolled_again():
    table = table_with([HERO] * 3, [4, 4, 1, 6])
    fighters = [Combatant(seat, side) for seat, side in zip(table.seats, ["us", "them", "us"], strict=True)]
    assert GAME.fight.rank(fighters, table) == [(4, 1), (4, 6), (4, 1)]


def test_a_latecomer_rolls_only_for_a_new_side():
    table = table_with([HERO] * 3, [2])
    first, friend, stranger = table.seats
    fighters = [Combatant(first, "us", (5,)), Combatant(friend, "us"), Combatant(stranger, "them")]
    assert GAME.fight.rank(fighters, table) == [(5,), (5,), (2,)]


def test_poison_works_from_the_second_round_on():
    table = table_with([HERO | {"conditions": [{"name": "mild_poison"}]}], [1])
    [seat] = table.seats
    GAME.fight.start_round([Combatant(seat, "us")], 1, table)
    assert seat.sheet.hp == 10
    GAME.fight.start_round([Combatant(seat, "us")], 2, table)
    assert seat.sheet.hp == 9


def test_the_end_of_a_fight_readies_talents_but_leaves_a_rage():
    conditions = [{"name": "enchant_weapon"}, {"name": "berserk"}]
    table = table_with([HERO | {"conditions": conditions, "used": ["massive_attack"], "unloaded": ["crossbow"]}])
    [seat] = table.seats
    GAME.fight.end([Combatant(seat, "us")], table)
    assert [condition.name for condition in seat.sheet.conditions] == ["berserk"]
    assert seat.sheet.used == seat.sheet.unloaded == ()
