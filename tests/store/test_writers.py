"""Writes that share a commit on SQLite still succeed or fail one by one."""

import threading

import pytest
import sqlalchemy
from sqlmodel import select

from app.common.errors import Unavailable
from app.store.database import Database
from app.store.tables import CampaignRow
from app.store.writers import Writers


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/referee.db")
    database.migrate()
    yield database
    database.close()


def written_together(database, names, monkeypatch):
    """Their futures. All are waiting by the time that the writer is free."""
    monkeypatch.setattr("app.store.writers._GROUP_SECONDS", 60)
    writers, busy, free = Writers(database), threading.Event(), threading.Event()

    def write(name):
        with database.transaction(write=True) as db:
            db.add(CampaignRow(id=name, name=name))
            db.flush()
            if name == "wrong":
                raise ValueError(name)

    writers.submit(lambda: (busy.set(), free.wait()))
    busy.wait()
    futures = [writers.submit(lambda name=name: write(name)) for name in names]
    free.set()
    writers.close()
    return futures


def stored(database):
    with database.transaction() as db:
        return sorted(db.exec(select(CampaignRow.id)))


def test_one_that_fails_takes_no_other_with_it(database, monkeypatch):
    commits = []
    sqlalchemy.event.listen(database.engine, "commit", commits.append)
    futures = written_together(database, ["a", "wrong", "b"], monkeypatch)
    assert len(commits) == 1
    assert [type(one.exception()) for one in futures] == [type(None), ValueError, type(None)]
    assert stored(database) == ["a", "b"]


def test_none_is_acknowledged_if_their_commit_fails(database, monkeypatch):
    def fail(connection):
        raise sqlalchemy.exc.OperationalError("COMMIT", None, OSError("disk I/O error"))

    sqlalchemy.event.listen(database.engine, "commit", fail)
    futures = written_together(database, ["a", "b"], monkeypatch)
    sqlalchemy.event.remove(database.engine, "commit", fail)
    assert [type(one.exception()) for one in futures] == [Unavailable, Unavailable]
    assert stored(database) == []
