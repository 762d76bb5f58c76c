"""The log, and what a lost connection does to it."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def strike(gm, fight, faces):
    """Grom's axe, at the bandit."""
    attacker, target = (one["character"] for one in fight["combatants"])
    return gm.commit("wrm/attack", faces, attacker=attacker, target=target, weapon="axe")


def test_a_blow_comes_with_its_dice_and_each_rule_is_a_click_away(gm, fight, laptop):
    strike(gm, fight, [5, 4])
    entry = laptop.entry("Grom hits Bandit")
    expect(entry.locator(".total")).to_contain_text(["13", "4"])
    entry.get_by_text("Why").click()
    expect(entry).to_contain_text("11 → 7", use_inner_text=True)
    entry.locator(".rule-link", has_text="Axes").click()
    expect(laptop.dialog.get_by_role("heading", name="Axes")).to_be_visible()
    assert not any(raw in entry.inner_text() for raw in ("attacker", "chr_"))


def test_a_spend_turns_a_miss_into_a_hit_on_every_screen(gm, fight, laptop, phone):
    strike(gm, fight, [2])  # 10 against 12, and Fate adds 2
    phone.link("Log").click()
    phone.entry("Grom misses").get_by_role("button", name="Fate bonus").click()
    expect(laptop.entry("Grom hits Bandit")).to_contain_text("After a spend")
    expect(laptop.entry("Grom misses").last).to_contain_text("Amended")


def test_an_undo_that_something_stands_in_the_way_of_names_it(gm, fight, laptop):
    strike(gm, fight, [5, 4])
    strike(gm, fight, [5, 2])
    laptop.entry("for 4 damage").get_by_role("button", name="Undo").click()
    expect(laptop.page.locator(".notices")).to_contain_text("for 2 damage")
    expect(laptop.health("Bandit")).to_have_text("5")


def test_a_player_undoes_only_their_own_and_only_if_the_gm_allows_it(gm, ana, grom, phone):
    for member, reason in ((gm, "a trap"), (ana, "a slip")):
        member.post(
            "/wrm/adjust", {"targets": [grom], "pool": "health", "amount": -1, "reason": reason, "commit": True}
        )
    phone.link("Log").click()
    expect(phone.entry("a slip")).to_be_visible()
    expect(phone.page.get_by_role("button", name="Undo")).to_have_count(0)

    gm.patch("/campaign", {"players_may_undo": True})
    phone.entry("a slip").get_by_role("button", name="Undo").click()
    expect(phone.health("Grom")).to_have_text("11")
    expect(phone.entry("a trap").get_by_role("button", name="Undo")).to_have_count(0)


def test_a_secret_roll_is_not_shown_to_a_player(laptop, phone):
    laptop.page.get_by_label("In secret").check()
    laptop.roll("1d1+776")
    expect(laptop.entries.first).to_contain_text("777")
    laptop.page.get_by_label("In secret").uncheck()
    laptop.roll("1d1+41")
    expect(phone.entries.first).to_contain_text("42")
    expect(phone.entry("777")).to_have_count(0)


def test_what_happened_while_the_connection_was_lost_comes_by_itself_once_and_in_order(gm, fight, phone):
    phone.page.context.set_offline(True)
    expect(phone.connection).to_contain_text("Connection lost")
    for damage in (1, 2, 3):
        strike(gm, fight, [5, damage])
    phone.page.context.set_offline(False)
    expect(phone.connection).to_be_empty()
    expect(phone.entry("Grom hits")).to_contain_text([f"for {damage} damage" for damage in (3, 2, 1)])
    expect(phone.entry("Grom hits")).to_have_count(3)
    expect(phone.health("Bandit")).to_have_text("5")


def test_a_write_whose_answer_was_lost_is_not_done_twice(gm, grom, phone):
    phone.lose_the_answer_to("**/adjust")
    phone.status.locator("button.pool").first.click()
    field(phone.dialog, "Amount").fill("5")
    button(phone.dialog, "Harm").click()
    expect(phone.dialog).to_contain_text("Try again")
    phone.answer("Harm")
    assert gm.sheet(grom)["hp"] == 7


def test_a_long_log_is_read_back_to_its_start(gm, laptop):
    for number in range(40):
        gm.commit("roll", notation=f"1d1+{number}")
    laptop.page.reload()
    expect(laptop.entries).to_have_count(30)
    laptop.press("Earlier events")
    expect(laptop.entries).to_have_count(len(gm.events()))
    expect(laptop.entries.last).to_contain_text("The Sunken Keep begins")


def test_a_lost_answer_does_not_swallow_the_same_roll_later(laptop):
    laptop.lose_the_answer_to("**/roll")
    for notation, total, count in (("1d1+76", "77", 1), ("1d1+41", "42", 1), ("1d1+76", "77", 2)):
        laptop.roll(notation)
        expect(laptop.entry(total)).to_have_count(count)
        laptop.settle()


def test_a_roll_reads_the_stats_of_the_character_last_looked_at(ana, grom, phone):
    ana.character("Sela", {"attributes": {"warrior": 1, "rogue": 4, "mage": 5}})
    phone.link("Party").click()
    phone.look_at("Sela")
    phone.link("Log").click()
    phone.roll("1d1+@mage")
    expect(phone.entries.first.locator(".total")).to_have_text("6")
    phone.link("Sheet").click()
    expect(phone.status).to_contain_text("Sela")


def test_hiding_a_monster_takes_its_numbers_out_of_a_log_that_is_open(gm, fight, phone):
    strike(gm, fight, [5, 4])
    expect(phone.entry("Grom hits").locator("details")).to_have_count(1)
    gm.patch(f"/characters/{fight['combatants'][1]['character']}", {"visibility": "gm"})
    gm.commit("roll", notation="1d1+41")
    blow = phone.entries.filter(has_text="the reasons are withheld", has=phone.page.get_by_text("Damage", exact=True))
    expect(blow).to_have_count(1)
    expect(blow.locator("details")).to_have_count(0)
    expect(phone.entry("Grom hits").locator("details")).to_have_count(0)
