"""A mark on a campaign that is being imported or deleted."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("campaigns", sa.Column("discard_after", sa.DateTime(timezone=True), nullable=True))
