"""A campaign's default rulesets, a member's external id and active character, and a character's notes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # Columns are only added: to rebuild a table on SQLite would drop the rows that refer to it.
    op.add_column("campaigns", sa.Column("rulesets", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("members", sa.Column("external_id", sa.String))
    op.add_column("members", sa.Column("active_character", sa.String))
    op.create_index("ix_members_external_id", "members", ["campaign_id", "external_id"], unique=True)
    op.add_column("characters", sa.Column("notes", sa.String, nullable=False, server_default=""))
