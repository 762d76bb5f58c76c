"""Campaigns, and everything in them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        *_columns(id=sa.String, name=sa.String, players_may_undo=sa.Boolean, players_may_supply_dice=sa.Boolean),
        *_columns(last_event=sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_campaigns"),
    )
    _in_campaign(
        "members",
        {"id": sa.String},
        *_columns(name=sa.String, role=sa.String),
        sa.Column("token_hash", sa.String),
        sa.UniqueConstraint("token_hash", name="uq_members_token_hash"),
    )
    _in_campaign(
        "characters",
        {"id": sa.String},
        *_columns(revision=sa.Integer, name=sa.String, game=sa.String, ruleset=sa.String),
        *_columns(sheet=sa.JSON, visibility=sa.String, consent=sa.JSON),
        sa.Column("owner", sa.String),
    )
    _in_campaign(
        "encounters",
        {"id": sa.String},
        *_columns(revision=sa.Integer, name=sa.String, game=sa.String, ruleset=sa.String),
        *_columns(status=sa.String, round=sa.Integer, combatants=sa.JSON, party=sa.JSON),
        sa.Column("turn", sa.String),
    )
    _in_campaign("events", {"number": sa.Integer}, sa.Column("undone_by", sa.String), *_columns(body=sa.JSON))
    _in_campaign("mentions", {"subject": sa.String, "number": sa.Integer})
    _in_campaign(
        "rulesets",
        {"id": sa.String, "version": sa.String},
        *_columns(game=sa.String, name=sa.String, digest=sa.String, source=sa.String),
    )
    _in_campaign(
        "receipts",
        {"member_id": sa.String, "key": sa.String},
        *_columns(fingerprint=sa.String, made=sa.DateTime(timezone=True), status=sa.Integer, body=sa.LargeBinary),
        sa.Column("etag", sa.String),
    )
    op.create_index("ix_receipts_made", "receipts", ["campaign_id", "made"])


def _columns(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _in_campaign(table: str, key: dict[str, Any], *rest: Any) -> None:
    op.create_table(
        table,
        *_columns(campaign_id=sa.String, **key),
        *rest,
        sa.PrimaryKeyConstraint("campaign_id", *key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(["campaign_id"], ["campaigns.id"], name=f"fk_{table}_campaign_id", ondelete="CASCADE"),
    )
