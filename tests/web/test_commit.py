"""Committing a call from the playground: once, and by the character's own rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field, group

pytestmark = pytest.mark.browser

DULL_SWORDS = {
    "id": "dull",
    "version": "1.0.0",
    "extends": "wrm@1.0.0",
    "name": "Dull swords",
    "rules": [{"op": "change", "id": "wrm.weapon.sword", "damage": "1d6-3"}],
}


def aim_at(visitor, gm, target, faces):
    """Borin's 5, with Warrior 5 and Swords, hits Grom's Defense of 8. The last face is the sword's damage."""
    visitor.open("play/wrm/attack")
    visitor.use_token(gm.token)
    field(visitor.form, "Target: who").select_option(target)
    visitor.use_dice("My own", faces=faces)
    visitor.form.get_by_role("checkbox", name="Commit to the campaign").check()
    visitor.settle()


@pytest.fixture
def grom(gm):
    """He has 12 HP."""
    return gm.character("Grom")


def test_a_double_click_commits_once(visitor, gm, grom):
    aim_at(visitor, gm, grom, "5 5 4")
    visitor.use_dice("Random")
    before = len(gm.events())
    button(visitor.form, "Roll").hover()
    for count in (1, 2):  # the answer is in before the second click lands
        visitor.page.mouse.down(click_count=count)
        visitor.page.mouse.up(click_count=count)
        visitor.settle()
    assert len(gm.events()) == before + 1


def test_a_commit_whose_answer_is_lost_is_not_made_again_even_after_a_reload(visitor, gm, grom):
    aim_at(visitor, gm, grom, "5 5 4")
    visitor.page.route("**/v1/wrm/attack", lambda route: (route.fetch(), route.abort()), times=1)
    button(visitor.form, "Roll").click()
    expect(visitor.result).to_contain_text("nothing will be done twice")
    assert "ERR_FAILED" in visitor.mishaps.pop()
    visitor.page.reload()
    assert visitor.submit().headers["idempotency-replayed"] == "true"
    expect(visitor.region("Changes")).to_contain_text(re.compile(r"Grom HP\s*12 → 8"))
    assert gm.sheet(grom)["hp"] == 8


def test_the_odds_follow_a_committed_wound(visitor, gm):
    grom = gm.character("Grom", {"hp": 5})
    aim_at(visitor, gm, grom, "5 5 4")
    expect(group(visitor.odds, "Felled")).to_contain_text("33.3%")  # he cannot be missed, and a 5 or a 6 fells him
    visitor.sent()
    expect(visitor.odds).to_contain_text("felled yes")  # at 1 HP


@pytest.fixture
def pinned(gm):
    gm.post("/rulesets", DULL_SWORDS)
    return gm.character("Grom", ruleset="dull@1.0.0")


def test_a_stored_character_is_played_by_its_own_ruleset_unless_that_is_overruled(visitor, gm, pinned):
    aim_at(visitor, gm, pinned, "5 5 4")
    expect(visitor.form).to_contain_text("Grom is pinned to dull@1.0.0")
    visitor.sent()
    assert gm.sheet(pinned)["hp"] == 12 - (4 - 3)
    visitor.form.get_by_role("checkbox", name="all the same").check()
    visitor.use_dice("My own", faces="5 5 4")
    visitor.sent()
    assert gm.sheet(pinned)["hp"] == 11 - 4


def test_among_several_pins_that_of_whoever_acts_is_used(visitor, gm, pinned):
    aim_at(visitor, gm, gm.character("Brak"), "1 4")
    field(visitor.form, "Attacker: who").select_option(pinned)
    assert visitor.submit().request.post_data_json["ruleset"] == "dull@1.0.0"


def test_a_carried_character_goes_on_under_its_own_ruleset(visitor, gm, pinned):
    aim_at(visitor, gm, pinned, "5 5 4")
    visitor.form.get_by_role("checkbox", name="Commit to the campaign").uncheck()
    visitor.sent()
    button(visitor.result, "Carry into the next call").click()
    expect(field(visitor.page, "Ruleset")).to_have_value("dull@1.0.0")
    expect(field(group(visitor.form, "Target"), "HP")).to_have_value("11")
