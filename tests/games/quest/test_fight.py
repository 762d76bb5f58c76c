"""The hooks that run a stored encounter."""

from app.dice.roller import Roller
from app.dice.sources import Supplied
from app.engine.game import Combatant
from app.games.quest import GAME
from tests.playing import prepared

WIZARD = {"career": "hedge_wizard", "flaws": ["loud"], "stats": {"initiative": 3}, "power_die": 2, "power_spent": 3}
TROLL = {"monster": "troll", "abilities": ["regenerate:1"], "stats": {"initiative": 9, "wounds": 30}, "wounds": 10}


def fight(*sheets, faces=()):
    call = prepared("quest/initiative", {"combatants": [{"actor": sheet} for sheet in sheets]})
    table = call.table(Roller(Supplied(faces)))
    return [Combatant(seat, "any") for seat in table.seats], table


def test_warriors_rank_above_monsters_and_an_earlier_rank_is_kept():
    (troll, wizard, elf), table = fight(TROLL, WIZARD, "npc:elf")
    ranks = GAME.fight.rank([troll, wizard, elf], table)
    assert ranks[2] > ranks[1] > ranks[0]
    assert GAME.fight.rank([troll._replace(rank=(7,))], table) == [(7,)]


def test_the_leader_ranks_above_a_quicker_warrior():
    (elf, wizard), table = fight("npc:elf", WIZARD | {"leader": True})
    ranks = GAME.fight.rank([elf, wizard], table)
    assert ranks[1] > ranks[0]


def test_the_first_round_rolls_the_power_die_for_the_party():
    (wizard, troll), table = fight(WIZARD, TROLL, faces=[5, 5])
    assert GAME.fight.start_round([wizard, troll], 1, table) == {"power_die": 5, "events": 1}
    assert (wizard.seat.sheet.power_die, wizard.seat.sheet.power_spent) == (5, 0)
    assert troll.seat.sheet.wounds == 10


def test_a_later_round_ends_the_turn_before_it():
    dazed = WIZARD | {"conditions": [{"name": "turn_lost"}, {"name": "spooked", "turns": 3}]}
    (wizard, troll), table = fight(dazed, TROLL, faces=[4, 6, 2])
    assert GAME.fight.start_round([wizard, troll], 2, table) == {"power_die": 6, "events": 0}
    assert [(one.name, one.turns) for one in wizard.seat.sheet.conditions] == [("spooked", 2)]
    assert troll.seat.sheet.wounds == 14


def test_the_end_clears_the_combat_but_not_the_adventure():
    sheet = WIZARD | {"kills": 2, "conditions": [{"name": "afraid:troll"}], "used": {"endure": 1, "retort": 1}}
    (wizard,), table = fight(sheet)
    GAME.fight.end([wizard], table)
    after = wizard.seat.sheet
    assert (after.kills, after.conditions, after.used, after.power_die) == (0, (), {"endure": 1}, None)
