"""Referee migrates by itself at start. The `alembic` command is only for writing a new migration."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.store.database import Database
from app.store.tables import CampaignRow


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=CampaignRow.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with Database(Settings().database_url).engine.begin() as own:
        run(own)
