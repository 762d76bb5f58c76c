"""Setting up a fight and running it, with the GM's screen beside a player's."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import button, field

pytestmark = pytest.mark.browser


def order(seat):
    return seat.page.locator(".fight .people .name")


def settled_chance(seat):
    meter = seat.page.get_by_role("status", name="Chance of winning")
    expect(meter).to_have_attribute("data-state", "settled")
    return float(re.search(r"[\d.]+", meter.locator(".big").text_content())[0])


def test_the_chance_of_winning_falls_as_monsters_are_picked_and_the_picks_outlive_a_reload(grom, laptop):
    laptop.link("Set up a fight").click()
    laptop.press("One more Small cat")
    assert settled_chance(laptop) > 90
    laptop.press("One more Fire drake")
    assert settled_chance(laptop) < 10

    laptop.page.reload()
    expect(laptop.region("Who fights")).to_contain_text("1 \N{MULTIPLICATION SIGN} Fire drake")
    laptop.press("One fewer Fire drake")
    assert settled_chance(laptop) > 90


def test_the_turn_passes_from_one_screen_to_the_other(fight, laptop, phone):
    expect(phone.page.locator(".turn")).to_contain_text("Your turn, Grom")
    phone.press("End turn")
    expect(laptop.status.get_by_role("heading", name="Bandit")).to_be_visible()
    expect(button(phone.page, "End turn")).to_have_count(0)
    laptop.press("Next turn")
    expect(phone.page.locator(".turn")).to_contain_text("Your turn, Grom Round 2")


def test_two_who_end_the_same_turn_skip_nobody(gm, fight, phone):
    held = []
    phone.page.route("**/next", lambda route: held.append(route))
    with phone.page.expect_request("**/next"):
        phone.press("End turn")
    gm.post(f"/encounters/{fight['id']}/next", {})
    expect(phone.page.locator(".turn")).to_contain_text("Bandit's turn")
    held[0].continue_()
    expect(phone.page.locator(".notices")).to_contain_text("moved on")
    assert gm.get(f"/encounters/{fight['id']}")["round"] == 1


def test_the_gm_reorders_adds_and_removes(fight, laptop, phone):
    laptop.press("Move Bandit earlier")
    expect(order(phone)).to_have_text(["Bandit", "Grom"])
    expect(button(laptop.page, "Move Bandit earlier")).to_be_focused()

    laptop.link("Add more").click()
    laptop.press("One more Wolf")
    laptop.press("Add to the fight")
    expect(phone.combatant("Wolf")).to_have_count(1)
    laptop.press("More for Bandit")
    laptop.answer("Take it out of the fight")
    expect(phone.combatant("Bandit")).to_have_count(0)


def test_an_unseen_monster_leaves_no_sign_until_it_is_revealed(grom, laptop, phone):
    laptop.link("Set up a fight").click()
    for monster in ("Bandit", "Giant spider"):
        laptop.press(f"One more {monster}")
    field(laptop.page, "What players know of Giant spider").select_option("unseen")
    laptop.press("Start the fight")
    expect(phone.page.locator(".turn")).to_contain_text("Round 1")
    phone.settle()
    assert "spider" not in phone.page.content().lower()

    laptop.press("More for Giant spider")
    laptop.answer("Reveal it to the players")
    expect(phone.health("Giant spider")).to_have_text("24")


def test_a_hidden_monster_can_be_fought_but_has_no_health_bar_or_odds(fight, laptop, phone):
    laptop.press("More for Bandit")
    laptop.answer("Hide its sheet from players")
    expect(phone.combatant("Bandit")).to_contain_text("Hidden")
    expect(phone.combatant("Bandit").locator(".bar")).to_have_count(0)
    phone.move("Axe").click()
    expect(phone.dialog).to_contain_text("No odds: the target's sheet is hidden.")
    button(phone.dialog, "Roll").click()
    expect(phone.dialog).to_contain_text("the reasons are withheld")

    laptop.press("More for Bandit")
    laptop.answer("Show players its sheet")
    expect(phone.combatant("Bandit").locator(".bar")).to_have_count(1)


def test_a_fight_that_is_kept_for_later_is_shown_with_its_initiative(grom, laptop, phone):
    laptop.link("Set up a fight").click()
    laptop.press("One more Skeleton")
    laptop.press("Keep it secret for later")
    expect(laptop.fight).to_contain_text("Secret")
    phone.page.reload()
    expect(phone.status).to_contain_text("Grom")
    assert "skeleton" not in phone.page.content().lower()

    laptop.press("Roll initiative")
    laptop.answer("Roll")
    expect(phone.combatant("Skeleton")).to_have_count(1)
    expect(phone.page.locator(".turn")).to_contain_text("Round 1")


def test_a_fallen_monster_is_looted(gm, grom, fight, phone):
    bandit = fight["combatants"][1]["character"]
    gm.post("/wrm/adjust", {"targets": [bandit], "pool": "health", "amount": -11, "commit": True})
    expect(phone.page.locator(".turn")).to_contain_text("No foe in sight is standing")
    phone.link("Party").click()
    phone.look_at("Bandit")
    phone.press("Loot")
    phone.answer("Take it")
    assert "crossbow" in gm.sheet(grom)["weapons"]


def fell(gm, *characters):
    gm.commit("wrm/adjust", targets=characters, pool="health", amount=-12)


def test_a_player_is_not_told_of_a_victory_while_an_unseen_monster_stands(gm, fight, laptop, phone):
    gm.post(f"/encounters/{fight['id']}/join", {"combatants": [{"actor": "npc:dog", "side": "foes", "unseen": True}]})
    fell(gm, "name:Bandit")
    expect(phone.page.locator(".turn")).to_contain_text("No foe in sight is standing")
    expect(phone.page.locator(".turn")).to_contain_text("Your turn, Grom")
    expect(laptop.combatant("Bandit")).to_contain_text("Down")
    expect(laptop.page.locator(".verdict")).to_have_count(0)


def test_a_fallen_monster_is_passed_over_on_the_way_to_a_fallen_player(gm, grom, fight, laptop):
    path = f"/encounters/{fight['id']}"
    gm.post(
        f"{path}/join", {"combatants": [{"actor": "npc:dog", "side": "foes"}, {"actor": "npc:wolf", "side": "party"}]}
    )
    ids = {one["name"]: one["character"] for one in gm.get(path)["combatants"]}
    gm.patch(path, {"order": [ids[name] for name in ("Bandit", "Dog", "Grom", "Wolf")], "turn": ids["Bandit"]})
    fell(gm, ids["Dog"], grom)
    expect(laptop.combatant("Grom")).to_contain_text("Down")
    laptop.press("Next turn")
    expect(laptop.combatant("Grom")).to_have_attribute("aria-current", "true")


def test_a_lost_answer_to_next_turn_does_not_invite_another_press(fight, laptop):
    laptop.lose_the_answer_to("**/next")
    laptop.press("Next turn")
    expect(laptop.page.locator(".notices")).to_contain_text("See how the fight stands")
    expect(laptop.fight).to_contain_text("Bandit's turn")


def test_a_second_fight_leaves_out_those_who_are_in_the_first(fight, laptop):
    laptop.link("Another fight").click()
    expect(field(laptop.page, "Side of Grom")).to_have_value("")
