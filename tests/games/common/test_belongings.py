from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.common.errors import Refused
from tests.games.common.heroes import HEROES, MONEY, after, each_game, items, refused, status
from tests.playing import library, play

SUITS = {"wrm": ("Scale", "Leather"), "modos": ("Mail", "Plate"), "quest": ("Chainmail", "Plate")}


def found(game, sheet, *names, **body):
    return after(game, "give", "receiver", sheet, items=[{"name": name} for name in names], **body)


def owned(game, *sheets):
    return sum((Counter({name: count}) for sheet in sheets for name, count, _ in items(game, sheet)), Counter())


@each_game
def test_a_name_that_the_ruleset_lacks_is_a_free_text_item(game):
    sheet = found(game, HEROES[game], "Silver locket", "silver LOCKET", money=5)
    assert ("Silver locket", 2, False) in items(game, sheet)
    assert status(game, sheet).money == MONEY + 5
    dropped = after(game, "give", "giver", sheet, items=[{"name": "silver locket", "count": 2}], money=5)
    assert (items(game, dropped), status(game, dropped).money) == (items(game, HEROES[game]), MONEY)


@each_game
def test_too_little_to_give_is_refused_where_it_falls_short(game):
    both = {"giver": HEROES[game], "receiver": HEROES[game]}
    for gift, pointer in [
        ({"money": MONEY + 1}, "/money"),
        ({"items": [{"name": "sword", "count": 2}]}, "/items/0"),
        ({"items": [{"name": "sword"}, {"name": "sword"}]}, "/items/1"),
    ]:
        error = refused(f"{game}/give", both | gift)
        assert (error.code, error.errors[0].pointer) == ("rule_refused", pointer)


@each_game
def test_a_body_can_be_looted_of_everything(game):
    body = after(game, "adjust", "targets.0", found(game, HEROES[game], "Map"), amount=-99)
    sheets = play(f"{game}/give", {"giver": body, "receiver": HEROES[game], "everything": True})["sheets"]
    assert (items(game, sheets["giver"]), status(game, sheets["giver"]).money) == ([], 0)
    assert owned(game, sheets["receiver"]) == owned(game, body, HEROES[game])
    assert status(game, sheets["receiver"]).money == 2 * MONEY


@each_game
def test_what_was_in_the_slot_goes_back_among_the_items(game):
    first, second = (library().get(game).find(("armor",), name).name for name in SUITS[game])
    sheet = after(game, "equip", "actor", found(game, HEROES[game], first, second), item=first)
    answer = play(f"{game}/equip", {"actor": sheet, "item": second.upper()})
    assert answer["outcome"] == {"item": second, "equipped": True, "put_away": [first]}
    assert {(first, 1, False), (second, 1, True)} <= set(items(game, answer["sheets"]["actor"]))


@each_game
def test_only_what_is_carried_and_wearable_can_be_equipped(game):
    for item in ("Map", "Crown"):
        assert (
            refused(f"{game}/equip", {"actor": found(game, HEROES[game], "Map"), "item": item}).code == "rule_refused"
        )


@each_game
@settings(max_examples=25, deadline=None)
@given(data=st.data())
def test_no_run_of_gifts_and_changes_of_gear_loses_or_makes_anything(game, data):
    gear = [
        rule.name for rule in library().get(game).rules.values() if rule.kind in ("weapon", "armor", "shield", "helmet")
    ]
    pair = [
        found(game, HEROES[game], *data.draw(st.lists(st.sampled_from([*gear, "Map"]), min_size=1, max_size=6))),
        HEROES[game],
    ]
    total = owned(game, *pair)
    for _ in range(6):
        pair.sort(key=lambda sheet: not items(game, sheet))
        name = data.draw(st.sampled_from(items(game, pair[0])))[0]
        if data.draw(st.booleans()):
            sheets = play(f"{game}/give", {"giver": pair[0], "receiver": pair[1], "items": [{"name": name}]})["sheets"]
            pair = [sheets["receiver"], sheets["giver"]]
        else:
            with suppress(Refused):
                pair[0] = after(game, "equip", "actor", pair[0], item=name, equipped=data.draw(st.booleans()))
        assert owned(game, *pair) == total


