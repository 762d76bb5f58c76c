"""With a campaign token: house rulesets, whose text stays text, and stored characters."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.defined.games import lantern
from tests.web.visitor import button, field, group, unfold

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><em>Grim</em> &amp;"
HOUSE = {
    "id": "grim",
    "version": "1.0.0",
    "extends": "quest@1.0.0",
    "name": f"{MARKUP} rules",
    "description": f"{MARKUP} description",
    "credit": f"{MARKUP} credit",
    "rules": [
        {
            "op": "add",
            "id": "quest.feat.grim",
            "kind": "feat",
            "name": MARKUP,
            "text": f"{MARKUP} text",
            "assumed": [f"{MARKUP} assumed"],
            "cost": 2,
        }
    ],
}


def expect_as_text(within, *endings):
    for ending in endings:
        expect(within).to_contain_text(f"{MARKUP}{ending}")
    expect(within.page.locator("main img, main em, dialog img, dialog em")).to_have_count(0)


@pytest.fixture
def house(visitor, gm):
    gm.post("/rulesets", HOUSE)
    visitor.open("rules/quest")
    expect(field(visitor.page, "Ruleset")).not_to_contain_text("Grim")
    visitor.use_token(gm.token)
    field(visitor.page, "Ruleset").select_option(label=f"{MARKUP} rules")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} rules")


@pytest.mark.usefixtures("house")
def test_markup_in_a_house_rule_is_text_in_the_rule_browser(visitor):
    page = visitor.page
    page.get_by_role("radio", name="House").check()
    expect_as_text(page.get_by_role("main"), " description", " credit", " text")
    button(page, MARKUP).click()
    expect_as_text(visitor.dialog, " text", " assumed", " credit")


@pytest.mark.usefixtures("house")
def test_markup_in_a_house_rule_is_text_in_a_form_and_a_result(visitor, gm):
    visitor.open("play/grim/validate")
    field(visitor.form, "Feats 1").select_option(label=MARKUP)
    assert visitor.sent()["sheet"]["feats"][0] == "grim"
    expect_as_text(visitor.region("Why"), ": -2")
    expect(visitor.curl).to_contain_text("Bearer $REFEREE_TOKEN")
    assert gm.token not in visitor.page.content()


@pytest.mark.usefixtures("house")
def test_forgetting_the_token_puts_the_house_ruleset_away(visitor):
    visitor.page.locator("#campaign").click()
    button(visitor.dialog, "Forget the token").click()
    expect(visitor.page.get_by_role("main")).to_contain_text("A house ruleset needs its campaign token.")


@pytest.mark.parametrize("token", ["not-a-token", "mot de passé"])
def test_a_bad_token_is_refused_and_not_kept(visitor, token):
    visitor.open("dice")
    visitor.page.locator("#campaign").click()
    field(visitor.dialog, "Join link or token").fill(token)
    visitor.page.keyboard.press("Enter")
    expect(visitor.dialog.get_by_role("alert")).to_contain_text("token")
    visitor.page.keyboard.type("x")
    expect(visitor.dialog.get_by_role("alert")).to_be_empty()
    visitor.page.keyboard.press("Escape")
    assert "authorization" not in visitor.submit().request.headers


def test_a_stored_character_changes_only_when_the_call_is_committed(visitor, gm):
    character = gm.character(MARKUP, {"attributes": {"physical": 14}}, "modos")
    visitor.open("play/modos/attack")
    visitor.use_token(gm.token)
    field(group(visitor.form, "Attacker"), "Attacker: who").select_option(label=MARKUP)
    assert visitor.sent()["attacker"] == character
    expect_as_text(visitor.result, "")
    assert gm.sheet(character)["actions"] == 3

    visitor.form.get_by_role("checkbox", name="Commit to the campaign").check()
    visitor.sent()
    expect(visitor.region("Committed")).to_contain_text(gm.last_event()["id"])
    assert gm.sheet(character)["actions"] == 2
    button(visitor.result, "Carry into the next call").click()
    assert visitor.submit().request.post_data_json["attacker"] == character


def test_a_stored_character_in_two_roles_is_carried_as_one(visitor, gm):
    character = gm.character("Maren", {"skills": {"magic": 1}, "powers": ["fire_1"]}, "modos")
    visitor.open("play/modos/cast")
    visitor.use_token(gm.token)
    for role in ("Caster", "Targets 1"):
        field(visitor.form, f"{role}: who").select_option(character)
    visitor.sent()
    button(visitor.result, "Carry into the next call").click()
    again = visitor.submit().request.post_data_json
    assert (again["caster"]["name"], again["targets"]) == ("Maren", ["role:caster"])


def test_a_campaigns_own_game_has_forms_and_odds(visitor, gm, house):
    gm.post("/rulesets", lantern(example={"brawn": 3, "items": ["cudgel"]}))
    visitor.open("play/lantern@1.0.0/strike")
    expect(visitor.odds).to_contain_text("These odds are exact")
    response = visitor.submit()
    assert response.url.endswith("/v1/lantern/strike")
    expect(visitor.result).to_contain_text(response.json()["summary"])


def test_a_join_link_gives_its_token_and_leaves_the_address(visitor, gm):
    gm.post("/rulesets", HOUSE)
    visitor.open(f"join/{gm.token}")
    expect(visitor.page).to_have_url(re.compile("/#/table$"))
    visitor.follow("Playground")
    expect(field(visitor.page, "Ruleset")).to_contain_text("Grim")


def test_a_revoked_token_leaves_the_public_pages_open_and_shows_the_way_back(visitor, gm):
    ana = gm.invite("Ana")
    visitor.open("rules/wrm")
    visitor.use_token(ana.token)
    visitor.page.locator("#campaign").click()
    expect(visitor.dialog).to_contain_text("You are Ana, a player in The Sunken Keep.")
    gm.delete(f"/members/{ana.id}")
    visitor.page.reload()
    expect(button(visitor.page, "Bandit")).to_be_visible()
    button(visitor.page.get_by_role("alert"), "Enter a token").click()
    expect(field(visitor.dialog, "Join link or token")).to_be_focused()


def test_nothing_of_a_hidden_character_outlives_a_change_of_token(visitor, gm):
    lurker, ana = gm.character("Lurker", visibility="gm"), gm.invite("Ana")
    visitor.open("play/wrm/attack")
    visitor.use_token(gm.token)
    field(visitor.form, "Target: who").select_option(lurker)
    visitor.use_dice("My own", faces="5 5 2")
    visitor.sent()
    button(visitor.result, "Carry into the next call").click()
    expect(visitor.curl).to_contain_text("Lurker")

    visitor.use_token(ana.token)

    expect(field(visitor.form, "Target: who")).to_have_value("npc:bandit")
    assert "Lurker" not in visitor.page.content()
    assert "Lurker" not in visitor.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_plain_roll_names_the_stored_character_who_makes_it(visitor, gm):
    gm.character("Grom")
    visitor.open("dice")
    visitor.use_token(gm.token)
    unfold(visitor.form)
    field(visitor.form, "Actor").select_option(label="Grom")
    field(visitor.form, "Notation").fill("1d6+@warrior")
    visitor.use_dice("My own", faces="2")
    visitor.sent()
    expect(visitor.result.get_by_role("listitem")).to_contain_text("Grom")
    expect(visitor.result.locator(".total")).to_have_text("8")
