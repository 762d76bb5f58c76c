"""/fight, and its one message."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.discord.bots import done, private
from tests.servers import until

pytestmark = pytest.mark.discord


@pytest.fixture
def fight(table):
    """The order is Grom, Bandit 1, Bandit 2 and Mira, and it is Grom's turn."""
    done(table.gm.command("/fight begin", foes="2 bandits", name="The ford"))
    table.referee = table.api()
    [encounter] = table.referee.get("/encounters")["items"]
    table.path, table.ids = (
        f"/encounters/{encounter['id']}",
        {o["name"]: o["character"] for o in encounter["combatants"]},
    )
    order = [table.ids[name] for name in ("Grom", "Bandit 1", "Bandit 2", "Mira")]
    table.referee.patch(table.path, {"order": order, "turn": order[0]})
    until(lambda: re.search(r"▶ \*\*Grom.*\n.*Bandit 1.*\n.*Bandit 2.*\n.*Mira", table.trackers[0].text))
    return table


def turn_in(table):
    return re.search(r"▶ \*\*~*([\w ]+)", table.trackers[-1].text)[1]


def test_it_follows_what_another_client_does(fight):
    fight.referee.commit("wrm/adjust", targets=["name:Bandit 2"], amount=-4)
    until(lambda: "Bandit 2 · HP 7/11" in fight.trackers[0].text)
    assert len(fight.trackers) == 1


def test_only_a_gm_or_whoever_has_the_turn_ends_it(fight):
    assert private(fight.two.press(fight.trackers[0], "Next turn"))
    assert private(fight.two.command("/fight next"))
    assert turn_in(fight) == "Grom"
    done(fight.one.command("/fight next"))
    assert (turn_in(fight), set(fight.trackers[0].mentions)) == ("Bandit 1", set())


def test_a_press_on_a_tracker_that_is_behind_skips_nobody(fight):
    fight.discord.rate_limit("PATCH", f"/channels/{fight.channel.id}/", retry_after=3)
    fight.referee.post(f"{fight.path}/next")
    assert "moved on" in private(fight.gm.press(fight.trackers[0], "Next turn"))
    assert fight.referee.get(fight.path)["turn"] == fight.ids["Bandit 1"]


def test_fallen_foes_lose_their_turns_and_a_fallen_hero_keeps_theirs(fight):
    done(fight.gm.command("/hp", lose="99", target="Bandit 1"))
    done(fight.gm.command("/fight next"))
    assert turn_in(fight) == "Bandit 2"
    done(fight.gm.command("/hp", lose="99", target="Mira"))
    assert done(fight.gm.command("/fight next")).pings == {fight.two.id}
    assert (turn_in(fight), set(fight.trackers[0].mentions)) == ("Mira", {fight.two.id})


def test_a_gm_acts_as_the_monster_whose_turn_it_is(fight):
    done(fight.gm.command("/fight next"))
    assert done(fight.gm.command("/attack", target="grom")).text.startswith("**Bandit 1 ")


def test_one_that_was_deleted_comes_back_and_so_does_one_whose_end_is_undone(fight):
    fight.discord.delete(fight.trackers[0])
    done(fight.gm.command("/fight next"))
    assert (len(fight.trackers), turn_in(fight)) == (1, "Bandit 1")
    ended = done(fight.gm.command("/fight end", clear=True))
    assert [one["name"] for one in fight.referee.get("/characters")["items"]] == ["Grom", "Mira"]
    done(fight.gm.press(ended, "Undo"))
    assert (turn_in(fight), fight.trackers[-1].buttons) == ("Bandit 1", ["Next turn"])


def test_with_no_leave_to_post_the_fight_goes_on_and_the_gm_is_told(table):
    table.discord.refuse("POST", f"/channels/{table.channel.id}/messages")
    assert "no turn tracker" in done(table.gm.command("/fight begin", foes="wolf")).text
    assert table.trackers == []
    assert "Wolf" in private(table.one.command("/fight list"))


