"""A sheet changes only through `Seat.change`, and nothing that was worked out from the old one outlives it."""

import gc
import weakref

import pytest

from app.dice.roller import Roller
from app.dice.sources import Source
from app.engine.memory import forget
from tests.clients import BRUTE
from tests.playing import play, play_prepared, prepared

CHECK = {"actor": BRUTE, "attribute": "warrior", "skill": "axes", "difficulty": 9, "dice": {"faces": [3]}}


def seated():
    return prepared("wrm/check", CHECK).table(Roller(Source())).seats[0]


def hp_and(rules, sheet, more):
    return sheet.hp + more


def test_a_seats_sheet_cannot_be_assigned():
    seat = seated()
    with pytest.raises(AttributeError):
        seat.sheet = seat.sheet.but(hp=1)


def test_a_change_is_traced_unless_it_has_no_text():
    seat = seated()
    seat.change("wrm.check", None, hp=5)
    seat.change("wrm.check", "Hurt", hp=4)
    assert (seat.sheet.hp, [line.text for line in seat.table.trace]) == (4, ["Hurt"])


def test_what_is_worked_out_follows_the_change_and_stays_in_its_own_call():
    seat = seated()
    assert (seat.work_out(hp_and, 0), seat.work_out(hp_and, 1)) == (12, 13)
    seat.change("wrm.check", None, hp=5)
    assert (seat.work_out(hp_and, 0), seated().work_out(hp_and, 0)) == (5, 12)


def test_one_sheet_is_worked_out_for_each_ruleset():
    house = {"rules": [{"op": "change", "id": "wrm.race.dwarf", "grants": ["weak"]}]}
    body = {"sheet": BRUTE | {"race": "dwarf"}}
    weak, usual = (
        play("wrm/validate", body, rules)["outcome"]["sheet"]["derived"]["max_hp"] for rules in (house, None)
    )
    assert weak < usual


def test_a_forgotten_ruleset_is_not_kept_alive_by_its_sheets():
    call = prepared("wrm/check", CHECK, house={"options": {}})
    play_prepared(call)
    ruleset = weakref.ref(call.ruleset)
    del call
    forget()
    gc.collect()
    assert ruleset() is None
