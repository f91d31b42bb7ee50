"""Adds bans, the key that Telegram ids are hashed with, and whether a game was played to its end."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    keys = op.create_table("hash_key", sa.Column("secret", sa.String, primary_key=True))
    op.bulk_insert(keys, [{"secret": secrets.token_hex(32)}])
    op.create_table(
        "ban",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), unique=True),
        sa.Column("chat_id", sa.BigInteger),
        sa.Column("banned_at", sa.Double, nullable=False),
        sa.Column("told", sa.Boolean, nullable=False),
    )
    op.create_index("ix_game_table_id", "game", ["table_id"])
    op.add_column("finish", sa.Column("played_out", sa.Boolean, nullable=False, server_default=sa.false()))
    # In a game cut short, only those who gave up have a place.
    op.execute(
        "UPDATE finish SET played_out = true"
        " WHERE game_id IN (SELECT game_id FROM result WHERE place IS NOT NULL AND NOT gave_up)"
    )
