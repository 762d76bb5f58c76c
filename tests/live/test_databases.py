"""Databases as they are really run: pooled, locked, strict, read-only and full."""

import os
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy

from app.api import context
from app.settings import Settings
from app.store.database import Database
from tests.clients import Member, body_of, refusal
from tests.conftest import ON_POSTGRES, POSTGRES, app_client
from tests.servers import free_port, until

pytestmark = pytest.mark.slow
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.defpath}:{os.environ['PATH']}:/usr/sbin")
ROLL = {"notation": "1d6", "commit": True}
on_postgres = pytest.mark.parametrize("database_url", ON_POSTGRES, indirect=True)
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@contextmanager
def connected(database_url):
    with sqlalchemy.create_engine(database_url, poolclass=sqlalchemy.NullPool).begin() as connection:
        yield connection


def set_default(database_url, setting):
    """For new connections, and there are no others."""
    name = sqlalchemy.make_url(database_url).database
    with connected(Settings(database_url=POSTGRES).database_url) as connection:
        connection.exec_driver_sql(f"ALTER DATABASE {name} SET {setting}")
    with connected(Settings(database_url=POSTGRES).database_url) as connection:
        connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")


@contextmanager
def pooled(database_url):
    """The URL of a PgBouncer in transaction mode, with fewer connections than a worker has writers."""
    url, port = sqlalchemy.make_url(database_url), free_port()
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(
            f"[databases]\n* = host={url.host} port={url.port} user={url.username} password={url.password}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1\n"
        )
        as_user = ["--user", "nobody"] * (os.geteuid() == 0)  # it refuses to run as root
        with subprocess.Popen([PGBOUNCER, "--quiet", *as_user, config]) as process:
            try:
                until(lambda: process.poll() is not None or _is_open(port))
                yield url.set(port=port).render_as_string(hide_password=False)
            finally:
                process.terminate()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def assert_120_commits_at_once_all_count(database_url):
    """Through two workers, so that they meet at the campaigns' locks."""
    with app_client(database_url) as one, app_client(database_url) as other, ThreadPoolExecutor(40) as pool:
        gms = [Member.founding(one) for _ in range(6)]
        gms += [Member(other, gm.token, gm.id) for gm in gms]
        responses = pool.map(lambda gm: gm.send("POST", "/roll", ROLL), gms * 10)
        assert [response.status_code for response in responses] == [200] * 120
        assert [len(gm.events()) for gm in gms] == [1 + 20] * 12


@on_postgres
@pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
def test_behind_pgbouncer(database_url):
    with pooled(database_url) as url:
        assert_120_commits_at_once_all_count(url)


@on_postgres
@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_under_any_default_isolation(database_url, level):
    set_default(database_url, f"default_transaction_isolation = '{level}'")
    assert_120_commits_at_once_all_count(database_url)


@on_postgres
def test_a_campaign_whose_row_is_held_times_out_alone(database_url, monkeypatch):
    monkeypatch.setattr(context, "WAIT_SECONDS", 3)
    with app_client(database_url) as client, ThreadPoolExecutor(20) as pool:
        held, free = Member.founding(client), Member.founding(client)
        with connected(database_url) as admin:
            admin.exec_driver_sql("SELECT * FROM campaigns WHERE id = %s FOR UPDATE", (held.get("/campaign")["id"],))
            queued = [pool.submit(held.send, "POST", "/roll", ROLL) for _ in range(20)]
            until(lambda: admin.exec_driver_sql("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar())
            free.post("/roll", ROLL)
            assert not any(one.done() for one in queued)
            for one in queued:
                refusal(one.result(), 503, "database_unavailable")
        assert (len(held.events()), held.post("/roll", ROLL)["event"]) == (1, held.last_event()["id"])


@on_postgres
@pytest.mark.parametrize(("query", "timeout"), [("", "3"), ("?connect_timeout=30", "30")])
def test_the_urls_own_timeout_is_honoured(database_url, query, timeout):
    database = Database(database_url + query)
    with database.engine.connect() as connection:
        assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == timeout
    database.close()


def assert_unwritable(gm, cause):
    too_much = {"name": "Grom", "game": "modos", "sheet": {}, "notes": "迷" * 4_000}
    for response in (gm.send("POST", "/characters", too_much), gm.client.get("/readyz")):
        assert cause in refusal(response, 503, "database_unavailable")["detail"]
    assert gm.get("/characters")["items"] == []


@on_postgres
def test_a_read_only_postgresql_is_read_until_the_failover_is_done(database_url):
    with app_client(database_url) as client:
        gm = Member.founding(client)
        set_default(database_url, "default_transaction_read_only = on")
        assert_unwritable(gm, "read-only")
    with app_client(database_url) as client:  # a worker can start meanwhile
        gm.client = client
        assert_unwritable(gm, "read-only")
        set_default(database_url, "default_transaction_read_only = off")
        assert gm.character()
        body_of(client.get("/readyz"))


@on_sqlite
@pytest.mark.parametrize(("pragma", "cause"), [("query_only = ON", "read-only"), ("max_page_count = 1", "full")])
def test_a_sqlite_file_that_takes_no_more(database_url, pragma, cause):
    def limit(connection, record):
        connection.execute(f"PRAGMA {pragma}")

    with app_client(database_url) as client:
        gm, engine = Member.founding(client), client.app.state.services.database.engine
        sqlalchemy.event.listen(engine, "connect", limit)
        engine.dispose()
        assert_unwritable(gm, cause)
        sqlalchemy.event.remove(engine, "connect", limit)
        engine.dispose()
        assert gm.character()
        body_of(client.get("/readyz"))


@on_sqlite
def test_sqlite_syncs_fully_on_macos_too(database_url):
    database = Database(database_url)
    with database.engine.connect() as connection:
        assert [connection.exec_driver_sql(f"PRAGMA {one}").scalar() for one in ("synchronous", "fullfsync")] == [2, 1]
    database.close()
