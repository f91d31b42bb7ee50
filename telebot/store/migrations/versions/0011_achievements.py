"""Adds achievements to each career. No row is rewritten: past games are judged when their player returns."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("career", sa.Column("achievements", sa.JSON))
    op.add_column("career", sa.Column("unjudged_before", sa.Double, nullable=False, server_default="1e18"))
