"""Two real workers on each database, under load, kill -9 and an outage."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count

import httpx
import pytest
import sqlalchemy

from tests.clients import BRUTE, Member, body_of, refusal
from tests.conftest import ON_POSTGRES, POSTGRES
from tests.servers import serving, until

pytestmark = pytest.mark.slow
# Warrior 9,000 always hits Defense 4,504, and has the hit points for a long fight.
GIANT = {"attributes": {"warrior": 9_000, "rogue": 0, "mage": 0}}
FULL = 9_006
CLIENTS = 32


def brawl(gm, giants, number):
    """Each ordered pair in turn, so A hits B while B hits A."""
    attacker = giants[number % 3]
    target = giants[(number % 3 + 1 + number // 3 % 2) % 3]
    return gm.commit("wrm/attack", attacker=attacker, target=target, weapon="axe")


def assert_sheets_are_the_sum_of_events(gm, giants):
    events = gm.events()
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    blows = [event for event in events if event["kind"] == "wrm.attack"]
    for giant in giants:
        taken = [event["outcome"]["damage"] for event in blows if event["actors"]["target"] == giant]
        character = gm.get(f"/characters/{giant}")
        assert (character["sheet"]["hp"], character["revision"]) == (FULL - sum(taken), 1 + len(taken))
    return {event["id"] for event in blows}


def test_a_thousand_commits_from_32_clients_all_count(database_url, tmp_path):
    with serving(tmp_path, workers=2, database_url=database_url) as server, ThreadPoolExecutor(CLIENTS) as pool:
        gm = Member.founding(server.client)
        giants = [gm.character(name, GIANT) for name in "ABC"]
        answers = list(pool.map(lambda number: brawl(gm, giants, number), range(1_000)))
        assert assert_sheets_are_the_sum_of_events(gm, giants) == {answer["event"] for answer in answers}

        def twin(_):
            return body_of(gm.send("POST", "/roll", {"notation": "9d99", "commit": True}, {"Idempotency-Key": "k"}))

        assert len({answer["event"] for answer in pool.map(twin, range(CLIENTS))}) == 1
        counted = 'referee_request_duration_seconds_count{method="POST",route="/v1/wrm/attack",status="200"} 1000.0'
        assert counted in server.client.get("/metrics").text


def test_a_ruleset_published_on_one_server_works_at_once_on_another(database_url, tmp_path):
    change = {"op": "change", "id": "wrm.check", "skill_bonus": 5}
    check = {"ruleset": "keen", "attribute": "warrior", "skill": "axes", "difficulty": 9, "dice": {"faces": [3]}}
    actor = {"attributes": {"warrior": 4, "rogue": 3, "mage": 3}, "skills": ["axes"]}
    with serving(tmp_path, database_url=database_url) as one, serving(tmp_path, database_url=database_url) as other:
        gm = Member.founding(one.client)
        gm.post("/rulesets", {"id": "keen", "version": "1.0.0", "extends": "wrm@1.0.0", "rules": [change]})
        answer = body_of(other.client.post("/v1/wrm/check", json=check | {"actor": actor}, headers=gm.headers))
        assert (answer["ruleset"], answer["outcome"]["total"]) == ("keen@1.0.0", 3 + 4 + 5)


def test_kill_9_loses_no_acknowledged_commit_and_leaves_none_half_done(database_url, tmp_path):
    acknowledged, numbers = [], count()

    def fight():
        with suppress(httpx.TransportError):
            while (number := next(numbers)) < 3_000:
                acknowledged.append(brawl(gm, giants, number)["event"])

    with serving(tmp_path, workers=2, database_url=database_url) as server, ThreadPoolExecutor(CLIENTS) as pool:
        gm = Member.founding(server.client)
        giants = [gm.character(name, GIANT) for name in "ABC"]
        fights = [pool.submit(fight) for _ in range(CLIENTS)]
        until(lambda: len(acknowledged) > 200)
        server.kill()
        for one in fights:
            one.result()
    with serving(tmp_path, database_url=database_url) as server:
        gm.client = server.client
        assert assert_sheets_are_the_sum_of_events(gm, giants) >= set(acknowledged)


@contextmanager
def outage(database_url):
    """PostgreSQL drops and refuses every connection. SQLite has no server to lose, so its file is locked."""
    url = sqlalchemy.make_url(database_url)
    if url.drivername == "sqlite":
        with closing(sqlite3.connect(url.database)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            yield
        return
    admin = url.set(database=sqlalchemy.make_url(POSTGRES).database)
    with sqlalchemy.create_engine(
        admin, isolation_level="AUTOCOMMIT", poolclass=sqlalchemy.NullPool
    ).connect() as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS false")
        connection.exec_driver_sql(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{url.database}'"
        )
        yield
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS true")


def test_with_the_database_down_stateless_calls_work_and_it_recovers_by_itself(database_url, tmp_path):
    with serving(tmp_path, workers=2, database_url=database_url) as server:
        gm = Member.founding(server.client)
        attack = {"attacker": BRUTE, "target": gm.character(), "weapon": "axe", "dice": {"faces": [5, 4]}}
        with outage(database_url):
            response = gm.send("POST", "/wrm/attack", attack | {"commit": True})
            assert (refusal(response, 503, "database_unavailable")["status"], response.headers["retry-after"]) == (
                503,
                "1",
            )
            assert gm.post("/wrm/attack", attack | {"target": BRUTE, "ruleset": "wrm"})["outcome"]["damage"] == 4
            assert server.client.get("/healthz").is_success
        assert gm.commit("wrm/attack", **attack)["sheets"]["target"]["hp"] == 8


@pytest.mark.parametrize("database_url", ON_POSTGRES, indirect=True)
def test_it_starts_while_postgresql_is_down_and_migrates_when_it_is_back(database_url, tmp_path):
    with ExitStack() as stack:
        with outage(database_url):
            server = stack.enter_context(serving(tmp_path, database_url=database_url))
            refusal(server.client.get("/readyz"), 503, "database_unavailable")
            body_of(server.client.post("/v1/roll", json={"notation": "1d6"}))
        assert Member.founding(server.client).get("/campaign")["events"] == 1


def test_servers_that_start_together_migrate_once(database_url, tmp_path):
    def start(_):
        with serving(tmp_path, database_url=database_url) as server:
            return server.client.get("/readyz").status_code, "error" in server.log.read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [(200, False)] * 4
