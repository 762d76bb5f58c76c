"""Each command, under wrm-starter."""

import json
import re

import pytest

from tests.discord.bots import Table, as_shown, done, private
from tests.servers import ROOT

pytestmark = pytest.mark.discord
HOUSE = """id: grim
version: 1.0.0
extends: wrm-starter@1.0.0
rules:
  - {op: change, id: wrm.weapon.axe, name: Hätchet}
"""


def health(table, name):
    return int(re.search(r"HP (\d+)", private(table.gm.command("/sheet", character=name)))[1])


def test_the_pages_first_steps_lead_to_a_roll(discord):
    page = (ROOT / "docs/discord.md").read_text("utf-8")
    channel = discord.channel()
    people = {"GM": channel.user("GM"), "Player": channel.user("Player one")}
    steps = re.findall(r"^\| (GM|Player) \| `(/[a-z ]+?)((?: \w+:[^`]*)?)`", page, re.MULTILINE)
    assert len(steps) > 4
    for who, line, typed in steps:
        options = dict(re.findall(r" (\w+):(.*?)(?= \w+:|$)", typed))
        done(people[who].command(line, **options))


def test_the_page_has_every_command_and_option(discord):
    page = (ROOT / "docs/discord.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `(/[a-z ]+)` \|([^|]*)\|", page, re.MULTILINE))
    registered = {
        f"/{command['name']} {one['name']}" if one is not command else f"/{command['name']}": one.get("options", [])
        for command in discord.commands
        for one in [option for option in command.get("options", []) if option["type"] == 1] or [command]
    }
    documented = {name: re.findall(r"`(\w+)`", options) for name, options in rows.items()}
    assert documented == {name: [one["name"] for one in options] for name, options in registered.items()}


def test_a_campaign_is_strict_and_has_the_ruleset_that_was_picked(discord):
    picked = discord.channel().user("GM").complete("/campaign start", "ruleset", "modos, with")
    table = Table(discord, *picked.values(), name="The Fens")
    campaign = table.api().get("/campaign")
    assert (campaign["name"], campaign["rulesets"]) == ("The Fens", {"modos": "modos@1.1.0"})
    assert [name for name, value in campaign.items() if value is True] == []
    assert campaign["you"] | {"id": 0} == {
        "id": 0, "name": "GM", "role": "gm", "external_id": table.gm.id, "active_character": None
    }  # fmt: skip
    assert "Modos starter" in table.started.text  # which has the ready-made characters that this lacks
    assert "already has a campaign" in private(table.one.command("/campaign start", ruleset="wrm"))


def test_with_no_campaign_only_dice_work(discord):
    user = discord.channel(guild=False).user("Player one")
    assert "/campaign start" in private(user.command("/sheet"))
    assert user.complete("/attack", "target") == {}
    assert "7" in done(user.command("/roll", dice="3d1 + 4")).text
    assert "Success: **50%**" in private(user.command("/odds", dice="1d6 >= 4"))
    assert "Did you mean" in private(user.command("/campaign start", ruleset="cairm"))


def test_a_thread_plays_its_channels_campaign(table):
    there = table.channel.thread().user(table.one)
    assert "Grom" in private(there.command("/sheet"))
    assert "Only a GM" in private(there.command("/campaign start", ruleset="cairn"))


@pytest.mark.parametrize(
    "saved", [HOUSE.encode(), HOUSE.replace("\n", "\r\n").encode("utf-16")], ids=["plain", "Notepad"]
)
def test_house_rules_are_uploaded_and_everyone_moves(table, saved):
    assert "Only a GM" in private(table.one.command("/campaign rules", file=("grim.yaml", saved)))
    done(table.gm.command("/campaign rules", file=("grim.yaml", saved)))
    assert "grim@1.0.0" in as_shown(private(table.one.command("/sheet")))
    assert private(table.one.command("/rule", name="hatchet")).startswith("**Hätchet**")