def test_hidden_and_unseen_combatants_are_in_the_gms_list_alone(fight):
    done(fight.gm.command("/fight add", who="wolf x2", hidden=True))
    fight.referee.post(f"{fight.path}/join", {"combatants": [{"actor": "npc:skeleton", "unseen": True}]})
    mine, theirs = (private(user.command("/fight list")) for user in (fight.gm, fight.one))
    assert ("Wolf 2 · HP 8/8" in mine, "Skeleton" in mine) == (True, True)
    for shown in (theirs, fight.trackers[0].text, *fight.one.complete("/attack", "target")):
        assert not re.search("Skeleton|Wolf . · HP", shown)
    assert "Wolf 2" in fight.trackers[0].text


def test_a_host_fits_in_one_message_that_shows_whose_turn_it_is(fight):
    done(fight.gm.command("/fight add", who="150 skeletons"))
    last = fight.referee.get(fight.path)["combatants"][-1]
    fight.referee.patch(fight.path, {"turn": last["character"]})
    until(lambda: turn_in(fight) == last["name"])
    assert re.search(r"and \d+ more$", fight.trackers[0].text)
    assert len(fight.gm.complete("/attack", "target", "skel")) == 25


@pytest.mark.parametrize(
    ("foes", "names"),
    [
        ("2 WOLVES, bandit", ["Bandit", "Wolf 1", "Wolf 2"]),
        ("2x Wolf", ["Wolf 1", "Wolf 2"]),
        ("WOLF x2,", ["Wolf 1", "Wolf 2"]),
        ("mira", ["Mira"]),
    ],
)
def test_foes_as_people_type_them(table, foes, names):
    done(table.gm.command("/fight begin", foes=foes))
    [encounter] = table.api().get("/encounters")["items"]
    assert sorted(one["name"] for one in encounter["combatants"] if one["side"] == "foes") == names


def test_a_slip_among_the_foes_begins_nothing(table):
    assert "Did you mean 'Bandit'" in private(table.gm.command("/fight begin", foes="wolf, 2 bandti"))
    assert "Only a GM" in private(table.one.command("/fight begin", foes="wolf"))
    assert table.api().get("/encounters")["items"] == []
    assert table.gm.complete("/fight begin", "foes", "wolf, 3 band") == {"wolf, 3 Bandit": "wolf, 3 Bandit"}


def test_the_odds_of_a_fight_before_it_and_in_it(fight):
    done(fight.gm.command("/hp", lose="99", target="Bandit 1, Bandit 2"))
    assert "Party: **100%**" in private(fight.gm.command("/fight odds"))
    assert "Only a GM" in private(fight.one.command("/fight odds"))
    assert "Wolf 2 falls in" in private(fight.one.command("/fight odds", foes="2 wolves"))


def test_a_channel_has_one_fight_at_a_time(table):
    with ThreadPoolExecutor() as both:
        replies = list(both.map(lambda foes: table.gm.command("/fight begin", foes=foes), ("wolf", "bandit")))
    assert sorted(one.ephemeral for one in replies) == [False, True]
    done(table.gm.command("/undo"))  # its initiative
    assert "waiting for initiative" in private(table.gm.command("/fight begin", foes="wolf"))
    done(table.gm.command("/fight begin"))
    assert "end the fight first" in private(table.gm.command("/campaign rules", ruleset="cairn"))
    assert [one["status"] for one in table.api().get("/encounters")["items"]] == ["running"]
    table.gm.command("/campaign end")
    assert table.trackers[-1].buttons == []


def test_a_stored_character_is_hidden_from_its_making_or_not_at_all(table):
    assert "not hidden" in private(table.gm.command("/character new", ready_made="skeleton", name="Butler"))
    assert "already read" in private(table.gm.command("/fight begin", foes="butler", hidden=True))
    private(table.gm.command("/character new", ready_made="skeleton", name="Lich", hidden=True))
    assert table.one.complete("/attack", "target", "lich") == {}
    done(table.gm.command("/fight begin", foes="lich", hidden=True))
    assert not re.search("Lich.*HP", table.trackers[0].text)
    assert "hidden from you" in private(table.one.command("/sheet", character="Lich"))
