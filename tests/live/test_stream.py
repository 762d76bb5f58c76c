import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice

import pytest

from app.api import feed
from app.play import tokens
from app.play.following import Follower, news
from app.play.tokens import Credentials, hashed
from tests.clients import Member, refusal
from tests.heavy import imported, long_export
from tests.servers import serving

pytestmark = pytest.mark.slow


@contextmanager
def following(client, query="", **headers):
    """The stream's events, and the id that it gave before any."""
    with client.stream("GET", f"/v1/events/stream{query}", headers=headers) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        lines = response.iter_lines()
        start = next(lines).removeprefix("id: ")
        yield (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: ")), start


def test_it_resumes_with_no_gap_or_repeat_whichever_worker_took_the_write(database_url, tmp_path):
    with serving(tmp_path, workers=2, database_url=database_url) as server, ThreadPoolExecutor(8) as pool:
        gm = Member.founding(server.client)
        with following(server.client, **gm.headers) as (_, last):
            assert last == gm.last_event()["id"]
        rolls, seen = [pool.submit(gm.commit, "roll", notation="1d6") for _ in range(300)], []
        while len(seen) < 300:
            with following(server.client, **gm.headers, **{"Last-Event-ID": last}) as (events, _):
                seen += islice(events, 25)
            last = seen[-1]["id"]
        assert seen == gm.events()[1:]
        assert {event["id"] for event in seen} == {roll.result()["event"] for roll in rolls}


def test_a_ticket_carries_a_players_view_and_dies_with_their_token(database_url, tmp_path):
    with serving(tmp_path, workers=2, database_url=database_url) as server:
        gm = Member.founding(server.client)
        player = gm.invite("Player one")
        query = f"?ticket={player.post('/events/ticket')['ticket']}"
        with following(server.client, query) as (events, _):
            gm.character("Ogre", visibility="gm")
            event = next(events)
            assert (event["redacted"], event["edits"]) == (True, [])
            gm.post(f"/members/{player.id}/rotate")
            gm.commit("roll", notation="1d6")
            assert list(events) == []
        refusal(server.client.get(f"/v1/events/stream{query}"), 401, "unauthenticated")


def test_a_ticket_expires_and_cannot_be_altered_or_used_as_a_token(gm, player, monkeypatch):
    ticket = player.post("/events/ticket")["ticket"]
    refusal(Member(gm.client, ticket, None).send("GET", "/events"), 401, "unauthenticated")
    refusal(gm.client.get(f"/v1/events/stream?ticket={ticket.replace(player.id, gm.id)}"), 401, "unauthenticated")
    monkeypatch.setattr(tokens, "TICKET_SECONDS", -5)
    response = gm.client.get(f"/v1/events/stream?ticket={player.post('/events/ticket')['ticket']}")
    assert "expired" in refusal(response, 401, "unauthenticated")["detail"]


@pytest.mark.parametrize("workers", [1, 2])
def test_a_server_with_a_stream_open_stops_gracefully(tmp_path, workers):
    with serving(tmp_path, workers) as server:
        gm = Member.founding(server.client)
        with following(server.client, "?after=0", **gm.headers) as (events, _):
            assert next(events)["kind"] == "campaign.create"
            server.process.terminate()
            assert list(events) == []  # a stream that was cut off would raise
        server.process.wait(60)
        assert '"error"' not in server.log.read_text()


def test_one_read_feeds_every_stream_and_a_slow_reader_holds_one_small_piece(client, monkeypatch):
    gm = imported(client, b"".join(long_export(client, 1_000)))
    player, services, reads = gm.invite("Player one"), client.app.state.services, []
    monkeypatch.setattr(feed, "news", lambda *arguments: reads.append(arguments) or news(*arguments))

    async def first_pieces():
        streams = feed.Feed(services)
        followers = [Follower(services, Credentials(hashed(one.token)), "0") for one in (gm, player) * 50]
        with streams.following(followers[0].campaign_id):
            return await asyncio.gather(*(streams.next_piece(one, 60) for one in followers))

    pieces = asyncio.run(first_pieces())
    assert len(reads) == 1
    assert len({id(piece) for piece in pieces}) == 2
    assert all(100_000 < len(piece) < 300_000 for piece in pieces)
