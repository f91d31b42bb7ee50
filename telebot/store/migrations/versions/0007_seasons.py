"""Adds seasons, the hall of fame, and requests to hear of a group's next table."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_index("ix_result_group", "result", ["group_id", "ended_at"])
    op.create_table(
        "season",
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id"), primary_key=True),
        sa.Column("closed_month", sa.Integer, nullable=False),
    )
    op.create_table(
        "honour",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id"), nullable=False),
        sa.Column("contest", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), nullable=False, index=True),
        sa.Column("month", sa.Integer, nullable=False),
        sa.Column("won_at", sa.Double, nullable=False),
        sa.Column("figures", sa.JSON, nullable=False),
        sa.Column("announced", sa.Boolean, nullable=False),
        sa.UniqueConstraint("group_id", "contest", "kind", "edition"),
    )
    op.create_table(
        "next_game_request",
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True, index=True),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
        sa.Column("after_table", sa.Integer, nullable=False),
    )
