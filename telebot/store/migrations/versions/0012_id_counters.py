"""Adds the counters that keep an id from being used twice, and the marks by which a restore is known."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("heartbeat", sa.Column("stopped", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("heartbeat", sa.Column("origin", sa.String))
    op.create_table(
        "id_counter",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("last", sa.Integer, nullable=False),
        sa.Column("floor", sa.Integer, nullable=False),
    )
    for name in ("player", "chat", "card_table", "game", "championship"):
        op.execute(f"INSERT INTO id_counter SELECT '{name}', coalesce(max(id), 0), 0 FROM {name}")
