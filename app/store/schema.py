"""Keeping the database's schema at this release's version."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect

from app.common.bundle import bundled

if TYPE_CHECKING:
    from alembic.config import Config


class UnusableDatabase(Exception):
    """Its message is one line for the operator."""


def revisions() -> list[str]:
    """Oldest first. A migration's file name starts with its revision, so that a start need not load Alembic."""
    return sorted(path.name.partition("_")[0] for path in (bundled("migrations") / "versions").glob("[0-9]*.py"))


def check_known(connection: Connection) -> str | None:
    """The database's revision, unless this release has never heard of it."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current and current not in revisions():
        raise UnusableDatabase(
            f"The database is from a newer release of Referee (schema {current}), and was left untouched. Upgrade."
        )
    return current


def upgrade(connection: Connection) -> None:
    if check_known(connection) != revisions()[-1]:
        from alembic import command

        command.upgrade(alembic_config(connection), "head")


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config
