"""Keeping the database's schema at this release's version."""

from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect

from app.common.bundle import bundled
from app.store.tables import CampaignRow

if TYPE_CHECKING:
    from alembic.config import Config

_VERSION = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


class UnusableDatabase(Exception):
    """Its message is one line for the operator."""


def revisions() -> list[str]:
    """Oldest first. A migration's file name starts with its revision, so that a start need not load Alembic."""
    return sorted(path.name.partition("_")[0] for path in (bundled("migrations") / "versions").glob("[0-9]*.py"))


def check_known(connection: Connection) -> str | None:
    """The database's revision, unless this release has never heard of it."""
    if not inspect(connection).has_table(_VERSION.name):
        return None
    current: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current and current not in revisions():
        raise UnusableDatabase(
            f"The database is from a newer release of Referee (schema {current}), and was left untouched. Upgrade."
        )
    return current


def upgrade(connection: Connection) -> None:
    current, newest = check_known(connection), revisions()[-1]
    if current is None and not inspect(connection).has_table(CampaignRow.__tablename__):
        _create(connection, newest)
    elif current != newest:
        from alembic import command

        command.upgrade(alembic_config(connection), "head")


def _create(connection: Connection, revision: str) -> None:
    """A new database goes straight to the newest schema. A test holds this equal to running every migration."""
    CampaignRow.metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection, checkfirst=True)
    connection.execute(_VERSION.insert(), {"version_num": revision})


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config
