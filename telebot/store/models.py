"""The schema. Telegram's ids and names stand in `player` and `chat` alone; all else uses our own ids."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Double, Index, Table, Text
from sqlmodel import Field, SQLModel


def table_of(model: type[SQLModel]) -> Table:
    """For queries that skip the ORM, which would double the cost of a move."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


class PlayerRow(SQLModel, table=True):
    __tablename__ = "player"

    id: int | None = Field(default=None, primary_key=True)
    telegram_id: int | None = Field(sa_type=BigInteger, unique=True)  # None once erased
    name: str
    hidden: bool  # from leaderboards
    settings: dict[str, Any] = Field(sa_type=JSON)


class GroupRow(SQLModel, table=True):
    __tablename__ = "chat"

    id: int | None = Field(default=None, primary_key=True)
    telegram_id: int | None = Field(sa_type=BigInteger, unique=True)
    former_telegram_id: int | None = Field(sa_type=BigInteger, index=True)  # before it became a supergroup
    title: str
    settings: dict[str, Any] = Field(sa_type=JSON)


class TableRow(SQLModel, table=True):
    __tablename__ = "card_table"
    __table_args__ = (Index("ix_card_table_group", "group_id", "status"),)

    id: int | None = Field(default=None, primary_key=True)
    version: int
    group_id: int | None = Field(foreign_key="chat.id")  # None for a solo table
    thread_id: int | None = Field(sa_type=BigInteger)
    kind: str
    status: str = Field(index=True)
    host_id: int = Field(foreign_key="player.id")
    game_id: int | None
    due_at: float | None = Field(sa_type=Double)
    undrawn: bool
    details: str = Field(sa_type=Text)  # JSON, parsed apart so that a damaged one parks only its table


class SittingRow(SQLModel, table=True):
    """Who is seated or waiting at a table that has not closed."""

    __tablename__ = "sitting"

    table_id: int = Field(foreign_key="card_table.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)


class GameRow(SQLModel, table=True):
    """One Kakajale deal, or one game of Le Truc."""

    __tablename__ = "game"

    id: int | None = Field(default=None, primary_key=True)
    table_id: int = Field(foreign_key="card_table.id")
    kind: str
    rules_version: int
    options: str = Field(sa_type=Text)  # JSON: every keyword of engine.start
    started_at: float = Field(sa_type=Double)


class StepRow(SQLModel, table=True):
    """One line of a game's log. Its key settles every race for a move."""

    __tablename__ = "step"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    number: int = Field(primary_key=True)
    seat: int | None  # None for a deal
    text: str  # a move, or the dealt hands: "7h 8s Kd|9c Ah Js"
    source: str


class HeartbeatRow(SQLModel, table=True):
    """When the bot was last known to be up, so that downtime is not counted against anyone."""

    __tablename__ = "heartbeat"

    id: int = Field(primary_key=True)
    at: float = Field(sa_type=Double)
