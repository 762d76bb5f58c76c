"""The playground by keyboard, on a phone, and under its Content-Security-Policy."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.web.visitor import button, field, unfold

pytestmark = pytest.mark.browser

VIEWS = ["", "play", "dice", "rules/quest", "builder"]
NOTHING = re.compile("^$")


def tab_to(page, target):
    for _ in range(150):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}")


def test_a_call_is_made_and_explained_by_keyboard_alone(visitor):
    visitor.open("play/modos/check")
    page, keyboard = visitor.page, visitor.page.keyboard
    attack = page.get_by_role("link", name="Attack", exact=True)
    tab_to(page, attack)
    keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Attack")
    expect(attack).to_be_focused()

    tab_to(page, field(visitor.form, "Power"))
    keyboard.press("ArrowDown")
    expect(visitor.curl).to_contain_text('"power": 1')
    keyboard.press("Enter")
    rule = visitor.region("Why").get_by_role("button").first
    tab_to(page, rule)
    keyboard.press("Enter")
    expect(button(visitor.dialog, "Close")).to_be_focused()
    keyboard.press("Escape")
    expect(rule).to_be_focused()


@pytest.mark.parametrize("view", VIEWS)
def test_no_view_spills_sideways_and_every_control_has_a_name(visitor, view):
    visitor.open(view)
    expect(visitor.page.get_by_role("heading", level=1)).not_to_have_text("Not available")
    for width in (320, 390, 840, 1160, 1440):
        visitor.page.set_viewport_size({"width": width, "height": 800})
        assert not visitor.spills_sideways(), width
    for role in ("button", "link", "textbox", "combobox", "spinbutton", "radio", "checkbox", "searchbox"):
        expect(visitor.page.get_by_role(role, name=NOTHING)).to_have_count(0)


IS_UNCOVERED = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [2, height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down)));
}"""


@pytest.mark.parametrize("size", [(1280, 800), (390, 844), (390, 420)], ids=["laptop", "phone", "keyboard up"])
def test_the_roll_bar_keeps_its_size_and_never_covers_the_focused_field(visitor, size):
    page = visitor.page
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visitor.open("play/quest/attack")
    visitor.use_dice("My own")
    unfold(visitor.form)
    glance, heights = page.locator(".glance"), set()
    for control in visitor.form.locator(".form :is(input, select):visible").all():
        control.focus()
        assert control.evaluate(IS_UNCOVERED), control.get_attribute("aria-label")
        heights.add(glance.bounding_box()["height"])
    assert len(heights) == 1


def test_the_page_cannot_turn_a_string_into_markup(visitor):
    visitor.open("dice")
    with pytest.raises(Error, match="TrustedHTML"):
        visitor.page.evaluate("document.body.innerHTML = '<b>markup</b>'")
    visitor.mishaps.clear()


@pytest.mark.parametrize("path", ["/", "/playground/index.html", "/playground/js/main.js"])
def test_the_files_are_served_under_the_policy_and_outside_the_contract(server, path):
    response = server.client.get(path)
    assert response.status_code == 200
    assert response.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert path not in server.client.get("/openapi.json").json()["paths"]


def test_a_missing_file_is_a_problem_like_any_other(server):
    response = server.client.get("/playground/js/missing.js")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
