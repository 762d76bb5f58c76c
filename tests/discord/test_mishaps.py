"""Referee is slow, down or closed; Discord is late; the operator slips."""

import asyncio
import json
import os
import pty
import signal
import subprocess
import threading
from contextlib import contextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Loopback

from app.discord.referee import Down, Referee
from tests.discord.bots import Table, bot_command, done, private, running
from tests.discord.standin import StandIn
from tests.servers import free_port, serving, until

pytestmark = pytest.mark.discord


@contextmanager
def stalled(server, seconds=3.2):
    server.process.send_signal(signal.SIGSTOP)
    (timer := threading.Timer(seconds, server.process.send_signal, [signal.SIGCONT])).start()
    yield
    timer.join()


def test_with_a_referee_of_its_own_that_is_slow_then_down_then_back(tmp_path):
    port, admin = free_port(), {"admin_token": "let-me-in"}
    where = ("--server", f"http://127.0.0.1:{port}", "--web-url", "https://referee.example")
    with StandIn() as discord, running(discord, tmp_path, *where, **admin) as log:
        assert "not answering" in log.read_text()
        with serving(tmp_path, port=port, **admin) as server:
            table = Table(discord).seat()
            assert private(table.one.command("/campaign link")).startswith("<https://referee.example/#/join/")
            done(table.gm.command("/fight begin", foes="wolf"))
            with stalled(server):
                hurt = done(table.gm.command("/hp", lose="2", target="Grom"))
            assert (hurt.deferred, "HP 10/12" in hurt.text, hurt.text.endswith("For GM")) == (True, True, True)
            until(lambda: hurt.interaction.original.deleted)
            with stalled(server):
                secret = table.gm.command("/roll", dice="1d6", secret=True)
            assert (secret.deferred, secret.ephemeral) == (True, True)
            with stalled(server):
                assert table.gm.press(hurt, "Undo").deferred
            assert hurt.text.startswith("**Undone")
            with stalled(server):
                assert table.one.complete("/attack", "target") == {}
            server.kill()

        assert private(table.one.command("/sheet")).startswith("Referee is down, so nothing was done.")
        assert private(table.gm.press(table.trackers[0], "Next turn")).startswith("Referee is down")
        with serving(tmp_path, port=port, **admin):
            done(table.gm.command("/hp", lose="5", target="Grom"))
            until(lambda: "HP 7/12" in table.trackers[0].text)
        assert "let-me-in" not in log.read_text()


def test_a_write_whose_answer_is_lost_is_sent_again_with_its_key():
    keys = []

    async def forgetful(request):
        keys.append(request.headers["Idempotency-Key"])
        if len(keys) != 2:
            request.transport.abort()
        return web.json_response({"event": "saved"})

    async def write_twice():
        (app := web.Application()).router.add_post("/v1/roll", forgetful)
        async with Loopback(app) as server, aiohttp.ClientSession() as http:
            referee = Referee(http, f"http://127.0.0.1:{server.port}")
            assert await referee.write("1", "POST", "/roll", {}) == {"event": "saved"}
            with pytest.raises(Down) as down:
                await referee.write("2", "POST", "/roll", {})
            assert down.value.was_sent

    asyncio.run(write_twice())
    assert keys == ["1", "1", "2", "2"]


def test_a_result_that_discord_takes_too_late_is_posted_all_the_same(table):
    table.discord.refuse("POST", "/interactions/.*/callback", status=404, code=10062)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table.discord, "patience", 0.1)
        with pytest.raises(AssertionError, match="not answered"):
            table.one.command("/hp", lose="3")
    until(lambda: "HP 9/12" in table.channel.messages[-1].text)


def test_a_channel_whose_campaign_was_deleted_can_be_freed(table):
    table.api().delete("/campaign")
    assert "/campaign end" in private(table.one.command("/sheet"))
    assert "free" in done(table.one.command("/campaign end")).text
    done(table.one.command("/campaign start", ruleset="cairn"))


def test_it_asks_for_its_token_once_and_prints_its_invitation(tmp_path):
    keyboard, terminal = pty.openpty()
    with StandIn() as discord:
        asked = bot_command(discord, tmp_path, "--server", f"http://127.0.0.1:{free_port()}", discord_token="")
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "start_new_session": True}
        for stdin in (terminal, subprocess.DEVNULL):
            with subprocess.Popen(**asked, stdin=stdin, **pipes) as bot:
                (patience := threading.Timer(120, bot.kill)).start()  # or a read could wait for ever
                if stdin is terminal:
                    assert bot.stdout.read(5) == "Paste"
                    os.write(keyboard, f" {discord.token}\n".encode())
                invitation = next(line for line in bot.stdout if "online" in line)
                bot.terminate()
            patience.cancel()
            assert bot.returncode == 0
            assert f"oauth2/authorize?client_id={discord.application_id}&scope=bot+applications.commands" in invitation
        assert json.loads((tmp_path / "discord.json").read_text())["bot_token"] == discord.token
    os.close(keyboard)
    os.close(terminal)


@pytest.mark.parametrize(
    ("settings", "saved", "told"),
    [
        ({"discord_token": ""}, None, "Set REFEREE_DISCORD_TOKEN"),
        ({"discord_token": "my-client-secret"}, None, "does not know that bot token"),
        ({"discord_token": "MTIz.wrong.token"}, None, "does not know that bot token"),
        ({"discord_tokem": "x"}, None, "Did you mean REFEREE_DISCORD_TOKEN?"),
        ({"discord_web_url": "referee.example"}, None, "REFEREE_DISCORD_WEB_URL"),
        ({}, '{"version": 2}', "from a newer release"),
    ],
)
def test_what_stops_it_starting_is_told_in_one_line(tmp_path, settings, saved, told):
    if saved:
        (tmp_path / "discord.json").write_text(saved)
    with StandIn() as discord:
        asked = bot_command(discord, tmp_path, "--server", f"http://127.0.0.1:{free_port()}", **settings)
        ended = subprocess.run(**asked, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
    [line] = ended.stderr.splitlines()
    assert (ended.returncode, told in line) == (1, True), line
    assert not saved or (tmp_path / "discord.json").read_text() == saved
