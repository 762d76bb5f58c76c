"""Every page of the Table: on any screen, by keyboard, and with names that look like markup."""

import pytest
from playwright.sync_api import expect

from tests.web.table.seats import LAPTOP, PHONE
from tests.web.visitor import button

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><em>Grim</em>&amp;" + "W" * 40
PAGES = ("", "/party", "/log", "/new", "/fight", "/campaign", "/house-rules")
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.mark.parametrize("device", [LAPTOP, PHONE, SMALL_PHONE], ids=["laptop", "phone", "small phone"])
def test_what_users_wrote_stays_text_and_within_the_screen(sit, server, gm, grom, fight, device):
    gm.invite(MARKUP)
    gm.patch("/campaign", {"name": MARKUP})
    gm.patch(f"/characters/{grom}", {"name": MARKUP, "notes": MARKUP})
    gm.patch(f"/encounters/{fight['id']}", {"name": MARKUP})
    gm.commit("wrm/condition", targets=[grom], add=MARKUP, note=MARKUP)
    gm.commit("wrm/give", receiver=grom, items=[{"name": MARKUP}])
    gm.commit("wrm/check", [3], actor=grom, attribute="warrior")
    gm.commit("roll", notation=f"1d6 # {MARKUP}", dialect="chat")

    seat = sit(server, device).join(gm.token)
    for page in PAGES:
        seat.open(f"table{page}")
        expect(seat.page.locator("main")).to_contain_text(MARKUP)
        expect(seat.page.locator("main img, main em")).to_have_count(0)
        assert seat.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], page


def tab_to(seat, target):
    expect(target).to_be_visible()
    for _ in range(150):
        if target.evaluate("element => element === document.activeElement"):
            return
        seat.page.keyboard.press("Tab")
    pytest.fail("The keyboard never got there.")


def test_a_turn_is_taken_by_keyboard(gm, fight, laptop):
    keyboard = laptop.page.keyboard
    tab_to(laptop, laptop.move("Axe"))
    keyboard.press("Enter")
    expect(button(laptop.dialog, "Roll")).to_be_focused()
    keyboard.press("Enter")
    expect(laptop.entries.first).to_contain_text("Grom")
    expect(laptop.dialog).to_have_count(0)
    laptop.settle()
    expect(laptop.move("Axe")).to_be_focused()

    tab_to(laptop, laptop.entries.first.get_by_role("button", name="Undo"))
    keyboard.press("Enter")
    expect(laptop.entries.nth(1)).to_contain_text("Undone")
    tab_to(laptop, button(laptop.page, "Next turn"))
    for whose in ("Bandit", "Grom"):
        keyboard.press("Space")
        expect(laptop.combatant(whose)).to_have_attribute("aria-current", "true")
        expect(button(laptop.page, "Next turn")).to_be_focused()


def test_the_colours_follow_the_device(fight, laptop, phone):
    def brightness(seat, style):
        colour = seat.status.evaluate(f"element => getComputedStyle(element).{style}")
        return sum(map(int, colour.removeprefix("rgb(").removesuffix(")").split(","))) / 3

    assert brightness(laptop, "color") < 64 < 192 < brightness(laptop, "backgroundColor")
    assert brightness(phone, "backgroundColor") < 64 < 192 < brightness(phone, "color")
