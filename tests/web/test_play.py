"""Filling in an action's form, and reading its result."""

import json
import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, fault_of, field, group, unfold

pytestmark = pytest.mark.browser


def test_the_odds_follow_the_form(visitor):
    visitor.open("play/wrm/check")
    success = group(visitor.odds, "Success")
    expect(success).to_contain_text("50%")  # Rogue 5 and a skill's 2 need a 4 to reach Hard, which is 11
    field(visitor.form, "Rogue").fill("6")
    expect(success).to_contain_text("66.7%")
    field(visitor.form, "Form of Difficulty").select_option(label="Number")
    field(visitor.form, "Difficulty").fill("16")
    expect(success).to_contain_text("13.9%")  # a 6, which explodes, and then anything but a 1
    expect(visitor.form).to_contain_text("Success 13.9%")


def test_a_stat_line_can_be_copied_and_edited(visitor):
    visitor.open("play/wrm/attack")
    target, odds = group(visitor.form, "Target"), visitor.odds.inner_text()
    button(target, "Edit a copy").click()
    field(target, "Name").fill("Rolf")
    visitor.settle()
    assert visitor.odds.inner_text() == odds
    assert visitor.sent()["target"]["name"] == "Rolf"


def test_each_line_of_the_trace_opens_its_rule(visitor, server):
    visitor.open("play/modos/attack")
    cited = visitor.submit().json()["trace"][2]["rule"]
    rule = server.client.get(f"/v1/rulesets/modos/1.0.0/rules/{cited}").json()
    visitor.region("Why").get_by_role("button").nth(2).click()
    expect(visitor.dialog.get_by_role("heading", level=2)).to_have_text(rule["name"])
    expect(visitor.dialog).to_contain_text(rule["text"])


def test_carried_sheets_go_on_until_a_rule_refuses(visitor):
    visitor.open("play/modos/attack")
    field(group(visitor.form, "Target"), "Physical").fill("60")  # so that it outlasts the round
    for left in (3, 2, 1):
        visitor.sent()
        expect(visitor.region("Changes")).to_contain_text(re.compile(rf"Ysolde Actions\s*{left} → {left - 1}"))
        button(visitor.result, "Carry into the next call").click()
        expect(field(group(visitor.form, "Attacker"), "Actions")).to_have_value(str(left - 1))
    refusal = visitor.submit().json()
    assert refusal["code"] == "rule_refused"
    expect(visitor.result).to_contain_text(refusal["detail"])
    expect(visitor.result.get_by_role("button")).to_have_attribute("title", refusal["rule"])


def test_a_carried_sheet_can_be_used_in_another_action(visitor):
    visitor.open("play/modos/attack")
    visitor.sent()
    button(visitor.result, "Carry into the next call").click()
    visitor.follow("Check")
    field(visitor.form, "Actor: who").select_option(label="Ysolde (carried)")
    actor = visitor.sent()["actor"]
    assert (actor["name"], actor["actions"]) == ("Ysolde", 2)


def test_an_actor_can_be_a_stat_line_or_another_role(visitor):
    visitor.open("play/modos/attack")
    who = field(visitor.form, "Target: who")
    who.select_option("npc:nogan")
    assert visitor.sent()["target"] == "npc:nogan"
    who.focus()
    who.select_option(label="Same as Attacker")
    assert visitor.submit().request.post_data_json["target"] == "role:attacker"
    who.select_option(label="A sheet written here")
    assert visitor.sent()["target"]["name"] == "Raider"


def test_lists_maps_and_choices_are_filled_from_pick_lists(visitor):
    visitor.open("play/quest/validate")
    sheet = group(visitor.form, "Sheet")
    button(sheet, "Remove Feats 1").click()
    button(sheet, "Add to Feats").click()
    field(sheet, "Feats 3").select_option(label="Expert")
    field(sheet, "Expert: category").select_option(label="Undead")
    field(sheet, "Armour Restriction: cap").select_option("3")
    unfold(sheet)
    button(sheet, "Add to Supplies").click()
    field(sheet, "Supplies 1").select_option(label="Bandage")
    field(sheet, "Supplies 1: value").fill("2")
    field(sheet, "Form of Weapon").select_option(label="Custom")
    field(sheet.locator(".union"), "Name").fill("Club")

    sent = visitor.sent()["sheet"]

    assert sent["feats"] == ["lucky", "expert:undead"]
    assert sent["flaws"] == ["half_wit", "armour_restriction:3"]
    assert (sent["supplies"], sent["weapon"]) == ({"bandage": 2}, {"name": "Club"})


def test_a_spend_is_picked_from_the_actors_and_the_ruleset(visitor, server):
    spend = server.client.get("/v1/rulesets/modos/1.0.0").json()["spends"][0]["name"]
    visitor.open("play/modos/attack")
    unfold(visitor.form)
    button(visitor.form, "Add to Spends").click()
    row = group(visitor.form, "Spends 1")
    expect(field(row, "Actor").get_by_role("option")).to_have_text(["Choose…", "Attacker", "Target"])
    field(row, "Actor").select_option(label="Target")
    field(row, "Spend").select_option(spend)
    assert visitor.submit().request.post_data_json["spends"] == [{"actor": "target", "spend": spend}]


