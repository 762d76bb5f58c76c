"""A GM and two players play a fight in every game, through one bot that knows none of them."""

import re
import stat

import pytest

from tests.discord.bots import Table, done, private, running
from tests.discord.standin import StandIn
from tests.games.defined.games import LANTERN
from tests.playing import library
from tests.servers import free_port, until

pytestmark = pytest.mark.discord
FOES = {
    "wrm-starter": "2 bandits",
    "modos-starter": "nogan",
    "quest-starter": "2 orcs",
    "cairn": "2 bandits",
    "srd5": "2 bandits",
    "generic": "2 bandits",
}
MOST_TURNS = 300


class Fight(Table):
    """They choose only among what the bot suggests, and are checked against the HTTP API."""

    def begin(self, foes):
        first, *others = self.one.complete("/character new", "ready_made").values()
        self.seat(first, others[0] if others else first)
        done(self.gm.command("/fight begin", foes=foes))
        self.referee, self.players, self.attacks = self.api(), {"Grom": self.one, "Mira": self.two}, []
        [self.id] = [one["id"] for one in self.referee.get("/encounters")["items"]]
        assert sorted(one["name"] for one in self.state()["combatants"] if one["side"] == "party") == ["Grom", "Mira"]
        return self

    def state(self):
        return self.referee.get(f"/encounters/{self.id}")

    def standing(self):
        return [one for one in self.state()["combatants"] if not one["status"]["down"]]

    def is_won(self):
        return len({one["side"] for one in self.standing()}) < 2

    def take_a_turn(self):
        state = self.state()
        acting = next(one for one in state["combatants"] if one["character"] == state["turn"])
        user = self.players.get(acting["name"], self.gm)
        until(lambda: self.is_tracked(state, acting))
        for name, other in self.players.items():
            if other is not user:
                assert private(other.command("/attack", target=acting["name"])), name
        assert self.state() == state
        if not self.is_won():
            self.attack(user, next(one for one in self.standing() if one["side"] != acting["side"]))
        until(lambda: self.is_tracked(self.state(), acting))
        passed = done(user.press(self.trackers[0], "Next turn"))
        after = self.state()
        following = next(one["name"] for one in after["combatants"] if one["character"] == after["turn"])
        assert passed.pings == ({self.players[following].id} if following in self.players else set())

    def attack(self, user, foe):
        target = next(its for shown, its in user.complete("/attack", "target").items() if shown.startswith(foe["name"]))
        moves = [its for shown, its in user.complete("/attack", "move", target=target).items() if "✗" not in shown]
        if moves:
            reply = done(user.command("/attack", target=target, move=moves[0]))
            event = self.referee.last_event()
            assert (event["by"]["name"], target in event["actors"].values()) == (user.name, True)
            assert all(f"= **{roll['total']}**" in reply.text for roll in event["rolls"])
            self.attacks.append((reply, event))

    def is_tracked(self, state, acting):
        [tracker] = self.trackers
        healths = [(one["name"], one["status"]["pools"][0]) for one in state["combatants"]]
        rows = [rf"{name}.* · {pool['name']} {pool['current']}/{pool['max']}" for name, pool in healths]
        mentioned = {self.players[acting["name"]].id} if acting["name"] in self.players else set()
        return (
            re.search(rf"round {state['round']}\b.*\n.*" + r".*\n.*".join(rows), tracker.text)
            and re.search(rf"▶ \*\*~*{acting['name']}", tracker.text)
            and set(tracker.mentions) == mentioned
        )

    def take_turns(self, until_there_is):
        for _ in range(MOST_TURNS):
            if until_there_is():
                return
            self.take_a_turn()
        raise AssertionError("the fight went on and on")


def test_every_shipped_game_is_played():
    assert {ruleset.removesuffix("-starter") for ruleset in FOES} == library().games.keys()


def test_a_fight_in_each_game_outlasts_a_lost_connection_a_rate_limit_and_a_restart(tmp_path):
    port = free_port()
    with StandIn(first_reply_within=30) as discord:
        with running(discord, tmp_path, "--port", port) as first_log:
            fights = [Fight(discord, ruleset).begin(foes) for ruleset, foes in FOES.items()]
            discord.drop_connection()
            for fight in fights:
                discord.rate_limit("PATCH", rf"/channels/{fight.channel.id}/messages/")
                discord.rate_limit("POST", "/interactions/.*/callback", retry_after=0.05)
                fight.take_a_turn()
                fight.take_turns(until_there_is=lambda fight=fight: fight.attacks)
            assert (discord.identifies, discord.resumes) == (1, 1)
            until(lambda: discord.rate_limited == 2 * len(fights))

        with running(discord, tmp_path, "--port", port) as second_log:
            for fight in fights:
                reply, event = fight.attacks[0]
                why = private(fight.two.press(reply, "Why")).replace("\\", "")
                assert event["trace"][0]["rule"] in why
                fight.take_a_turn()
                fight.take_turns(until_there_is=fight.is_won)
                done(fight.gm.command("/fight end"))
                [tracker] = fight.trackers
                assert ("ended" in tracker.text, tracker.buttons, set(tracker.mentions)) == (True, [], set())

    saved = tmp_path / "discord.json"
    tokens = [discord.token, *re.findall(r"ref_[\w-]+", saved.read_text()), *discord.interactions]
    logs = first_log.read_text() + second_log.read_text()
    assert "rate limited" in logs
    assert [token for token in tokens if token in logs] == []
    assert (stat.S_IMODE(saved.stat().st_mode), discord.token in saved.read_text()) == (0o600, False)


def test_a_game_that_the_gm_uploads_is_played_like_any_other(discord):
    fight = Fight(discord, "generic")
    hero = "  - {id: lantern.npc.watchman, kind: npc, name: Watchman, playable: true, sheet: {items: [cudgel]}}\n"
    assert "Lantern" in done(fight.gm.command("/campaign rules", file=("lantern.yaml", (LANTERN + hero).encode()))).text
    fight.begin("thug")
    fight.take_turns(until_there_is=fight.is_won)
    assert {event["kind"] for _, event in fight.attacks} == {"lantern.strike"}
