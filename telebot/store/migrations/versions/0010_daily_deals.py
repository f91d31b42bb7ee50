"""Adds the deal of the day."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "daily_deal",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("par", sa.Integer),
    )
    op.create_table(
        "daily_try",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True, index=True),
        sa.Column("table_id", sa.Integer, sa.ForeignKey("card_table.id"), nullable=False),
        sa.Column("days_before", sa.Integer, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
        sa.Column("place", sa.Integer),
    )
    op.create_table(
        "daily_spent",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("digest", sa.String, primary_key=True),
    )
    op.create_table(
        "daily_follower",
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True, index=True),
        sa.Column("day", sa.Integer, nullable=False),
    )
