"""Results, ratings and statistics."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _reference(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id"), primary_key=True)


def _integers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("finish", _reference("game_id", "game"), sa.Column("lineup", sa.JSON, nullable=False))
    op.create_table(
        "result",
        _reference("game_id", "game"),
        _reference("player_id", "player"),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("group_id", sa.Integer, sa.ForeignKey("chat.id")),
        sa.Column("ended_at", sa.Double, nullable=False),
        *_integers("seat", "seats"),
        sa.Column("place", sa.Integer),
        sa.Column("gave_up", sa.Boolean, nullable=False),
        sa.Column("scope", sa.Integer),
        *_integers("change", "first_step", "last_step"),
        sa.Index("ix_result_player", "player_id", "ended_at", "game_id"),
    )
    op.create_table(
        "career",
        _reference("player_id", "player"),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("totals", sa.JSON, nullable=False),
    )
    op.create_table(
        "rating",
        _reference("player_id", "player"),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("scope", sa.Integer, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        *_integers("points", "games"),
        sa.Column("history", sa.JSON, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        *_integers("month", "month_gain", "month_games"),
        sa.Index("ix_rating_points", "scope", "kind", "listed", "points", "games"),
        sa.Index("ix_rating_month", "scope", "kind", "listed", "month", "month_gain", "month_games"),
    )
    op.create_table(
        "crowd",
        sa.Column("scope", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("points", sa.Integer, primary_key=True),
        *_integers("players"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rivalry",
        _reference("player_id", "player"),
        sa.Column("kind", sa.String, primary_key=True),
        _reference("rival_id", "player"),
        *_integers("games", "ahead"),
        sa.Index("ix_rivalry_games", "player_id", "kind", "games", "rival_id"),
    )
