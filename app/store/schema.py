"""Keeping the database's schema at this release's version."""

import threading

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from app.common import packaged

_one_at_a_time = threading.Lock()  # Alembic keeps the running migration in module globals


class UnusableDatabase(Exception):
    """Its message is one line for the operator."""


def refuse_if_newer(connection: Connection) -> None:
    current = MigrationContext.configure(connection).get_current_revision()
    known = [script.revision for script in ScriptDirectory(packaged.MIGRATIONS).walk_revisions()]
    if current and current not in known:
        raise UnusableDatabase(
            f"The database is from a newer release of Referee (schema {current}), and was left untouched. Upgrade."
        )


def upgrade(connection: Connection) -> None:
    refuse_if_newer(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(packaged.MIGRATIONS).replace("%", "%%"))
    with _one_at_a_time:
        command.upgrade(config, "head")
