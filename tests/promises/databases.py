"""A release's database, which is recorded as SQLite's dump, put back on either kind."""

import sqlite3
from contextlib import closing

import sqlalchemy
from alembic import command
from alembic.config import Config

from app.common import packaged


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return "\n".join(database.iterdump())


def restore(script, url):
    url = sqlalchemy.make_url(url)
    is_sqlite = url.get_backend_name() == "sqlite"
    with closing(sqlite3.connect(url.database if is_sqlite else ":memory:")) as database:
        database.executescript(script)
        if not is_sqlite:
            _copy(sqlalchemy.create_engine("sqlite://", creator=lambda: database), url)


def _copy(old, url):
    """A released migration never changes, so running those of that release gives the tables that it made."""
    new = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
    with old.connect() as source, new.begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(packaged.MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, source.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one())
        target.exec_driver_sql("SET TIME ZONE 'UTC'")  # SQLite's times have no zone
        tables = sqlalchemy.MetaData()
        tables.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            if rows := source.execute(table.select()).mappings().all():
                target.execute(table.insert(), rows)
