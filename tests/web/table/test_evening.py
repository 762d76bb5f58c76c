"""A GM on a laptop and a player on a phone play each shipped game, from an empty server, with no call to the API."""

import pytest
from playwright.sync_api import expect

from tests.servers import free_port, serving
from tests.web.table.seats import LAPTOP, PHONE
from tests.web.visitor import button, field

pytestmark = pytest.mark.browser

# A ruleset, a ready-made character for the player and one for the GM, and a monster that they can beat.
EVENINGS = {
    "wrm": ("wrm-starter@1.0.0", "Orc reaver", "Elf mage", "Dog"),
    "modos": ("modos-starter@1.0.0", "Shield warden", "Fen archer", "Ditch rat"),
    "quest": ("quest-starter@1.0.0", "Barbarian", "Dwarf", "Goblin"),
    "cairn": ("cairn@1.0.0", "Sellsword", "Poacher", "Kobold"),
    "srd5": ("srd5@1.0.0", "Swordhand", "Pathfinder", "Jackal"),
    "generic": ("generic@1.0.0", "Adventurer", "Adventurer", "Bandit"),
}
MOST_ROUNDS = 60


def test_every_shipped_game_has_an_evening(server):
    assert {game["id"] for game in server.client.get("/v1/games").json()["items"]} == set(EVENINGS)


@pytest.mark.parametrize("game", EVENINGS)
def test_a_group_wins_a_fight_undoes_a_mistake_and_finds_it_all_after_a_restart(sit, tmp_path, game):
    ruleset, hero, henchman, monster = EVENINGS[game]
    port = free_port()
    with serving(tmp_path, port=port) as server:
        gm, player = sit(server, LAPTOP), sit(server, PHONE)
        player.page.goto(start_campaign(gm, ruleset))
        player.link("Make your character").click()
        player.make_character("Brynja", hero)
        gm.link("Go to the table").click()
        gm.link("New character").click()
        gm.make_character("Oswin", henchman)

        start_fight(gm, monster)
        hurt_and_undo(gm, player)
        win(gm, player, monster)
        gm.press("End the fight")
        gm.answer("End it")
        expect(player.combatant(monster)).to_have_count(0)
        told = player.entries.locator(".summary").all_text_contents()
        health = player.health("Brynja").text_content()
        server.kill()
        expect(player.connection).to_contain_text("Connection lost")

    with serving(tmp_path, port=port):
        gm.page.reload()
        expect(player.connection).to_be_empty()
        expect(gm.health("Brynja")).to_have_text(health)
        expect(gm.health("Oswin")).to_be_visible()
        while button(gm.page, "Earlier events").count():
            shown = gm.entries.count()
            gm.press("Earlier events")
            expect(gm.entries).not_to_have_count(shown)
        assert gm.entries.locator(".summary").all_text_contents() == told
        expect(gm.entry("by mistake").last).to_contain_text("Undone")

        gm.roll("1d1+41")
        expect(player.entries.first).to_contain_text("42")


def start_campaign(gm, ruleset):
    """Gives the player's link."""
    gm.page.goto("/")
    field(gm.page, "Campaign name").fill("The Sunken Keep")
    field(gm.page, "Ruleset").select_option(ruleset)
    gm.press("Start the campaign")
    field(gm.page, "Player's name").fill("Ana")
    gm.press("Make a join link")
    return gm.page.locator(".join-link code").text_content()


def start_fight(gm, monster):
    gm.link("Set up a fight").click()
    gm.press(f"One more {monster}")
    expect(gm.page.get_by_role("status", name="Chance of winning")).to_contain_text("% chance that the party wins")
    gm.press("Start the fight")
    expect(gm.fight).to_contain_text("Round 1")


def hurt_and_undo(gm, player):
    whole = player.health("Brynja").text_content()
    gm.look_at("Brynja")
    gm.status.locator("button.pool").first.click()
    gm.answer("Harm", amount="1", reason="by mistake")
    expect(player.health("Brynja")).to_have_text(str(int(whole) - 1))
    gm.entry("by mistake").get_by_role("button", name="Undo").click()
    expect(player.health("Brynja")).to_have_text(whole)


def win(gm, player, monster):
    """The monster strikes once, and the GM takes that back, so that the dice cannot lose the fight."""
    gm.link("Sheet").click()
    if gm.combatant("Brynja").get_attribute("aria-current"):
        player.press("End turn")
    expect(gm.status.get_by_role("heading", name=monster)).to_be_visible()
    blow = gm.entries.and_(gm.page.locator(f"[data-event={gm.attack()['event']}]"))
    blow.get_by_role("button", name="Undo").click()
    expect(blow).to_contain_text("Undone")

    for _ in range(MOST_ROUNDS):
        gm.press("Next turn")
        expect(player.page.locator(".turn")).to_contain_text("Your turn, Brynja")
        if player.attack()["rolls"]:
            player.answer("Done")
        if player.combatant(monster).get_attribute("data-down") is not None:
            break
        player.press("End turn")
        expect(gm.combatant(monster)).to_have_attribute("aria-current", "true")
    expect(player.page.locator(".turn")).to_contain_text("No foe in sight is standing")
    expect(gm.fight.locator(".verdict")).to_have_text("The party wins")
