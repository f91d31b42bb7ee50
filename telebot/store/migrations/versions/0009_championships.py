"""Adds championships."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "championship",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id"), nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("organiser_id", sa.Integer, sa.ForeignKey("player.id"), nullable=False, index=True),
        sa.Column("stage", sa.String, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("sign_up_until", sa.Double, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
        sa.Index("ix_championship_group", "group_id", "stage"),
    )
    op.create_table(
        "championship_entry",
        sa.Column("championship_id", sa.Integer, sa.ForeignKey("championship.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True, index=True),
    )
    op.create_table(
        "championship_board",
        sa.Column("championship_id", sa.Integer, sa.ForeignKey("championship.id"), primary_key=True),
        sa.Column("thread_id", sa.BigInteger),
        sa.Column("thread_kind", sa.String, nullable=False),
        sa.Column("chat_id", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("has_picture", sa.Boolean, nullable=False),
        sa.Column("posted_revision", sa.Integer, nullable=False),
        sa.Column("shown_revision", sa.Integer, nullable=False),
        sa.Column("repost_revision", sa.Integer, nullable=False),
    )
