"""Clients that only a real server meets."""

import json
import socket

import httpx
import pytest

from tests.clients import Member
from tests.heavy import imported, long_export
from tests.servers import serving

pytestmark = pytest.mark.slow
ROLL = json.dumps({"notation": "1d6", "dice": {"faces": [4]}})
# As Java's HttpClient and `curl --http2` send them.
OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABkAAQCAAAAAAIAAAAA"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("clients")) as server:
        yield server


@pytest.mark.parametrize("offers", [[True, True], [False, True, False, True]])
def test_an_offer_of_http_2_is_declined_and_the_body_is_read(server, offers):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False) as one_connection:
        for offer in offers:
            response = one_connection.post("/v1/roll", content=ROLL, headers=OFFER if offer else {})
            assert response.json()["outcome"]["total"] == 4


def test_a_request_may_come_a_byte_at_a_time(server):
    head = "".join(f"{name}: {value}\r\n" for name, value in (OFFER | {"Content-Length": len(ROLL)}).items())
    with socket.create_connection(("127.0.0.1", server.client.base_url.port)) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in f"POST /v1/roll HTTP/1.1\r\nHost: referee\r\n{head}\r\n{ROLL}".encode():
            connection.sendall(bytes([byte]))
        assert connection.recv(15) == b"HTTP/1.1 200 OK"


def test_an_export_ends_cleanly_though_its_token_is_rotated(server):
    gm = imported(server.client, b"".join(long_export(server.client, 5_000)))
    with server.client.stream("GET", "/v1/campaign/export", headers=gm.headers) as response:
        pieces = response.iter_bytes()
        first = next(pieces)
        new = Member(server.client, gm.post(f"/members/{gm.id}/rotate")["token"], gm.id)
        assert len(json.loads(first + b"".join(pieces))["events"]) == 5_000
    assert new.get("/campaign")["events"] == 5_001
    assert '"error"' not in server.log.read_text()
