"""The API reference."""

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def test_it_opens_without_swagger_ui_with_the_codes_folded_and_leads_back(visitor):
    page, fetched = visitor.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/docs")
    code = page.get_by_role("cell", name="undo_blocked", exact=True, include_hidden=True)
    expect(code).to_have_count(1)
    expect(code).to_be_hidden()
    page.get_by_text("error codes").click()
    expect(code).to_be_visible()
    assert not [url for url in fetched if "swagger" in url]
    visitor.follow("Dice")
    expect(visitor.form).to_be_visible()


def test_the_filter_finds_a_route_which_can_be_tried_with_a_token_entered_for_another(visitor, gm):
    page = visitor.page
    page.goto("/docs#/Dice/roll")
    button(page, "Authorize").click()
    form = page.locator(".auth-container").filter(has_text="A member's token")
    form.get_by_role("textbox").fill(gm.token)
    form.get_by_role("button", name="Apply credentials").click()
    button(form, "Close").click()

    field(page, "Filter the routes").fill("get campaign")
    routes = page.get_by_role("navigation", name="Routes")
    expect(routes.get_by_role("link", name="/v1/roll")).to_have_count(0)
    routes.get_by_role("link", name="GET /v1/campaign Get campaign", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Get campaign")
    button(page, "Try it out").click()
    button(page, "Execute").click()
    expect(visitor.region("Route")).to_contain_text("The Sunken Keep")


def test_a_phone_shows_the_list_or_one_route(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto("/docs#/Dice/roll")
    expect(button(page, "Try it out")).to_be_visible()
    expect(field(page, "Filter the routes")).to_have_count(0)
    assert not visitor.spills_sideways()
    page.get_by_role("link", name="All routes").click()
    expect(field(page, "Filter the routes")).to_be_visible()
    assert not visitor.spills_sideways()
