"""Transactions on SQLite or PostgreSQL."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import pydantic_core
import sqlalchemy
from sqlalchemy import Engine, event, exc
from sqlmodel import Session

from app.common.errors import Unavailable
from app.store.ids import new_id
from app.store.schema import UnusableDatabase, refuse_if_newer, upgrade
from app.store.tables import CampaignRow

_log = logging.getLogger("referee")
WAIT_SECONDS = 10
_PROBE_BYTES = 32 * 1024
_AS_A_SAVEPOINT: dict[str, Any] = {"expire_on_commit": False, "join_transaction_mode": "create_savepoint"}
_READ_ONLY = "25006"
_TROUBLES = {
    **dict.fromkeys((_READ_ONLY, "SQLITE_READONLY"), "is read-only"),
    **dict.fromkeys(("53100", "SQLITE_FULL"), "is full"),
    **dict.fromkeys(("55P03", "SQLITE_BUSY"), "is locked by another writer"),
}
_JSON: dict[str, Any] = {
    "json_serializer": lambda value: pydantic_core.to_json(value, inf_nan_mode="null").decode(),
    "json_deserializer": pydantic_core.from_json,
    "hide_parameters": True,  # or an error would log them
}


class Database:
    def __init__(self, url: str) -> None:
        self.url = sqlalchemy.make_url(url)
        self.file = Path(self.url.database or "") if url.startswith("sqlite") else None
        self.engine = _sqlite(url) if self.file else _postgres(url)
        self._writer = threading.Lock()
        self._migrated = False
        self._group = threading.local()

    def migrate(self) -> None:
        """Bring the schema up to date. Of several processes that do so at once, one does the work."""
        with self._reachable():
            if self.file:
                self._prepare_file(self.file)
            with self.engine.begin() as connection:
                lock = "BEGIN IMMEDIATE" if self.file else "SELECT pg_advisory_xact_lock(hashtext('referee.schema'))"
                connection.exec_driver_sql(lock)
                upgrade(connection)
        self._migrated = True

    @contextmanager
    def transaction(self, *, write: bool = False, wait: float = WAIT_SECONDS) -> Iterator[Session]:
        """A reader sees one moment. A writer must still lock its campaign for PostgreSQL, and waits so long for it."""
        if write and (shared := getattr(self._group, "connection", None)):
            with self._reachable(), Session(shared, **_AS_A_SAVEPOINT) as session, session.begin():
                self._require_open(shared)
                yield session
            return
        self._require_migrated()
        turn = self._turn_to_write() if write and self.file else nullcontext()
        with self._reachable(), turn, Session(self.engine, expire_on_commit=False) as session, session.begin():
            if self.file:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            elif write:  # LOCAL, since behind PgBouncer the next transaction has another connection
                session.connection().exec_driver_sql(f"SET LOCAL lock_timeout = {max(1, int(wait * 1000))}")
            else:
                session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
            yield session

    @contextmanager
    def group(self) -> Iterator[None]:
        """This thread's writes inside it share one commit, and so one sync. Each still succeeds or fails by itself."""
        with self.transaction(write=True) as session:
            self._group.connection = session.connection()
            try:
                yield
                self._require_open(self._group.connection)
            finally:
                self._group.connection = None

    def _require_open(self, shared: sqlalchemy.Connection) -> None:
        """When the disk fills, SQLite may roll back the whole group, and a later savepoint would commit by itself."""
        if not getattr(shared.connection.driver_connection, "in_transaction", False):
            raise Unavailable("The database gave up a write. Try again; stateless calls still work.")

    def ping(self) -> None:
        """A real write, since a database that is full or read-only still answers a read."""
        with self.transaction(write=True) as session:
            session.add(probe := CampaignRow(id=new_id("probe"), name=" " * (_PROBE_BYTES if self.file else 0)))
            session.flush()
            session.delete(probe)

    def _require_migrated(self) -> None:
        if not self._migrated:  # the database was down at start
            try:
                self.migrate()
            except UnusableDatabase as error:
                raise Unavailable(str(error)) from None

    def close(self) -> None:
        self.engine.dispose()

    def _prepare_file(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with self.engine.connect() as connection:
                refuse_if_newer(connection)  # before anything is written, even the journal mode
                _use_wal(connection)
        except (OSError, exc.DatabaseError) as error:
            raise UnusableDatabase(f"Cannot use the database {file}: {getattr(error, 'orig', error)}.") from None

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite's own wait for its write lock polls, and is unfair. Within a process, writers queue here."""
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise exc.TimeoutError("another write has held it too long")
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _reachable(self) -> Iterator[None]:
        try:
            yield
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, exc.InternalError) as error:
            cause = getattr(error, "orig", error)
            state = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
            if isinstance(error, exc.InternalError) and state != _READ_ONLY:
                raise
            if state == _READ_ONLY:
                self.engine.dispose()  # after a failover, a new connection may reach the new primary
            _log.warning("The database is unavailable: %s", " ".join(str(cause).split()))
            trouble = next((text for code, text in _TROUBLES.items() if state.startswith(code)), "cannot be reached")
            raise Unavailable(f"The database {trouble}. Try again; stateless calls still work.") from None


def _use_wal(connection: sqlalchemy.Connection) -> None:
    """SQLite does not wait for this lock, so workers that start together must."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
            return
        except exc.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _sqlite(url: str) -> Engine:
    # Last in, first out: the connection that wrote last is the only one whose page cache still holds.
    engine = sqlalchemy.create_engine(
        url, connect_args={"timeout": WAIT_SECONDS}, pool_size=8, pool_use_lifo=True, **_JSON
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, record: object) -> None:
        connection.isolation_level = None  # we begin transactions ourselves
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")  # an acknowledged commit survives a power cut
        connection.execute("PRAGMA fullfsync = ON")  # on macOS too

    return engine


def _postgres(url: str) -> Engine:
    timeouts = {"connect_timeout": 3, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
    unless_given = {name: value for name, value in timeouts.items() if name not in sqlalchemy.make_url(url).query}
    try:
        return sqlalchemy.create_engine(
            url,
            connect_args=unless_given | {"prepare_threshold": None},  # PgBouncer would not keep prepared statements
            isolation_level="READ COMMITTED",  # a write must see what was committed while it waited for its lock
            pool_size=16,
            max_overflow=0,
            pool_pre_ping=True,
            **_JSON,
        )
    except ImportError:
        raise UnusableDatabase("PostgreSQL needs its driver: pip install 'psycopg[binary]'.") from None