@each_game
def test_a_sale_takes_the_item_and_pays_its_price(game):
    sheet = after(game, "sell", "actor", HEROES[game], item="sword", price=7)
    assert (owned(game, sheet)["Sword"], status(game, sheet).money) == (0, MONEY + 7)
    assert refused(f"{game}/sell", {"actor": found(game, sheet, "Map"), "item": "map"}).errors[0].pointer == "/price"


@pytest.mark.parametrize(("item", "count", "price"), [("leather", 1, 15 // 2), ("bolts", 5, 5 * 2 // 10 // 2)])
def test_with_no_price_a_sale_brings_half_the_list(item, count, price):
    assert play("wrm/sell", {"actor": HEROES["wrm"], "item": item, "count": count})["outcome"]["price"] == price


def test_giving_away_the_last_bolt_leaves_the_crossbow_empty():
    sheet = after("wrm", "give", "giver", HEROES["wrm"], items=[{"name": "bolts", "count": 5}])
    assert refused("wrm/attack", {"attacker": sheet, "target": "npc:bandit", "weapon": "crossbow"}).rule == "wrm.reload"


def test_an_implement_keeps_its_mana_and_a_new_one_makes_it_a_spare():
    mage = HEROES["wrm"] | {"implement": {"level": 1, "mana": 7}, "silver": 200}
    bought = after("wrm", "buy", "actor", mage, implement_level=2)
    assert after("wrm", "equip", "actor", bought, item="Level 1 implement")["implement"]["mana"] == 7


def test_a_modos_items_weight_counts_wherever_it_is():
    axe = {"name": "Great axe", "weight": 9}
    giver = {"weapons": [axe, "claws"], "items": [{"name": "Anvil", "weight": 40}]}
    sheets = play("modos/give", {"giver": giver, "receiver": {}, "everything": True})["sheets"]
    assert (sheets["giver"]["weapons"], sheets["giver"]["derived"]["weight"]) == (["claws"], 0)
    heavier = after("modos", "give", "receiver", sheets["receiver"], items=[{"name": "Ingot", "count": 2, "weight": 5}])
    assert heavier["derived"]["weight"] == 9 + 40 + 2 * 5


def test_what_a_quest_warrior_buys_is_on_the_sheet_and_can_be_sold_again():
    bought = after("quest", "trade", "actor", HEROES["quest"], item="axe", price=10)
    assert ("Axe", 1, False) in items("quest", bought)
    sold = after("quest", "trade", "actor", bought, item="axe", price=4, selling=True)
    assert (items("quest", sold), sold["gold"]) == (items("quest", HEROES["quest"]), MONEY - 10 + 4)


def test_a_quest_ban_stops_equipping():
    sheet = found("quest", HEROES["quest"] | {"flaws": ["armour_restriction:1"]}, "plate")
    assert refused("quest/equip", {"actor": sheet, "item": "plate"}).rule == "quest.flaw.armour_restriction"


@pytest.mark.parametrize(
    ("game", "second", "field", "held"),
    [("quest", "dagger", "off_hand_weapon", "dagger"), ("modos", "knife", "weapons", ["sword", "knife"])],
)
def test_a_second_weapon_leaves_the_first_in_hand(game, second, field, held):
    sheet = after(game, "equip", "actor", found(game, HEROES[game], second), item=second, off_hand=True)
    assert (sheet[field], ("Sword", 1, True) in items(game, sheet)) == (held, True)


@pytest.mark.parametrize(("game", "gun"), [("wrm", "crossbow"), ("modos", "arquebus")])
def test_a_weapon_that_is_gone_needs_no_reloading(game, gun):
    fired = after(game, "attack", "attacker", HEROES[game], target=HEROES[game], weapon=gun, dice={"seed": "1"})
    assert refused(f"{game}/attack", {"attacker": fired, "target": HEROES[game], "weapon": gun}).code == "rule_refused"
    anew = found(game, after(game, "sell", "actor", fired, item=gun, price=1), gun)
    assert play(f"{game}/attack", {"attacker": anew, "target": HEROES[game], "weapon": gun})["rolls"]


@each_game
@pytest.mark.parametrize("action", ["equip", "sell"])
def test_the_felled_neither_equip_nor_sell(game, action):
    felled = after(game, "adjust", "targets.0", HEROES[game], amount=-99)
    assert "cannot act" in refused(f"{game}/{action}", {"actor": felled, "item": "sword"}).detail


def test_fists_are_no_belonging():
    assert items("wrm", {"attributes": HEROES["wrm"]["attributes"], "weapons": ["unarmed"]}) == []