def test_house_rules_that_are_wrong_or_do_not_fit_change_nothing(table):
    wrong = HOUSE.replace("weapon.axe", "weapon.ax") + "  - {id: wrm.x.y, kind: zz}\n"
    told = private(table.gm.command("/campaign rules", file=("grim.yaml", wrong.encode())))
    assert re.findall(r"- Line (\d)", told) == ["5", "6"]
    bare = HOUSE.replace("wrm-starter", "wrm").replace(
        "change, id: wrm.weapon.axe, name: Hätchet", "remove, id: wrm.race.orc"
    )
    assert "published, but not in use" in private(
        table.gm.command("/campaign rules", file=("grim.yaml", bare.encode()))
    )
    assert table.api().get("/campaign")["rulesets"] == {"wrm": "wrm-starter@1.0.0"}


def test_a_link_has_its_askers_own_rights_and_voids_the_last(table):
    first, second = table.api(table.one), table.api(table.one)
    assert (first.send("GET", "/campaign").status_code, second.get("/campaign")["you"]["role"]) == (401, "player")
    assert table.api().get("/campaign")["you"]["role"] == "gm"
    assert done(table.gm.command("/roll", dice="1d6"))  # the bot's own token is another
    assert not any("ref_" in message.text for message in table.channel.messages)


def test_a_campaign_is_exported_ended_and_carried_on_elsewhere(table):
    done(table.gm.command("/hp", lose="5", target="Grom"))
    assert "Only a GM" in private(table.one.command("/campaign export"))
    assert "Only a GM" in private(table.one.command("/campaign end"))
    export = table.gm.command("/campaign export")
    assert (export.ephemeral, b"ref_" in export.files["campaign.json"]) == (True, False)
    assert table.channel.user("Moderator", manager=True).command("/campaign end").files == {}
    assert "no campaign" in private(table.one.command("/sheet"))
    elsewhere = table.discord.channel()
    assert private(elsewhere.user(table.gm).command("/campaign import", file=("notes.txt", b"not one")))
    done(elsewhere.user(table.gm).command("/campaign import", file=("campaign.json", export.files["campaign.json"])))
    assert "HP 7/12" in private(elsewhere.user(table.one).command("/sheet"))
    assert list(elsewhere.user(table.gm).command("/campaign end").files) == ["campaign.json"]


def test_an_export_too_large_for_discord_loses_its_log_and_says_so(table, monkeypatch):
    whole = table.gm.command("/campaign export").files["campaign.json"]
    monkeypatch.setattr(table.discord, "file_limit", len(whole) - 1)
    short = table.gm.command("/campaign export")
    assert ("but for its log" in short.text, json.loads(short.files["campaign.json"])["events"]) == (True, [])
    monkeypatch.setattr(table.discord, "file_limit", 10)
    assert "too large" in private(table.gm.command("/campaign export"))


def test_characters_are_made_imported_and_switched(table):
    assert not any("Bandit" in shown for shown in table.one.complete("/character new", "ready_made"))
    assert "Only a GM" in private(table.one.command("/character new", ready_made="elf mage", player=table.two))
    export = json.loads(table.one.command("/character export").files["character.json"])
    saved = json.dumps(export, indent=2).replace("Grom", "Brüg").encode("utf-8-sig")
    assert "Brüg" in done(table.one.command("/character import", file=("grom.json", saved))).text
    assert private(table.one.command("/sheet")).startswith("**Brüg**")
    assert list(table.one.complete("/character switch", "character")) == ["Grom", "Brüg"]
    assert "no character of yours" in private(table.one.command("/character switch", character="Mira"))
    private(table.one.command("/character switch", character="grom"))
    assert done(table.one.command("/sheet", share=True)).text.startswith("**Grom**")
    done(table.gm.command("/fight begin", foes="wolf"))
    assert "Brüg" not in table.trackers[0].text


def test_a_gm_hands_a_character_to_someone_new(table):
    three = table.channel.user("Player three")
    done(table.gm.command("/character new", ready_made="bandit", name="Turncoat", player=three))
    assert done(three.command("/check", move="riding")).text.startswith("**Turncoat ")


