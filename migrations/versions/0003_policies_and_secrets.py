"""A campaign's three policies, unseen characters and GM-only encounters, and each character's clock."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for policy in ("players_may_act_freely", "players_may_state_numbers", "players_may_edit_sheets"):
        op.add_column("campaigns", sa.Column(policy, sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("characters", sa.Column("unseen", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("characters", sa.Column("clock", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("encounters", sa.Column("visibility", sa.String, nullable=False, server_default="all"))
    op.add_column("encounters", sa.Column("made", sa.JSON, nullable=False, server_default="[]"))
