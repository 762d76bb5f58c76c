"""What one campaign costs the others, and what many cost a worker. Linux only."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from benchmarks.bodies import CALLS, ORC
from benchmarks.harness import costs, cpu_ms, megabytes, referee, wrk
from benchmarks.storage import committed_attacks
from tests.clients import Member
from tests.heavy import house_rules, imported, long_export


def house_rulesets():
    with referee() as server:
        gms = [Member.founding(server.client) for _ in range(500)]
        bodies = [
            CALLS["wrm/check"] | {"ruleset": gm.post("/rulesets", house_rules(number, talents=5))["id"]}
            for number, gm in enumerate(gms)
        ]

        def ms_a_call(count):
            tokens = [gm.token for gm in gms[:count]]
            return 1_000 / wrk(f"{server.url}/v1/wrm/check", bodies[:count], connections=4, tokens=tokens).per_second

        name = "A call, from 500 campaigns with a house ruleset each, against one"
        costs(name, lambda: ms_a_call(500), lambda: ms_a_call(1), "ms", 1.5)


def neighbour():
    with referee() as server:
        gm, export = Member.founding(server.client), b"".join(long_export(server.client, 2_000))
        crowded = Member.founding(server.client)
        crowded.post("/rulesets", house_rules(1))
        for _ in range(5):
            crowded.post("/encounters", {"game": "wrm", "combatants": [{"actor": ORC, "count": 200}]})

        def move():
            crowded.post("/campaign/move", {"ruleset": "house1", "dry_run": True})
            crowded.post(f"/events/{crowded.post('/campaign/move', {'ruleset': 'house1'})['event']}/undo")

        def import_undo_and_delete():
            other = imported(server.client, export)
            other.post(f"/events/{other.get('/events?limit=4')['items'][3]['id']}/undo")
            other.delete("/campaign")

        def p99():
            return committed_attacks(server, gm, connections=1, seconds=6).p99_ms

        def p99_beside(job):
            def keep_at_it():
                while not done.is_set():
                    job()

            with ThreadPoolExecutor(1) as pool:
                done = threading.Event()
                working = pool.submit(keep_at_it)
                try:
                    return p99()
                finally:
                    done.set()
                    working.result()

        for doing, job in (
            ("moves 1,000 characters, and undoes it", move),
            ("imports, undoes and deletes", import_undo_and_delete),
        ):
            costs(f"A commit's p99 while another campaign {doing}", lambda job=job: p99_beside(job), p99, "ms", 10, 5)


def streams():
    with referee() as server:
        gm = Member.founding(server.client)
        members = [gm, *(gm.invite(f"Player {number}") for number in range(9))]

        def ms_an_event(count, events=10):
            """Each is sent to every stream before the next is made."""
            with ExitStack() as stack:
                readers = [stack.enter_context(_stream(server, members[one % 10])) for one in range(count)]
                for reader in readers:
                    _read_until(reader, b"retry: ")
                began = cpu_ms(server)
                for _ in range(events):
                    event = gm.commit("wrm/attack", **CALLS["wrm/attack"])["event"]
                    for reader in readers:
                        _read_until(reader, f"id: {event}".encode())
                return (cpu_ms(server) - began) / events

        costs(
            "CPU for an event with 500 streams, against one", lambda: ms_an_event(500), lambda: ms_an_event(1), "ms", 25
        )


def _stream(server, member):
    with socket.create_connection(("127.0.0.1", server.client.base_url.port), timeout=30) as connection:
        connection.sendall(f"GET /v1/events/stream HTTP/1.1\r\nAuthorization: Bearer {member.token}\r\n\r\n".encode())
        return connection.makefile("rb")


def _read_until(reader, start):
    assert any(line.startswith(start) for line in reader)


def imports():
    def peak(events):
        with referee() as server:
            assert imported(server.client, long_export(server.client, events)).get("/campaign")["events"] == events
            return megabytes(server, "VmHWM")

    costs("Peak memory importing 50,000 events, against 5,000", lambda: peak(50_000), lambda: peak(5_000), "MB", 1.5, 1)
