"""The hooks that run a stored encounter."""

from app.common.validation import read
from app.dice.roller import Roller
from app.dice.sources import Supplied
from app.engine.calls.sheets import checked_sheet
from app.engine.game import Combatant
from app.engine.table import Participant, Table
from app.games.modos import GAME
from tests.playing import library


def fight(*sheets, faces=()):
    rules = library().get("modos")
    participants = [
        Participant([f"c{n}"], f"C{n}", checked_sheet(GAME, rules, read(GAME.sheet, one)))
        for n, one in enumerate(sheets)
    ]
    table = Table(rules, Roller(Supplied(faces)), participants, {})
    return [Combatant(seat, "party") for seat in table.seats], table


def test_only_newcomers_roll_initiative_and_the_modifier_breaks_ties():
    (old, new), table = fight({}, {"attributes": {"mental": 14}, "weapons": ["sword"]}, faces=[10])
    assert GAME.fight.rank([old._replace(rank=(13, 1)), new], table) == [(13, 1), (13, 3)]


def test_the_first_round_passes_no_time_and_later_ones_do():
    (one,), table = fight({"actions": 1, "conditions": [{"kind": "poisoned", "rounds": 2}]})
    assert GAME.fight.start_round([one], 1, table) == {}
    assert (one.seat.sheet.actions, one.seat.sheet.damage.physical) == (3, 0)
    one.seat.change("modos.actions", None, actions=0)
    GAME.fight.start_round([one], 2, table)
    assert (one.seat.sheet.actions, one.seat.sheet.damage.physical) == (3, 1)


def test_the_end_passes_the_last_round_and_rolls_against_disease():
    exposed = {"kind": "exposed", "disease": {"name": "Rot"}}
    sheet = {"posture": "flanking", "damage": {"mental": 2}, "regeneration": {"mental": 4}, "conditions": [exposed]}
    (one,), table = fight(sheet, faces=[5, 6])
    GAME.fight.end([one], table)
    after = one.seat.sheet
    assert (after.posture, after.damage.mental, [c.kind for c in after.conditions]) == ("offensive", 1, ["diseased"])
