"""A character's sheet, on the player's phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def pool(seat, name):
    return seat.status.locator(".pool").filter(has=seat.page.get_by_text(name, exact=True))


def test_an_attack_shows_its_odds_before_the_roll_and_they_follow_the_target(gm, fight, phone):
    # 1d6+8 against Defense 12 needs a 4.
    expect(phone.move("Axe")).to_contain_text("50% to hit")
    bandit = fight["combatants"][1]["character"]
    gm.patch(f"/characters/{bandit}", {"sheet": {"shield": "small_shield"}})
    expect(phone.move("Axe")).to_contain_text("33.3% to hit")

    phone.move("Axe").click()
    expect(phone.dialog.get_by_role("status")).to_contain_text("33.3% to hit")
    assert gm.last_event()["kind"] == "character.update"


def test_a_move_takes_a_modifier_and_its_odds_follow(gm, fight, phone):
    phone.move("Axe").click()
    phone.dialog.get_by_text("Options").click()
    field(phone.dialog, "Modifier").fill("3")
    expect(phone.dialog.get_by_role("status")).to_contain_text("100% to hit")
    button(phone.dialog, "Roll").click()
    expect(phone.dialog.locator(".summary")).to_contain_text("Grom hits Bandit")
    assert gm.last_event()["rolls"][0]["modifier"] == 11


def test_a_closed_move_says_why_and_does_nothing(gm, fight, phone):
    gm.patch("/campaign", {"players_may_act_freely": False})
    gm.post(f"/encounters/{fight['id']}/next", {})
    expect(phone.move("Axe")).to_be_disabled()
    expect(phone.moves.locator("details", has=phone.page.get_by_text("Attacks"))).to_contain_text("turn")
    expect(phone.moves).not_to_contain_text("players_may")
    phone.move("Axe").click(force=True)
    expect(phone.dialog).to_have_count(0)


def test_real_dice_are_asked_for_one_by_one_and_a_spend_amends_the_roll(gm, grom, fight, phone):
    gm.patch("/campaign", {"players_may_supply_dice": True})
    expect(phone.entries.first).to_contain_text("settings")
    phone.move("Axe").click()
    phone.dialog.get_by_label("With my own dice").check()
    button(phone.dialog, "Roll").click()
    expect(phone.dialog).to_contain_text("Grom: roll a d6")
    button(phone.dialog, "1").click()
    expect(phone.dialog.locator(".summary")).to_contain_text("Grom misses")

    phone.dialog.get_by_role("button", name="Fate bonus").click()
    expect(phone.dialog).to_contain_text("After a spend")
    phone.answer("Done")
    expect(pool(phone, "Fate")).to_contain_text("1 / 2")


def test_pools_are_changed_by_a_number_or_by_dice(gm, grom, phone):
    pool(phone, "HP").click()
    phone.answer("Harm", amount="2d1+3")
    expect(pool(phone, "HP")).to_contain_text("7 / 12")
    pool(phone, "HP").click()
    phone.answer("Heal", amount=" 2 ")
    expect(pool(phone, "HP")).to_contain_text("9 / 12")

    pool(phone, "HP").click()
    field(phone.dialog, "Amount").fill("lots")
    button(phone.dialog, "Harm").click()
    expect(phone.dialog.get_by_role("alert")).not_to_be_empty()
    assert gm.sheet(grom)["hp"] == 9


def test_a_condition_runs_down_with_the_rounds_and_can_be_ended(gm, fight, phone):
    phone.press("Add a condition")
    phone.answer("Add it", condition="Muddy", rounds="3")
    conditions = phone.status.get_by_role("list", name="Conditions")
    expect(conditions).to_contain_text("Muddy (3 rounds)")
    expect(phone.combatant("Grom")).to_contain_text("Muddy")
    for _ in range(2):
        gm.post(f"/encounters/{fight['id']}/next", {})
    expect(conditions).to_contain_text("Muddy (2 rounds)")
    phone.press("End Muddy")
    expect(conditions).not_to_contain_text("Muddy")


def test_belongings_are_found_handed_over_and_paid(gm, grom, phone):
    sela = gm.character("Sela")
    belongings = phone.region("Belongings")
    phone.press("Find something")
    phone.answer("Take it", item="Brass key")
    expect(belongings).to_contain_text("Brass key")

    phone.press("3 \N{MULTIPLICATION SIGN} Rations")
    field(phone.dialog, "To").select_option(label="Sela")
    phone.answer("Hand it over", how_many="2")
    phone.press("Money: 20")
    phone.answer("Pay", amount="5")
    expect(belongings).to_contain_text("Money: 15")
    assert (gm.sheet(grom)["gear"]["rations"], gm.sheet(sela)["gear"]) == (1, {"rations": 2})


def test_an_edit_does_not_write_over_a_wound_that_came_meanwhile(gm, grom, phone):
    phone.press("Edit")
    field(phone.dialog, "Silver").fill("99")
    gm.post("/wrm/adjust", {"targets": [grom], "pool": "health", "amount": -4, "commit": True})
    expect(pool(phone, "HP")).to_contain_text("8 / 12")
    phone.answer("Save")
    assert (gm.sheet(grom)["silver"], gm.sheet(grom)["hp"]) == (99, 8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_character_is_exported_and_imported(gm, ana, grom, phone, tmp_path, encoding):
    with phone.page.expect_download() as caught:
        phone.press("Export")
    saved = json.loads(caught.value.path().read_text())
    phone.press("Delete")
    phone.answer("Delete")
    expect(phone.link("Make your character")).to_be_visible()

    (file := tmp_path / "grom.json").write_text(json.dumps(saved, indent=1), encoding, newline="\r\n")
    phone.link("Party").click()
    phone.region("Characters").locator("input[type=file]").set_input_files(file)
    expect(phone.region("Belongings")).to_contain_text("3 \N{MULTIPLICATION SIGN} Rations")
    assert [(one["name"], one["owner"]) for one in gm.get("/characters")["items"]] == [("Grom", ana.id)]


def test_a_file_that_is_no_character_is_refused_with_its_cause(gm, phone, tmp_path):
    (file := tmp_path / "notes.json").write_text("{Grom")
    phone.link("Party").click()
    phone.region("Characters").locator("input[type=file]").set_input_files(file)
    expect(phone.page.locator(".notices")).to_contain_text("JSON")
    assert gm.get("/characters")["items"] == []


def test_a_printed_sheet_has_the_character_and_nothing_to_press(grom, fight, laptop):
    laptop.look_at("Grom")
    laptop.page.emulate_media(media="print", color_scheme="dark")
    printed = laptop.page.locator("body").inner_text()
    assert all(
        text in printed for text in ("Grom", "12 / 12", "3 \N{MULTIPLICATION SIGN} Rations", "Axes", "Michael Wolf")
    )
    assert not any(text in printed for text in ("Bandit", "Export", "Next turn", "Roll dice", "Find something"))
    expect(laptop.page.locator("html")).to_have_css("color-scheme", "light")


def test_healing_is_for_oneself_until_an_ally_is_the_target(gm, grom, fight, phone):
    gm.patch(f"/characters/{grom}", {"sheet": {"spells": ["healing_hand"]}})
    gm.character("Sela", {"hp": 3})
    for target, patient in (("Bandit (11/11)", "Grom"), ("Sela (3/12)", "Sela")):
        field(phone.moves, "Target").select_option(label=target)
        phone.settle()
        phone.move("Healing Hand").click()
        expect(phone.dialog.locator("label:has(:checked)")).to_contain_text([patient])
        phone.page.keyboard.press("Escape")


def test_a_move_opens_when_the_target_is_one_that_it_can_be_made_on(gm, ana, phone):
    ana.character("Grom", {"hp": 9}, game="srd5")
    gm.commit("srd5/adjust", targets=[gm.character("Sela", {"hp": 9}, game="srd5")], pool="health", amount=-9)
    field(phone.moves, "Target").select_option(label="Sela (down)")
    expect(phone.move("Stabilize")).to_be_enabled()
    phone.move("Stabilize").click()
    expect(field(phone.dialog, "Target").locator(":checked")).to_have_text("Sela (down)")


def test_nothing_is_dropped_by_accident_and_a_refusal_names_no_setting(gm, grom, phone):
    gm.patch("/campaign", {"players_may_edit_sheets": False})
    phone.page.get_by_role("button", name="Rations").click()
    phone.press("Hand it over")
    expect(phone.dialog.get_by_role("alert")).to_have_text("Choose who gets it.")
    phone.answer("Drop it")
    assert gm.sheet(grom)["gear"] == {"rations": 2}

    phone.press("Find something")
    field(phone.dialog, "Item").fill("Crown")
    phone.press("Take it")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("GM")
    expect(phone.dialog).not_to_contain_text("players_may")
