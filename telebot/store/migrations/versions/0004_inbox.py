"""Adds the inbox, the bot's identity, a table's last change and a board's kind of thread."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "inbox",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("received_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table("bot", sa.Column("telegram_id", sa.BigInteger, primary_key=True, autoincrement=False))
    op.add_column("card_table", sa.Column("changed_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("board", sa.Column("thread_kind", sa.String, nullable=False, server_default="topic"))
