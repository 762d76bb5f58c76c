"""Getting to a table, and being kept from one."""

import pytest
from playwright.sync_api import expect

from tests.servers import serving
from tests.web.table.seats import LAPTOP, PHONE
from tests.web.visitor import field

pytestmark = pytest.mark.browser


def test_a_token_is_in_no_address_that_is_sent_and_does_not_stay_in_the_bar(sit, server, ana, grom):
    phone, asked = sit(server, PHONE), []
    phone.page.on("request", lambda request: asked.append(request.url))
    with phone.page.expect_request("**/events/stream*"):
        phone.join(ana.token)
    assert not any(ana.token in url for url in [*asked, phone.page.url])
    assert ana.token not in server.log.read_text()

    again = phone.page.context.new_page()
    again.goto("/")
    expect(again.get_by_role("heading", name="Grom")).to_be_visible()


def test_every_write_has_an_idempotency_key(sit, server):
    gm, writes = sit(server, LAPTOP), {}

    def note(request):
        if request.method != "GET" and not request.url.endswith(("/ticket", "/odds")):
            writes[f"{request.method} {request.url.removeprefix(server.url)}"] = request.headers.get("idempotency-key")

    gm.page.on("request", note)
    gm.page.goto("/")
    field(gm.page, "Campaign name").fill("Keyed")
    field(gm.page, "Ruleset").select_option("generic@1.0.0")
    gm.press("Start the campaign")
    field(gm.page, "Player's name").fill("Ana")
    gm.press("Make a join link")
    gm.roll("d20")
    expect(gm.entries).to_have_count(4)
    assert set(writes) == {"POST /v1/campaigns", "PATCH /v1/campaign", "POST /v1/members", "POST /v1/roll"}
    assert len(set(writes.values()) - {None}) == 4


def test_a_new_link_puts_the_old_one_out(ana, grom, laptop, phone):
    laptop.link("Campaign").click()
    laptop.press("New link for Ana")
    laptop.answer("Make the link")
    expect(phone.page.locator(".notices")).to_contain_text("Ask the GM for a new join link")
    assert "Grom" not in phone.page.content()

    phone.page.goto(f"/#/join/{ana.token}")
    expect(phone.page.locator("main")).to_contain_text("This join link no longer works")
    phone.page.goto(laptop.page.locator(".join-link code").text_content())
    expect(phone.status).to_contain_text("Grom")


def test_nothing_of_the_gm_s_outlives_a_change_to_a_player_s_token(gm, ana, grom, laptop):
    gm.character("Morgra", visibility="gm")
    laptop.link("Set up a fight").click()
    laptop.press("One more Fire drake")
    laptop.link("Sheet").click()
    laptop.look_at("Morgra")

    laptop.use_token(ana.token)
    expect(laptop.page.locator("main")).to_contain_text("This character is gone, or hidden")
    kept = laptop.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert not any(secret in laptop.page.content() + kept for secret in ("Morgra", "fire_drake"))
    expect(laptop.link("House rules")).to_have_count(0)


def test_a_campaign_is_exported_and_comes_back_by_import(gm, fight, laptop):
    laptop.link("Campaign").click()
    with laptop.page.expect_download() as caught:
        laptop.press("Export the campaign")
    laptop.press("Delete the campaign")
    field(laptop.dialog, "Type its name").fill("The Sunken Keep")
    laptop.press("Delete it")

    laptop.region("Run a game").locator("input[type=file]").set_input_files(caught.value.path())
    laptop.link("Go to the table").click()
    expect(laptop.fight).to_contain_text("Grom's turn")


def test_a_closed_server_asks_for_its_admin_token(sit, tmp_path):
    admin = "a-long-enough-admin-token-for-a-test"
    with serving(tmp_path, admin_token=admin) as server:
        gm = sit(server, LAPTOP)
        gm.page.goto("/")
        field(gm.page, "Campaign name").fill("By invitation")
        field(gm.page, "Ruleset").select_option("cairn@1.0.0")
        gm.press("Start the campaign")
        field(gm.page, "Admin token").fill(admin)
        gm.press("Start the campaign")
        expect(gm.page.get_by_role("heading", name="By invitation")).to_be_visible()


def test_a_player_who_came_before_the_game_was_chosen_can_start_once_it_is(sit, server, gm):
    phone = sit(server, PHONE).join(gm.invite("Ana").token)
    phone.link("Make your character").click()
    expect(phone.page.locator("main")).to_contain_text("No game yet")
    gm.patch("/campaign", {"rulesets": {"cairn": "cairn@1.0.0"}})
    phone.make_character("Brynja", "Sellsword")