def test_an_error_lands_on_its_field_and_on_no_other(visitor):
    visitor.open("play/modos/attack")
    physical = field(group(visitor.form, "Target"), "Physical")
    physical.fill("-3")
    visitor.settle()
    visitor.submit()
    expect(fault_of(physical)).to_contain_text("greater than or equal to")
    expect(physical).to_be_focused()
    expect(visitor.form.locator("[aria-invalid]")).to_have_count(1)
    physical.fill("3")
    expect(visitor.form.locator(".fault, [aria-invalid]")).to_have_count(0)


def test_an_error_finds_its_row_past_a_blank_one_and_inside_a_fold(visitor):
    visitor.open("play/quest/validate")
    sheet = group(visitor.form, "Sheet")
    unfold(sheet)
    for _ in range(2):
        button(sheet, "Add to Abilities").click()
    field(sheet, "Abilities 2").select_option(label="Fear")
    unfold(sheet)
    visitor.submit()
    expect(fault_of(field(sheet, "Abilities 2"))).to_contain_text("needs a choice")


def test_text_that_is_no_number_is_refused_and_not_left_out(visitor):
    visitor.open("play/modos/attack")
    power = field(visitor.form, "Power")
    power.press_sequentially("e")
    expect(fault_of(power)).to_contain_text("integer")


def test_a_form_keeps_its_edits_under_another_ruleset_which_may_lack_a_name(visitor):
    visitor.open("play/modos/validate")
    field(visitor.form, "Name").fill("Brand")
    field(visitor.page, "Ruleset").select_option("modos-core@1.0.0")
    expect(visitor.curl).to_contain_text("modos-core@1.0.0")
    expect(field(visitor.form, "Name")).to_have_value("Brand")
    visitor.submit()
    expect(fault_of(field(visitor.form, "Perks 1"))).to_contain_text("has no perk 'northerner'")
    button(visitor.form, "Reset to the example").click()
    assert visitor.sent()["sheet"]["name"] != "Brand"


def test_an_example_leaves_out_the_names_that_the_ruleset_lacks(visitor):
    visitor.open("play/wrm-core/attack")
    attacker = visitor.sent()["attacker"]
    assert (attacker["skills"], "race" in attacker) == (["swords"], False)


def test_the_curl_command_is_the_call(visitor, server):
    visitor.open("play/modos/attack")
    field(group(visitor.form, "Attacker"), "Name").fill("""D'Arcy "$HOME" \\""")
    visitor.use_dice("Seeded", seed="ford")
    *command, body = shlex.split(visitor.curl.locator("pre").text_content().replace("\\\n", ""))
    assert command == ["curl", f"{server.url}/v1/modos/attack", "-H", "Content-Type: application/json", "-d"]
    assert json.loads(body) == visitor.sent()


def test_an_example_for_another_ruleset_links_to_it(visitor):
    visitor.open("play/modos/maintain")
    visitor.form.get_by_role("link", name="modos-core").click()
    expect(visitor.curl).to_contain_text("modos-core@1.0.0")
    assert visitor.submit().ok


def test_a_refusal_goes_once_the_form_is_edited(visitor):
    visitor.open("play/modos/validate")
    physical = field(visitor.form, "Physical").first
    physical.fill("-3")
    visitor.submit()
    expect(visitor.result).to_contain_text("Mend the marked field")
    physical.fill("12")
    expect(visitor.result).to_have_text("The answer will show here.")
    expect(visitor.form.locator(".fault, [aria-invalid]")).to_have_count(0)


def test_people_are_named_in_the_odds_the_dice_and_the_outcome(visitor):
    visitor.open("play/wrm/initiative")
    expect(group(visitor.odds, "First: Wolf")).to_contain_text("50%")
    visitor.use_dice("My own", faces="1 6")
    visitor.sent()
    outcome = visitor.region("Outcome")
    expect(outcome.get_by_role("definition")).to_have_text("Wolf")
    outcome.get_by_text("Order").click()
    expect(outcome.locator("td:first-child")).to_have_text(["Wolf", "Ilya"])


def test_a_new_condition_is_shown_by_its_rules_name(visitor):
    visitor.open("play/quest/psychology")
    visitor.use_dice("My own", faces="1 1")
    visitor.sent()
    expect(visitor.region("Changes").get_by_role("listitem")).to_have_text(
        [re.compile(rf"Actor {place} Conditions\s*gains Afraid \(Minotaur\)$") for place in (1, 2)]
    )
    assert "afraid:" not in visitor.result.text_content()


def test_a_sacrifice_is_shown_as_dead_and_no_more(visitor):
    visitor.open("play/wrm/ritual")
    leader, second = (group(visitor.form, f"Participants {place}") for place in (1, 2))
    leader.get_by_text("Talents, Approved").click()
    button(leader, "Add to Talents").click()
    field(leader, "Talents 1").select_option(label="Blood Mage")
    field(second, "Mana").fill("")
    field(second, "Sacrifice").select_option(label="Yes")
    visitor.sent()
    expect(visitor.region("Changes").get_by_role("listitem").filter(has_text="Dead")).to_have_text(
        re.compile(r"Apprentice [Mm]age Conditions\s*gains Dead$")
    )


def test_figures_and_words_do_not_break_across_lines(visitor):
    visitor.page.set_viewport_size({"width": 320, "height": 740})
    lines = """all => all.map((one) => {
      const text = new Range();
      text.selectNodeContents(one);
      return text.getClientRects().length;
    })"""
    visitor.open("play/wrm/attack")
    assert visitor.odds.locator(".meter b").evaluate_all(lines) == [1, 1]
    visitor.open("play/quest/sell")
    visitor.sent()
    assert visitor.region("Changes").get_by_text("none").evaluate_all(lines) == [1]
