"""The stand-in for Discord works with the real library, and each of its guards can fail."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager

import aiohttp
import hikari
import httpx
import pytest
from hikari.impl import special_endpoints as builders

from tests.discord.standin import StandIn, limits, spec
from tests.discord.standin.wire import FILE_SIZE
from tests.servers import until

pytestmark = pytest.mark.discord
Kind, Response = hikari.OptionType, hikari.ResponseType
PRIVATE = hikari.MessageFlag.EPHEMERAL


def option(kind, name, **more):
    return hikari.CommandOption(type=kind, name=name, description="About", **more)


def slash(name, *options):
    return builders.SlashCommandBuilder(name, "About", options=list(options))


BEGIN = [
    option(Kind.STRING, "foes", is_required=True, autocomplete=True, max_length=10),
    option(Kind.INTEGER, "count", min_value=1, max_value=9),
    option(Kind.STRING, "in"),
    option(Kind.USER, "leader"),
    option(Kind.ATTACHMENT, "map"),
]
COMMANDS = [
    slash("go"),
    slash("fight", option(Kind.SUB_COMMAND, "begin", options=BEGIN)),
]


class Bot:
    """A hikari bot in a thread. It answers with whatever coroutine the test last gave to `does`."""

    def __init__(self, discord):
        self.discord, self.seen, self.errors, self.busy = discord, [], [], 0
        self.hikari = hikari.GatewayBot(
            discord.token, rest_url=discord.rest_url, intents=hikari.Intents.NONE, banner=None, logs=None
        )
        self.hikari.subscribe(hikari.InteractionCreateEvent, self.on_interaction)
        self.rest, self.loop = self.hikari.rest, asyncio.new_event_loop()

    def does(self, handler):
        self.handler = handler

    def says(self, *content, **more):
        self.does(lambda it: it.create_initial_response(Response.MESSAGE_CREATE, *content, **more))

    async def on_interaction(self, event):
        self.seen.append(event.interaction)
        self.busy += 1
        try:
            await self.handler(event.interaction)
        except Exception as error:
            self.errors.append(error)
        finally:
            self.busy -= 1

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def settle(self):
        until(lambda: not self.busy, 30)

    def register(self):
        self.run(self.rest.set_application_commands(int(self.discord.application_id), COMMANDS))


@contextmanager
def running(discord):
    bot = Bot(discord)
    thread = threading.Thread(target=bot.loop.run_forever, daemon=True)
    thread.start()
    try:
        bot.run(bot.hikari.start(check_for_updates=False))
        yield bot
    finally:
        bot.run(bot.hikari.close())
        bot.run(bot.loop.shutdown_default_executor())
        bot.loop.call_soon_threadsafe(bot.loop.stop)
        thread.join()
        bot.loop.close()


@pytest.fixture(scope="module")
def shared_bot():
    with StandIn() as discord, running(discord) as bot:
        bot.register()
        discord.wait_for_bot()
        yield bot


@pytest.fixture
def bot(shared_bot):
    """A test takes away the violations and errors that it expects. Any that are left fail it."""
    yield shared_bot
    shared_bot.settle()
    discord = shared_bot.discord
    left = discord.violations + shared_bot.errors
    discord.violations, shared_bot.errors, discord.first_reply_within, discord.patience = [], [], 3.0, 30.0
    discord.file_limit = FILE_SIZE
    assert not left


@pytest.fixture
def discord(bot):
    return bot.discord


@pytest.fixture
def channel(discord):
    return discord.channel()


@pytest.fixture
def gm(channel):
    return channel.user("GM", manager=True)


@pytest.fixture(scope="module")
def http(shared_bot):
    headers = {"Authorization": f"Bot {shared_bot.discord.token}"}
    with httpx.Client(base_url=shared_bot.discord.rest_url, headers=headers, trust_env=False, verify=False) as client:
        yield client


def controls():
    buttons = builders.MessageActionRowBuilder()
    buttons.add_interactive_button(hikari.ButtonStyle.PRIMARY, "undo", label="Undo")
    buttons.add_interactive_button(hikari.ButtonStyle.PRIMARY, "redo", label="Redo", is_disabled=True)
    return [buttons]


# With the real library


def test_a_command_carries_its_options_and_its_caller(bot, channel, gm):
    @bot.does
    async def _(it):
        [file] = it.resolved.attachments.values()
        copy = hikari.Bytes(await file.read() * 2, "two maps.txt")
        await it.create_initial_response(Response.MESSAGE_CREATE, "Begun", attachment=copy)

    player = channel.user("Player one")
    reply = gm.command("/fight begin", foes="bandit", count=2, in_="cave", leader=player, map=("map.yaml", b"ab"))
    assert (reply.text, reply.files) == ("Begun", {"two maps.txt": b"abab"})
    assert (reply.deferred, reply.ephemeral, channel.messages) == (False, False, [reply.message])
    it = bot.seen[-1]
    assert [one.value for one in it.options[0].options][:4] == ["bandit", 2, "cave", int(player.id)]
    assert (str(it.id), str(it.user.id), str(it.channel_id)) == (reply.id, gm.id, channel.id)
    assert it.member.permissions & hikari.Permissions.MANAGE_GUILD
    assert not it.resolved.members[int(player.id)].permissions & hikari.Permissions.MANAGE_GUILD


def test_a_direct_message_has_the_same_person_and_no_member(bot, discord, gm):
    bot.says("Hello")
    there = discord.channel(guild=False).user(gm)
    there.command("/go")
    assert (bot.seen[-1].guild_id, bot.seen[-1].member, str(bot.seen[-1].user.id)) == (None, None, gm.id)


def test_a_thread_names_its_channel_and_keeps_its_own_messages(bot, discord, channel, gm):
    bot.says("Aside")
    thread = channel.thread()
    reply = thread.user(gm).command("/go")
    seen = bot.seen[-1].channel
    assert (str(seen.id), str(seen.parent_id), seen.type) == (
        thread.id,
        channel.id,
        hikari.ChannelType.GUILD_PUBLIC_THREAD,
    )
    assert not seen.thread_metadata.is_archived
    bot.run(bot.rest.create_message(thread.id, "More"))
    assert ([one.text for one in thread.messages], channel.messages) == ([reply.text, "More"], [])
    for threadless in (thread, discord.channel(guild=False)):
        with pytest.raises(AssertionError, match="has threads"):
            threadless.thread()


def test_the_library_reads_who_it_is_and_what_it_registered(bot, discord):
    application = bot.run(bot.rest.fetch_application())
    assert str(application.id) == str(bot.run(bot.rest.fetch_my_user()).id) == discord.application_id
    assert str(hikari.applications.get_token_id(discord.token)) == discord.application_id
    names = [one.name for one in bot.run(bot.rest.fetch_application_commands(application))]
    assert names == [one["name"] for one in discord.commands] == ["go", "fight"]


@pytest.mark.parametrize(
    ("line", "options", "why"),
    [
        ("/stop", {}, "no command"),
        ("/fight end", {}, "no command"),
        ("/fight", {}, "needs one of"),
        ("/go", {"far": True}, "no option"),
        ("/fight begin", {}, "requires"),
        ("/fight begin", {"foes": 1}, "takes str"),
        ("/fight begin", {"foes": "x" * 11}, "1 to 10 characters"),
        ("/fight begin", {"foes": "x", "count": True}, "takes int"),
        ("/fight begin", {"foes": "x", "count": 0}, "1 to 9"),
        ("/fight begin", {"foes": "x", "count": 10}, "1 to 9"),
        ("/fight begin", {"foes": "x", "leader": "GM"}, "a User"),
        ("/fight begin", {"foes": "x", "map": b"x"}, "name, bytes"),
    ],
)
def test_what_the_client_would_not_send_is_refused(channel, line, options, why):
    with pytest.raises(AssertionError, match=why):
        channel.user("Player one").command(line, **options)


def test_autocomplete(bot, gm):
    bot.does(lambda it: it.create_response([builders.AutocompleteChoiceBuilder(n.title(), n) for n in ("bat", "ape")]))
    assert list(gm.complete("/fight begin", "foes", "ba", count=2).items()) == [("Bat", "bat"), ("Ape", "ape")]
    assert [(one.value, one.is_focused) for one in bot.seen[-1].options[0].options] == [(2, False), ("ba", True)]
    with pytest.raises(AssertionError, match="no autocomplete"):
        gm.complete("/fight begin", "count", "1")


def test_buttons_update_their_message(bot, channel, gm):
    bot.says("Yours", components=controls(), flags=PRIVATE)
    first = gm.command("/go")
    assert (first.buttons, channel.messages) == (["Undo", "Redo"], [])
    bot.does(lambda it: it.create_initial_response(Response.MESSAGE_UPDATE, it.custom_id))
    assert gm.press(first, "Undo").message is first.message
    assert (first.content, first.edits) == ("undo", 1)
    for why, attempt in {
        "disabled": lambda: gm.press(first, "Redo"),
        "no button": lambda: gm.press(first, "Flee"),
        "somebody else": lambda: channel.user("Player one").press(first, "Undo"),
    }.items():
        with pytest.raises(AssertionError, match=why):
            attempt()


def test_a_deferred_press_may_update_its_message(bot, gm):
    bot.says("Fight", components=controls())
    first = gm.command("/go")

    @bot.does
    async def _(it):
        await it.create_initial_response(Response.DEFERRED_MESSAGE_UPDATE)
        await it.edit_initial_response(it.custom_id, components=[])
        await it.execute("Also")

    reply = gm.press(first, "Undo")
    bot.settle()
    assert (reply.message, reply.deferred, first.buttons) == (first.message, True, [])
    assert [one.content for one in reply.messages] == ["undo", "Also"]


@pytest.mark.parametrize(("delete", "ephemeral"), [(False, False), (True, True)])
def test_a_follow_up_is_private_after_a_public_deferral_only_if_that_was_deleted(bot, channel, gm, delete, ephemeral):
    @bot.does
    async def _(it):
        await it.create_initial_response(Response.DEFERRED_MESSAGE_CREATE)
        if delete:
            await it.delete_initial_response()
        await it.execute("Secret", flags=PRIVATE)

    reply = gm.command("/go")
    assert (reply.content, reply.deferred, reply.ephemeral) == ("Secret", True, ephemeral)
    assert channel.messages == ([] if ephemeral else [reply.message])


def test_follow_ups_are_fetched_edited_and_deleted(bot, gm):
    @bot.does
    async def _(it):
        await it.create_initial_response(Response.MESSAGE_CREATE, "One")
        two, three = await it.execute("Two"), await it.execute("Three")
        await it.edit_message(two, (await it.fetch_initial_response()).content + (await it.fetch_message(two)).content)
        await it.delete_message(three)

    reply = gm.command("/go")
    bot.settle()
    assert [one.content for one in reply.messages] == ["One", "OneTwo"]


def test_an_interaction_can_be_delivered_again(bot, discord, channel, gm):
    bot.says("Rolled")
    first = gm.command("/go")
    second = discord.redeliver(first)
    assert [str(it.id) for it in bot.seen[-2:]] == [first.id, first.id]
    assert channel.messages == [first.message, second.message]


def test_a_channel_message_is_edited_until_a_moderator_deletes_it(bot, discord, channel):
    sent = bot.run(bot.rest.create_message(channel.id, "One", attachment=hikari.Bytes(b"a", "a.txt")))
    [message] = channel.messages
    bot.run(sent.edit("Two <@5>", user_mentions=True))
    assert (message.mentions, message.pings, message.edits, message.files) == ({"5"}, set(), 1, {"a.txt": b"a"})
    bot.run(sent.edit(attachment=hikari.Bytes(b"b", "b.txt")))
    assert (message.content, message.files) == ("Two <@5>", {"b.txt": b"b"})
    discord.delete(message)
    with pytest.raises(hikari.NotFoundError) as caught:
        bot.run(sent.edit("Three"))
    assert (caught.value.code, channel.messages) == (10008, [])


def test_the_library_waits_out_a_rate_limit(bot, discord, channel, gm):
    bot.says("Patient")
    for path, action in {
        "/callback$": lambda: gm.command("/go"),
        "^/channels/": lambda: bot.run(bot.rest.create_message(channel.id, "Patient")),
    }.items():
        served, began = discord.rate_limited, time.monotonic()
        discord.rate_limit("POST", path, retry_after=0.2)
        assert action().content == "Patient"
        assert time.monotonic() - began > 0.18
        assert (discord.rate_limited, discord.requests[-1]) == (served + 1, discord.requests[-2])


def test_a_refusal_is_served_once(bot, discord, channel):
    discord.refuse("POST", f"/channels/{channel.id}/")
    with pytest.raises(hikari.ForbiddenError) as caught:
        bot.run(bot.rest.create_message(channel.id, "One"))
    bot.run(bot.rest.create_message(channel.id, "Two"))
    assert (caught.value.code, [one.content for one in channel.messages]) == (50013, ["Two"])


@pytest.mark.parametrize("interrupt", [StandIn.ask_to_reconnect, StandIn.drop_connection])
def test_the_bot_resumes_and_hears_what_it_missed(bot, discord, gm, interrupt):
    bot.says("Back")
    resumes, seen = discord.resumes, len(bot.seen)
    interrupt(discord)
    assert gm.command("/go").content == "Back"
    assert (discord.identifies, discord.resumes, len(bot.seen)) == (1, resumes + 1, seen + 1)


def test_a_restarted_bot_is_awaited_until_it_has_registered_again():
    with StandIn(patience=0.05) as discord:
        with pytest.raises(AssertionError, match="did not connect"):
            discord.wait_for_bot()
        for starts in (1, 2):
            with running(discord) as bot:
                with pytest.raises(AssertionError, match="registered no commands"):
                    discord.wait_for_bot()
                bot.register()
                discord.wait_for_bot()
                assert discord.identifies == starts


# The guards


def breach(discord, bot, code):
    bot.settle()
    assert bot.errors.pop().code == code
    return discord.violations.pop()


def test_a_late_reply(bot, discord, gm):
    @bot.does
    async def _(it):
        await asyncio.sleep(0.1)
        await it.create_initial_response(Response.MESSAGE_CREATE, "Sorry")

    discord.first_reply_within = 0.05
    with pytest.raises(AssertionError, match="/go was not answered"):
        gm.command("/go")
    assert "late" in breach(discord, bot, 10062)


def test_a_deferral_is_no_answer(bot, discord, gm):
    bot.does(lambda it: it.create_initial_response(Response.DEFERRED_MESSAGE_CREATE))
    discord.patience = 0.1
    with pytest.raises(AssertionError, match=r"not answered within 0\.1 s"):
        gm.command("/go")
    until(lambda: gm.channel.messages, 30)


@pytest.mark.parametrize(
    ("mistake", "code", "why"),
    [
        (lambda it: it.create_initial_response(Response.MESSAGE_CREATE, "x" * 2001), 50035, "maxLength is 2000"),
        (lambda it: it.create_initial_response(Response.MESSAGE_CREATE, " "), 50006, "empty"),
        (lambda it: it.create_initial_response(Response.MESSAGE_UPDATE, "x"), 50035, "not 7"),
        (lambda it: it.create_modal_response("Foes", "foes", components=controls()), 50035, "not 9"),
        (lambda it: it.create_initial_response(Response.MESSAGE_CREATE, "x", flags=4096), 50035, "4096 is not"),
        (lambda it: it.app.rest.set_application_commands(it.application_id, [], it.guild_id), 0, "no such route"),
        (lambda it: it.execute("Early"), 10015, "no callback"),
        (lambda it: it.app.rest.fetch_channel(it.channel_id), 0, "no such route"),
    ],
)
def test_a_mistake_leaves_the_interaction_open(bot, discord, gm, mistake, code, why):
    @bot.does
    async def _(it):
        try:
            await mistake(it)
        finally:
            await it.create_initial_response(Response.MESSAGE_CREATE, "x" * 2000)

    assert len(gm.command("/go").content) == 2000
    assert why in breach(discord, bot, code)


def test_a_second_callback(bot, discord, gm):
    @bot.does
    async def _(it):
        for _ in range(2):
            await it.create_initial_response(Response.MESSAGE_CREATE, "Once")

    gm.command("/go")
    assert "already" in breach(discord, bot, 40060)


def answers_raw(bot, http, *bodies):
    """The bot sends these callbacks without its library, which would not write them."""

    @bot.does
    async def _(it):
        for body in bodies:
            await asyncio.to_thread(http.post, f"/interactions/{it.id}/{it.token}/callback", json=body)


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ([{"name": "a", "value": "a"}] * 26, "maxItems is 25"),
        ([{"name": "", "value": "a"}], "minLength is 1"),
        ([{"name": "a", "value": "a" * 101}], "maxLength is 100"),
        ([{"name": "a", "value": 1}], "not of type 'string'"),
    ],
)
def test_faulty_completions(bot, discord, http, gm, choices, why):
    answers_raw(bot, http, *({"type": 8, "data": {"choices": one}} for one in (choices, [])))
    assert gm.complete("/fight begin", "foes", "") == {}
    assert why in discord.violations.pop()


EVERYBODY = "<@1> <@!2> <@&3> @here"


@pytest.mark.parametrize(
    ("more", "in_reply", "in_channel"),
    [
        ({}, {"1", "2"}, {"1", "2", "3", "everyone"}),
        ({"allowed_mentions": {"parse": []}}, set(), set()),
        ({"allowed_mentions": {"users": ["2", "9"]}}, {"2"}, {"2"}),
        ({"allowed_mentions": {"parse": ["everyone", "roles"]}}, {"3", "everyone"}, {"3", "everyone"}),
    ],
)
def test_who_is_pinged(bot, http, channel, gm, more, in_reply, in_channel):
    answers_raw(bot, http, {"type": 4, "data": {"content": EVERYBODY, **more}})
    assert gm.command("/go").pings == in_reply
    http.post(f"/channels/{channel.id}/messages", json={"content": EVERYBODY, **more})
    assert channel.messages[1].pings == in_channel


def test_an_ephemeral_message_stays_so_and_is_not_in_the_channel(bot, discord, http, channel, gm):
    bot.says(f"<@{gm.id}> <@1>", flags=PRIVATE, user_mentions=True)
    reply = gm.command("/go")
    http.patch(f"/webhooks/{discord.application_id}/{bot.seen[-1].token}/messages/@original", json={"flags": 0})
    assert (reply.edits, reply.ephemeral, reply.pings) == (1, True, {gm.id})
    assert http.delete(f"/channels/{channel.id}/messages/{reply.message.id}").json()["code"] == 10008
    assert "no such public message" in discord.violations.pop()


@pytest.mark.parametrize("flags", [0, 4, 64, 68])
def test_a_message_keeps_its_flags_through_an_edit(bot, gm, flags):
    bot.says("One", flags=flags)
    gm.command("/go")
    assert bot.run(bot.seen[-1].edit_initial_response("Two")).flags == flags


def test_lengths_are_in_utf16_units(discord, http, channel):
    for extra, status in (("", 200), ("x", 400)):
        body = {"content": "🎲" * 1000 + extra}
        assert http.post(f"/channels/{channel.id}/messages", json=body).status_code == status
    assert "length 2001" in discord.violations.pop()


def button(number=0, **more):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": str(number), **more}


def rows(*parts):
    return {"components": [{"type": 1, "components": list(row)} for row in parts]}


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"content": "x", "embeds": [{"title": "x"}]}, "'embeds' was unexpected"),
        ({"content": "x", "nonce": "n"}, "'nonce' was unexpected"),
        ({"content": "x", "flags": 64}, "64 is not one of"),
        (rows(*([button(n)] for n in range(6))), "$.components: length 6"),
        (rows(map(button, range(6))), "components[0].components: length 6"),
        (rows([button(label="x" * 81)]), "maxLength is 80"),
        (rows([button(label="")]), "needs a label"),
        (rows([button("x" * 101)]), "maxLength is 100"),
        (rows([button(style=5)]), "5 is not one of"),
        (rows([button(emoji={"name": "🎲"})]), "'emoji' was unexpected"),
        (rows([button()], [button()]), "custom_id '0' is used 2 times"),
        (rows([{"type": 3, "custom_id": "menu"}]), "3 is not one of"),
        ({"content": "x", "allowed_mentions": {"parse": ["all"]}}, "'all' is not one of"),
        ({"content": "x", "allowed_mentions": {"parse": ["users"], "users": ["1"]}}, "both parses and lists"),
        ({"content": "x", "attachments": [{"id": "0"}]}, "neither uploaded"),
    ],
)
def test_faulty_messages(discord, http, channel, body, why):
    response = http.post(f"/channels/{channel.id}/messages", json=body)
    assert (response.status_code, response.json()["code"], channel.messages) == (400, 50035, [])
    assert why in discord.violations.pop()


def named(name="a", kind=3, **more):
    return {"type": kind, "name": name, "description": "About", **more}


def command(*options):
    return [named(kind=1, options=list(options))]


WORDY = [named(f"a{n}", description="🎲" * 50) for n in range(20)]


@pytest.mark.parametrize(
    ("commands", "why"),
    [
        ([named("Roll", 1)], "lower-case"),
        ([named("a b", 1)], "lower-case"),
        ([named(kind=1, description="x" * 101)], "maxLength is 100"),
        (command() * 2, "command name 'a' is used 2 times"),
        (command(*(named(f"a{n}") for n in range(26))), "maxItems is 25"),
        (command(named(), named()), "option name 'a' is used 2 times"),
        (command(named(), named("b", required=True)), "must come first"),
        (command(named(), named("b", 1)), "beside plain options"),
        (command(named(kind=1, options=[named(kind=1)])), "1 is not one of"),
        (command(named(kind=4, min_value=2, max_value=1)), "min_value is over"),
        (command(*(named(name, 1, options=WORDY) for name in "abcd")), "over 8000"),
        (command(named(choices=[{"name": "a", "value": "a"}])), "'choices' was unexpected"),
        *((command(named(kind=kind)), f"{kind} is not one of") for kind in (2, 7, 8, 9, 10)),
        ([named(kind=1, contexts=[0])], "'contexts' was unexpected"),
        ([named(kind=1, default_member_permissions="16")], "'default_member_permissions' was unexpected"),
    ],
)
def test_faulty_commands(discord, http, commands, why):
    assert http.put(f"/applications/{discord.application_id}/commands", json=commands).json()["code"] == 50035
    assert why in discord.violations.pop()


def test_the_file_limit_is_told_to_the_bot_and_holds_for_people(bot, discord, gm):
    bot.says("Read")
    gm.command("/go")
    discord.file_limit = 5
    gm.command("/fight begin", foes="x", map=("map.png", bytes(5)))
    assert [it.attachment_size_limit for it in bot.seen[-2:]] == [10 * 1024 * 1024, 5]
    with pytest.raises(AssertionError, match="at most 5 bytes"):
        gm.command("/fight begin", foes="x", map=("map.png", bytes(6)))


@pytest.mark.parametrize("limit", [5, FILE_SIZE + 5])
def test_a_file_too_large(discord, http, channel, limit):
    discord.file_limit = limit
    for extra, status in ((0, 200), (1, 413)):
        files = {"files[0]": ("map.png", bytes(limit + extra))}
        assert http.post(f"/channels/{channel.id}/messages", files=files).status_code == status
    assert "map.png" in discord.violations.pop()


def test_a_wrong_token_is_refused_and_a_missing_one_is_a_violation(discord, http):
    assert http.get("/users/@me", headers={"Authorization": "Bot wrong"}).status_code == 401
    assert not discord.violations
    assert http.get("/users/@me", headers={"Authorization": ""}).status_code == 401
    assert "Authorization" in discord.violations.pop()


def test_violations_fail_the_test_on_exit():
    with pytest.raises(AssertionError, match="GET /guilds/1: no such route"), StandIn() as discord:
        httpx.get(f"{discord.rest_url}/guilds/1", trust_env=False, verify=False)


def test_the_gateway_without_the_library(discord):
    async def answer_to(op, data):
        async with aiohttp.ClientSession() as client, client.ws_connect(discord.gateway_url) as socket:
            assert (await socket.receive_json())["op"] == 10
            await socket.send_json({"op": op, "d": data})
            frame = await socket.receive()
            return frame.data if frame.type == aiohttp.WSMsgType.CLOSE else json.loads(frame.data)["op"]

    assert asyncio.run(answer_to(1, None)) == 11
    assert asyncio.run(answer_to(2, {"token": "wrong", "intents": 0})) == 4004
    assert asyncio.run(answer_to(6, {"token": discord.token, "session_id": "old", "seq": 1})) == 9
    assert asyncio.run(answer_to(2, {"token": discord.token, "intents": 1 << 15})) == 4014
    assert "intents" in discord.violations.pop()


# Against Discord's OpenAPI file

needs_spec = pytest.mark.skipif(not spec.document(), reason="DISCORD_OPENAPI does not name Discord's OpenAPI file")

# (ours, the file's). The file covers every kind of account and layout, and so allows more than a bot's rows get.
STRICTER = {
    "MessageCreateRequest.content.maxLength": (2000, 4000),
    "MessageCreateRequest.components.maxItems": (5, 40),
    "IncomingWebhookInteractionRequest.components.maxItems": (5, 40),
    "IncomingWebhookUpdateRequestPartial.components.maxItems": (5, 40),
    "ApplicationCommandOptionStringChoice.value.maxLength": (100, 6000),
}


@needs_spec
def test_our_numbers_are_discords():
    schemas = spec.document()["components"]["schemas"]

    def bounds(schema):
        if "$ref" in schema:
            return bounds(schemas[schema["$ref"].rpartition("/")[2]])
        own = {word: value for word, value in schema.items() if word.startswith(("min", "max"))}
        return own | {word: value for one in schema.get("oneOf", []) for word, value in bounds(one).items()}

    pairs = {}
    for title, shape in limits.SHAPES.items():
        for name, field in shape["properties"].items():
            ours, theirs = bounds(field), bounds(schemas[title]["properties"].get(name, {}))
            pairs |= {f"{title}.{name}.{word}": (ours[word], theirs[word]) for word in ours.keys() & theirs.keys()}
    assert len(pairs) > 50
    assert {name: pair for name, pair in pairs.items() if pair[0] != pair[1]} == STRICTER


@needs_spec
def test_the_file_catches_what_our_own_limits_pass(discord, http, channel):
    body = {"content": "x", "allowed_mentions": {"users": ["007"]}}
    assert http.post(f"/channels/{channel.id}/messages", json=body).status_code == 400
    assert "OpenAPI" in discord.violations.pop()
