"""Adds the boards of tables that are played from private chats."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "private_board",
        sa.Column("table_id", sa.Integer, sa.ForeignKey("card_table.id"), primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("topic_id", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("has_picture", sa.Boolean, nullable=False),
        sa.Column("game_number", sa.Integer, nullable=False),
        sa.Column("is_ending", sa.Boolean, nullable=False),
        sa.Column("posted_revision", sa.Integer, nullable=False),
        sa.Column("shown_revision", sa.Integer, nullable=False),
    )