def test_a_roll_is_read_as_people_type_it_and_is_logged(table):
    reply = done(table.one.command("/roll", dice="2d1 + @warrior for the door"))
    event = table.last_event()
    assert (event["kind"], event["by"]["name"], event["outcome"]["total"]) == ("roll", "Player one", 2 + 6)
    assert "for the door" in reply.text
    assert "~~1~~" in done(table.one.command("/roll", dice="4d1 drop lowest")).text
    assert "position" in private(table.one.command("/roll", dice="1d6 2d6"))
    assert "@" in done(table.gm.command("/roll", dice="1d6 # for @Grom")).text  # the GM has no character
    assert ", ".join(["10"] * 100) in done(table.one.command("/roll", dice="100x 10d1")).text
    assert "1000" in done(table.one.command("/roll", dice="1000d1")).text


@pytest.mark.parametrize(("typed", "number"), [("9", 9), ("difficulty=9", 9), ("Difficulty = hard", 11), ("hard", 11)])
def test_a_check_takes_its_difficulty(table, typed, number):
    assert f"against {number}." in done(table.one.command("/check", move="athletics", with_=typed)).text


def test_a_spell_costs_its_mana(table):
    done(table.gm.command("/hp", lose="6", target="Grom"))
    assert "has no spell" in private(table.one.command("/cast", move="frostburn"))
    done(table.two.command("/cast", move="healing hand", target="Grom"))
    event = table.last_event()
    assert (event["kind"], event["request"]["spell"]) == ("wrm.cast", "healing_hand")
    # A spell of the first circle costs 1, if it works.
    assert f"Mana {11 if event['outcome']['success'] else 12}/12" in private(table.two.command("/sheet"))


def test_any_other_move_asks_for_what_it_needs(table):
    assert "needs the option 'with'" in private(table.one.command("/do", move="buy"))
    [rope] = table.one.complete("/do", "with", "rope", move="buy").values()
    done(table.one.command("/do", move="buy", with_=rope))
    assert "Rope" in private(table.one.command("/sheet"))
    assert "It takes nothing more" in private(table.one.command("/do", move="sleep", with_="soundly"))
    closed = [shown for shown in table.one.complete("/do", "move", "talent") if "✗" in shown]
    assert (len(closed), "GM" in private(table.one.command("/do", move="gain a talent"))) == (1, True)


def test_a_suggestion_still_serves_when_it_is_sent_as_it_was_shown(table):
    [grom] = table.gm.complete("/hp", "target", "gro")
    [both] = table.gm.complete("/hp", "target", f"{grom}, ").values()
    done(table.gm.command("/hp", lose="1", target=grom))
    done(table.gm.command("/hp", lose="1", target=both))
    assert (health(table, "Grom"), health(table, "Mira")) == (12 - 2, 4 - 1)


def test_all_of_what_is_lost_is_lost(table):
    done(table.one.command("/hp", lose="2d1+3", reason="a pit"))
    assert health(table, "Grom") == 12 - 5
    assert "Only the GM" in private(table.one.command("/hp", gain="1"))
    for slip in ({"lose": "-2"}, {"lose": "1", "gain": "1"}, {"lose": "1)+(9"}, {"lose": "0"}, {}):
        private(table.gm.command("/hp", target="Grom", **slip))
    done(table.gm.command("/hp", gain="2", target="Grom"))
    assert health(table, "Grom") == 12 - 5 + 2
    [mana] = table.two.complete("/hp", "pool", "ma").values()
    assert "Mana 9/12" in done(table.two.command("/hp", lose="3", pool=mana)).text


def test_conditions_go_on_and_come_off(table):
    assert "Prone (2 rounds)" in done(table.gm.command("/condition", add="Prone", rounds=2, target="Grom")).text
    assert table.gm.complete("/condition", "remove", target="Grom") == {"Prone": "Prone"}
    done(table.gm.command("/condition", remove="prone", target="Grom"))
    assert "Prone" not in private(table.one.command("/sheet"))


