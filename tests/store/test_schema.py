import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from app.store.database import Database
from app.store.schema import UnusableDatabase


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        yield database


def test_the_migrations_and_the_models_agree(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_database_from_a_newer_release_is_refused(database):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer release"):
        database.migrate()


def test_and_its_file_is_untouched(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    before = file.read_bytes()
    with closing(Database(f"sqlite:///{file}")) as database, pytest.raises(UnusableDatabase, match="newer release"):
        database.migrate()
    assert file.read_bytes() == before
