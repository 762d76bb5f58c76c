"""Going on from one call to the next, and from where the page was left."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field, group, unfold

pytestmark = pytest.mark.browser

CARRY = "Carry into the next call"


def wound_the_bandit(visitor):
    """Borin's 5, with Warrior 5 and Swords, meets Defense 12. The sword takes 4 of the bandit's 11 HP."""
    visitor.open("play/wrm/attack")
    visitor.use_dice("My own", faces="5 5 4")
    visitor.sent()


def bandits_hp(visitor):
    return field(group(visitor.form, "Target"), "HP").first


def test_the_form_the_result_and_the_offer_to_carry_outlive_a_reload_and_going_back(visitor):
    wound_the_bandit(visitor)
    page, result = visitor.page, visitor.result.text_content()
    visitor.follow("Rules")
    page.go_back()
    expect(visitor.result).to_have_text(result)
    page.reload()
    expect(visitor.result).to_have_text(result)
    expect(visitor.form.get_by_role("radio", name="My own")).to_be_checked()

    button(visitor.result, CARRY).click()
    controls = visitor.form.locator("input:visible, select:visible").count()
    page.reload()

    expect(bandits_hp(visitor)).to_have_value("7")
    expect(visitor.form.locator("input:visible, select:visible")).to_have_count(controls)
    expect(button(visitor.result, CARRY)).to_have_count(0)
    expect(field(visitor.form, "Attacker: who")).to_contain_text("Bandit (carried)")


def test_an_edit_withdraws_the_offer_to_carry_until_it_is_undone(visitor):
    wound_the_bandit(visitor)
    warrior = field(visitor.form, "Warrior")
    warrior.fill("6")
    expect(visitor.result).to_contain_text("The form has changed since")
    expect(button(visitor.result, CARRY)).to_have_count(0)
    warrior.fill("5")
    button(visitor.result, CARRY).click()
    expect(bandits_hp(visitor)).to_have_value("7")


def test_a_result_cannot_be_carried_onto_whoever_has_taken_a_removed_participants_place(visitor):
    visitor.open("play/wrm/ritual")
    visitor.use_dice("My own", faces="5")
    visitor.sent()
    expect(button(visitor.result, CARRY)).to_be_visible()
    button(visitor.form, "Remove Participants 1").click()
    expect(button(visitor.result, CARRY)).to_have_count(0)


def test_the_unchanged_attacker_can_be_made_the_target(visitor):
    wound_the_bandit(visitor)
    button(visitor.result, CARRY).click()
    expect(field(visitor.form, "Target: who")).to_contain_text("Borin (carried)")
    button(visitor.form, "Swap Target").click()
    expect(button(visitor.form, "Swap Target")).to_be_focused()
    sent = visitor.submit().request.post_data_json
    assert (sent["attacker"]["name"], sent["attacker"]["hp"], sent["target"]["name"]) == ("Bandit", 7, "Borin")


@pytest.fixture
def two_orcs(visitor):
    visitor.open("play/quest/attack")
    field(visitor.form, "Target: who").select_option("npc:orc")
    unfold(visitor.form)
    button(visitor.form, "Add to Later targets").click()
    field(visitor.form, "Later targets 1: who").select_option("npc:orc")


@pytest.mark.usefixtures("two_orcs")
def test_a_fallen_target_makes_way_for_the_next(visitor):
    visitor.use_dice("My own", faces="6 6 6 1")  # the first blow kills, and the next misses
    visitor.sent()
    button(visitor.result, CARRY).click()
    expect(visitor.result).to_contain_text("Orc 1 is down")
    visitor.use_dice("Random")
    sent = visitor.sent()
    assert (sent["target"], sent["later_targets"]) == ("npc:orc", [])


@pytest.mark.usefixtures("two_orcs")
def test_with_several_others_a_swap_asks_with_whom(visitor):
    button(visitor.form, "Swap Attacker").click()
    button(visitor.dialog, "Orc 2 (Later target 1)").click()
    sent = visitor.submit().request.post_data_json
    assert (sent["attacker"], sent["later_targets"][0]["skills"]) == ("npc:orc", ["killing_blow"])