def test_things_are_found_handed_over_and_looted(table):
    done(table.gm.command("/give", to="Grom", item="Silver locket", count=2))
    assert "Silver locket" in table.one.complete("/give", "item", "locket")
    done(table.one.command("/give", to="Mira", item="locket"))
    assert "Silver locket" in private(table.two.command("/sheet"))
    assert private(table.one.command("/give", from_="Mira", everything=True))
    for wound in ("1", "99"):  # it is the latest bandit that is meant
        done(table.gm.command("/fight begin", foes="bandit"))
        done(table.gm.command("/hp", lose=wound, target="bandit"))
        done(table.gm.command("/fight end"))
    done(table.two.command("/give", from_="Bandit", everything=True))
    assert "Crossbow" in private(table.two.command("/sheet"))


def test_odds_are_private_and_roll_nothing(table):
    before = table.api().get("/campaign")["events"]
    # Mira's Warrior 1 and a die of 4 or more reach 5.
    assert "Success: **50%**" in private(table.two.command("/odds", move="warrior", with_="5"))
    assert "Hit: " in private(table.one.command("/odds", target="npc:bandit"))
    assert "no odds" in private(table.one.command("/odds", move="buy", with_="rope"))
    assert table.api().get("/campaign")["events"] == before + 1  # the new link


def test_tables_and_rules_come_from_the_ruleset(table):
    [road] = table.one.complete("/table", "name", "road").values()
    rolled = done(table.one.command("/table", name=road))
    assert table.last_event()["outcome"]["text"] in as_shown(rolled.text)
    told = as_shown(done(table.one.command("/rule", name="wrm.weapon.axe", share=True)).text)
    assert ("damage 1d6" in told, "Michael Wolf" in told) == (True, True)
    assert "Did you mean" in private(table.one.command("/rule", name="explodng dice"))


def test_undo_goes_back_one_result_at_a_time(table):
    for amount in ("1", "2", "4"):
        done(table.gm.command("/hp", lose=amount, target="Grom"))
    done(table.one.command("/roll", dice="1d6"))
    assert "Only a GM" in private(table.one.command("/undo"))
    done(table.gm.command("/undo"))
    assert health(table, "Grom") == 12 - 3
    [first] = table.gm.complete("/undo", "what", "now 11").values()
    assert "Undo it first" in private(table.gm.command("/undo", what=first))
    done(table.gm.command("/undo"))
    assert health(table, "Grom") == 12 - 1


def test_a_bare_number_is_never_taken_for_what_it_may_not_mean(discord):
    table = Table(discord, "srd5").seat("swordhand", "pathfinder")
    assert "difficulty=" in private(table.one.command("/check", move="athletics", with_="+2"))
    assert "cover=" in private(table.gm.command("/attack", target="Mira", character="Grom", with_="2"))
    assert "DC 12" in done(table.gm.command("/check", move="athletics", character="Grom", with_="12, advantage")).text
    assert table.last_event()["request"]["advantage"] is True


def test_a_loss_never_heals_and_a_gain_never_harms(table):
    for slip in ({"lose": "1d4-2"}, {"gain": "1d4-2"}, {"lose": "4dF"}):
        assert "less than 0" in private(table.gm.command("/hp", target="Grom", **slip))
    done(table.gm.command("/hp", lose="3d1-1", target="Grom"))
    assert health(table, "Grom") == 12 - 2


def test_a_condition_that_applies_no_rule_says_so(discord):
    table = Table(discord, "srd5").seat("swordhand", "pathfinder")
    assert "only a reminder" in done(table.gm.command("/condition", add="poisond", target="Grom")).text
    assert "only a reminder" not in done(table.gm.command("/condition", add="poisoned", target="Grom")).text
    assert "one condition at a time" in private(table.gm.command("/condition", add="prone, blinded", target="Grom"))
