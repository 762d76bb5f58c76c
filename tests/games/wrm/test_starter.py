from app.games.wrm.rules.kinds.character import Race
from app.games.wrm.sheet import Npc
from tests.games.adventure import Adventure
from tests.playing import library


def test_each_race_has_a_ready_made_character():
    rules = library().get("wrm-starter")
    assert sorted(one.sheet.race for one in rules.all(Npc) if one.playable) == sorted(
        one.key for one in rules.all(Race)
    )


def test_an_adventure(client):
    game = Adventure(client, "wrm")
    game.build("elf", *["warrior"] * 2, *["rogue"] * 2, *["mage"] * 6, "thaumaturgy", "lore", "daggers", "channeller")
    for ware in ("dagger", "lightning_bolt"):
        game.make("buy:item", ware)
    assert game.status["money"] == 250 - 2 - 50
    assert game.roll_on("road")
    game.make("rest:day")
    bandit, made = game.fight("bandit", "cast:lightning_bolt", "attack:dagger")
    assert made[0] == "cast:lightning_bolt"
    assert "Axe" in [one["name"] for one in game.loot(bandit)["items"]]
    assert game.status["pools"][1]["current"] < 12
    game.make("rest:day")
    assert game.status["pools"][1]["current"] == 12
    game.make("advance:improve", "mage", by=game.gm)  # the game has the GM grant it
    assert game.status["pools"][1]["max"] == 2 * 7
