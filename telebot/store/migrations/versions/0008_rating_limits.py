"""Adds to each rating where its day began, the points withheld from it, and the limit that it last met."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("rating", sa.Column("day_began_at", sa.Double, nullable=False, server_default="0"))
    op.add_column("rating", sa.Column("day_began_with", sa.Integer, nullable=False, server_default="0"))
    op.add_column("rating", sa.Column("withheld", sa.Double, nullable=False, server_default="0"))
    op.add_column("rating", sa.Column("limited_by", sa.String))
