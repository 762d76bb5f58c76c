"""Whose rights apply, what stays secret, and what users' text cannot do."""

import re

import pytest

from tests.discord.bots import as_shown, done, private

pytestmark = pytest.mark.discord
MARKUP = "@everyone **x** ||y|| <@1> [a](http://b.c) `z`"


def test_a_spend_is_its_owners_to_press_and_amends_the_message(table):
    check = done(table.one.command("/check", move="athletics"))
    total = int(re.search(r"= \*\*(\d+)\*\*", check.text)[1])
    assert check.buttons == ["Why", "Undo", "Grom: Fate reroll (check)", "Grom: Fate bonus (check)"]
    assert "own character" in private(table.two.press(check, "Grom: Fate bonus (check)"))
    amended = done(table.one.press(check, "Grom: Fate bonus (check)"))
    assert (amended.message, check.buttons) == (check.message, ["Why", "Undo"])
    assert (str(total + 2) in check.text.splitlines()[0], "Fate 2/3" in check.text) == (True, True)


def test_undo_is_the_gms_to_press(table):
    hurt = done(table.one.command("/hp", lose="3"))
    assert "Only a GM" in private(table.one.press(hurt, "Undo"))
    done(table.gm.press(hurt, "Undo"))
    assert (hurt.text.startswith("**Undone"), "HP 12/12" in hurt.text, hurt.buttons) == (True, True, [])


def test_a_gm_may_let_players_undo_their_own(table):
    assert "Only a GM" in private(table.one.command("/campaign allow", undo=True))
    done(table.gm.command("/campaign allow", undo=True))
    assert private(table.one.command("/campaign allow")).startswith("Players may undo.\nPlayers may not state")
    hurt = done(table.one.command("/hp", lose="3"))
    assert "only their own" in private(table.two.press(hurt, "Undo"))
    assert "HP 12/12" in done(table.one.command("/undo")).text


def test_nobody_acts_as_anothers_character(table):
    before = table.api().get("/characters")
    assert private(table.one.command("/check", move="mage", character="Mira"))
    assert private(table.one.command("/hp", lose="1", target="Mira"))
    assert private(table.channel.user("Onlooker").command("/condition", add="Prone", target="Grom"))
    assert table.api().get("/characters") == before


def test_typing_makes_nobody_a_member(table):
    assert len(table.channel.user("Onlooker").complete("/attack", "target")) == 2
    assert "Onlooker" not in [one["name"] for one in table.api().get("/members")["items"]]


def test_an_interaction_that_comes_twice_counts_once(table):
    hurt = done(table.gm.command("/hp", lose="1d4", target="Grom"))
    made = done(table.one.command("/character new", ready_made="goblin tinker"))
    undone = done(table.gm.command("/undo", what=next(iter(table.gm.complete("/undo", "what", "HP").values()))))
    referee = table.api()
    last = referee.last_event()
    assert table.discord.redeliver(hurt).text.splitlines()[:2] == hurt.text.splitlines()[:2]
    assert table.discord.redeliver(made).text == made.text
    table.discord.redeliver(undone)
    assert referee.last_event() == last


def test_a_secret_result_and_its_buttons_are_its_makers_alone(table):
    before = len(table.channel.messages)
    check = table.gm.command("/check", move="rogue", character="Grom", secret=True)
    assert "Grom" in private(check)
    assert "Fate 2/3" in private(table.gm.press(check, "Grom: Fate bonus (check)"))
    assert "Undone" in private(table.gm.command("/undo"))
    assert private(table.one.command("/roll", dice="1d20", secret=True))
    assert private(table.gm.command("/table", name="loot", secret=True))
    assert len(table.channel.messages) == before


def test_what_a_gm_does_with_a_hidden_monster_is_posted_as_a_player_may_read_it(table):
    done(table.gm.command("/fight begin", foes="bandit", hidden=True))
    blow = done(table.gm.command("/attack", target="Grom", character="Bandit"))
    # The bandit has Warrior 5 and Axes.
    assert not re.search(r"\+7|=", blow.text)
    assert [label for label in blow.buttons if "Bandit" in label] == []
    assert "Warrior +5" in private(table.gm.press(blow, "Why"))
    assert not re.search(r"Warrior|\+7", private(table.one.press(blow, "Why")))
    assert "HP 8/11" in private(table.gm.command("/hp", lose="3", target="Bandit"))
    assert "HP 8/11" in private(table.gm.command("/sheet", character="Bandit", share=True))
    assert "HP" not in private(table.one.command("/sheet", character="Bandit"))
    assert not any("/11" in message.text for message in table.channel.messages)


def test_users_text_neither_pings_nor_formats(discord):
    channel = discord.channel()
    gm, player = channel.user(MARKUP[:32]), channel.user("Player one")
    ping = f"<@{gm.id}>"
    replies = [
        gm.command("/campaign start", ruleset="wrm-starter", name=MARKUP),
        player.command("/character new", ready_made="orc", name=MARKUP),
        player.command("/condition", add=f"{MARKUP} {ping}"),
        player.command("/hp", lose="1", reason=MARKUP),
        player.command("/roll", dice=f"1d6 # {MARKUP}"),
        gm.command("/give", to=MARKUP, item=MARKUP),
        player.command("/attack", target=f"# {MARKUP}!, nobody"),
        gm.command("/fight begin", name=MARKUP),
        player.command("/sheet", share=True),
    ]
    replies.append(player.press(replies[3], "Why"))
    [tracker] = [one for one in channel.messages if one.interaction is None]
    for message in [*replies[:7], *replies[8:], tracker]:
        assert MARKUP in as_shown(message.text)
        unescaped = re.sub(r"\\.", "", message.text.replace(f"<@{player.id}>", ""))
        assert not re.search(r"@everyone|<@|\|\||\*\*x|`z|\[a|://", unescaped), message.text
    assert [one.pings for one in replies if one.pings] == []
    assert tracker.pings == {player.id}


def test_the_longest_names_and_traces_keep_to_discords_limits(table):
    name = "🐉*" * 50
    done(table.gm.command("/character new", ready_made="orc", name=name, player=table.one))
    assert len(done(table.one.command("/check", move="athletics")).buttons) == 4
    assert len(table.gm.complete("/hp", "target")) == 3
    done(table.gm.command("/fight begin", foes="48 skeletons"))
    everyone = ", ".join(f"Skeleton {number}" for number in range(1, 38))
    hurt = done(table.gm.command("/hp", lose="25d1", target=everyone, reason="_" * 100))
    why = table.gm.press(hurt, "Why")
    assert "Skeleton 37" in why.files["why.txt"].decode()
