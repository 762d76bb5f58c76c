import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect
from sqlmodel import SQLModel

from app.store.database import Database
from app.store.schema import UnusableDatabase, alembic_config, revisions


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        yield database


def test_the_migrations_and_the_models_agree(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
        scripts = ScriptDirectory.from_config(alembic_config(connection))
        assert [script.revision for script in scripts.walk_revisions()] == revisions()[::-1]


def layout(connection):
    """Without the order of columns, which follows their history."""
    found, parts = inspect(connection), set()
    for kind in ("columns", "pk_constraint", "foreign_keys", "unique_constraints", "check_constraints", "indexes"):
        for table, held in getattr(found, f"get_multi_{kind}")().items():
            parts |= {(table, kind, repr(one)) for one in (held if isinstance(held, list) else [held])}
    return parts, connection.exec_driver_sql("SELECT * FROM alembic_version").all()


def test_a_new_database_is_what_every_migration_in_turn_would_make(database):
    with database.engine.begin() as connection:
        created = layout(connection)
        SQLModel.metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        command.upgrade(alembic_config(connection), "head")
        assert layout(connection) == created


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
