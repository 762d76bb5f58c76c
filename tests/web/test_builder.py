"""The Quest builder. It starts with a human fighter who has 10 points."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, fault_of, field

pytestmark = pytest.mark.browser


@pytest.fixture
def page(visitor):
    visitor.open("builder/quest@1.0.0")
    return visitor.page


def offer(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def expect_score(page, points, picks, verdict="Legal"):
    expect(page.locator(".score > *")).to_have_text([f"{points} points left", f"{picks} picks left", verdict])


def test_points_follow_each_pick(page):
    expect_score(page, 10, 4)
    button(page, "Take Lucky").click()
    expect_score(page, 6, 3)
    expect(button(page, "Drop Lucky")).to_be_focused()
    page.get_by_role("radio", name="Flaws").check()
    field(page, "Armour Restriction: cap").select_option(label="1")
    button(page, "Take Armour Restriction").click()
    expect_score(page, 9, 2)
    button(page, "Remove Lucky").click()
    expect_score(page, 13, 3)


def test_a_closed_pick_says_why_and_opens_when_that_is_mended(page):
    expect(offer(page, "Faithful")).to_contain_text("Academic or Ranger")
    expect(button(page, "Closed Faithful")).to_be_disabled()
    page.get_by_role("checkbox", name="Only open").check()
    expect(offer(page, "Faithful")).to_have_count(0)
    field(page, "Class").select_option(label="Ranger")
    expect(button(page, "Take Faithful")).to_be_enabled()


def test_overspending_is_allowed_and_judged(visitor, page):
    field(page, "Points").fill("1")
    expect(offer(page, "Lucky")).to_contain_text("overspent by 3")
    button(page, "Overspend Lucky").click()
    expect_score(page, "\N{MINUS SIGN}3", 3, "Not legal")
    expect(visitor.region("Violations")).to_contain_text("overspent by 3")


def test_a_career_brings_its_grants(visitor, page):
    field(page, "Class").select_option(label="Academic")
    field(page, "Points").fill("11")
    page.get_by_role("radio", name="Careers").check()
    button(page, "Take Priest of Sigmar").click()
    expect(visitor.region("With the career")).to_contain_text("Faithful")
    page.get_by_role("radio", name="Feats").check()
    expect(offer(page, "Faithful")).to_contain_text("Granted")


def test_an_error_lands_on_its_field(page):
    field(page, "Wounds").fill("0")
    expect(fault_of(field(page, "Wounds"))).to_contain_text("greater than or equal to 1")
    expect(page.locator(".score")).to_have_text("Not judged")


def test_a_build_can_be_played(visitor, page):
    button(page, "Take Lucky").click()
    button(page, "Keep for play").click()
    visitor.region("The build").get_by_role("link", name="Play").click()
    field(visitor.form, "Attacker: who").select_option(label="Aldric")
    assert visitor.sent()["attacker"]["feats"] == ["lucky"]


def test_the_playground_opens_on_the_starters(visitor):
    visitor.open("")
    expect(field(visitor.page, "Ruleset")).to_have_value("wrm-starter@1.0.0")
    visitor.open("builder")
    expect(field(visitor.page, "Ruleset")).to_have_value("quest-starter@1.0.0")
    expect_score(visitor.page, 8 + 2 - 2, 4)  # a human fighter, who has bought one Weapon Skill
