"""The schema. People's names and Telegram ids stand in `player` alone."""

from sqlalchemy import BigInteger, Double, Index, Text, true
from sqlmodel import Field, SQLModel

from telebot.store.ids import id_field
from telebot.store.settings import GroupSettings, PlayerSettings, SettingsColumn


class Player(SQLModel, table=True):
    id: int = id_field("player")  # 0 until they play or choose a setting
    telegram_id: int | None = Field(sa_type=BigInteger, unique=True)  # None once erased
    name: str = Field(repr=False)
    hidden: bool = False  # from leaderboards
    settings: PlayerSettings = Field(default=PlayerSettings(), sa_type=SettingsColumn(PlayerSettings))


class Group(SQLModel, table=True):
    __tablename__ = "chat"

    id: int = id_field("chat")
    telegram_id: int | None = Field(sa_type=BigInteger, unique=True)
    former_telegram_id: int | None = Field(default=None, sa_type=BigInteger, index=True)  # as a basic group
    title: str = Field(repr=False)
    settings: GroupSettings = Field(sa_type=SettingsColumn(GroupSettings))


class HashKey(SQLModel, table=True):
    """One row, made with the table."""

    __tablename__ = "hash_key"

    secret: str = Field(primary_key=True, repr=False)


class TableRow(SQLModel, table=True):
    __tablename__ = "card_table"
    __table_args__ = (Index("ix_card_table_group", "group_id", "status"),)

    id: int = id_field("card_table")
    version: int
    revision: int = Field(sa_column_kwargs={"server_default": "0"})
    venue: str = Field(sa_column_kwargs={"server_default": "group"})
    group_id: int | None = Field(foreign_key="chat.id")
    kind: str
    status: str = Field(index=True)
    host_id: int = Field(foreign_key="player.id")
    game_id: int | None
    due_at: float | None = Field(sa_type=Double)
    changed_at: float = Field(default=0, sa_type=Double, sa_column_kwargs={"server_default": "0"})
    details: str = Field(sa_type=Text)  # `TableDetails`, parsed apart so that damage parks only this table


class Sitting(SQLModel, table=True):
    """Who is seated or waiting at a table that has not closed."""

    table_id: int = Field(foreign_key="card_table.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True, index=True)


class GameRow(SQLModel, table=True):
    """One Kakajale deal, or one game of Le Truc."""

    __tablename__ = "game"

    id: int = id_field("game")
    table_id: int = Field(foreign_key="card_table.id", index=True)
    kind: str
    rules_version: int
    options: str = Field(sa_type=Text)  # JSON: the keywords that start it, which its engine checks
    started_at: float = Field(sa_type=Double)


class StepRow(SQLModel, table=True):
    """One line of a game's log. Its key settles every race for a move."""

    __tablename__ = "step"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    number: int = Field(primary_key=True)
    seat: int | None  # None for a deal
    text: str = Field(repr=False)  # a move, or the dealt hands: "7h 8s Kd|9c Ah Js"
    source: str


class Heartbeat(SQLModel, table=True):
    """When the bot was last known to be up, so that downtime is not counted against anyone."""

    id: int = Field(primary_key=True)
    at: float = Field(sa_type=Double)
    stopped: bool = Field(default=False, sa_column_kwargs={"server_default": true()})  # cleanly, since then
    origin: str | None = None  # tells a PostgreSQL database from its restored dump
