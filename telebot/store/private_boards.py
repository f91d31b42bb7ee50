"""Which message shows a private table to each of its players. A row goes once its last screen is sent."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, Connection
from sqlmodel import Field, Session, SQLModel, col, delete, or_, select

from telebot.store.models import Sitting, TableRow
from telebot.store.writes import upsert


class PrivateBoard(SQLModel, table=True):
    """The revisions are the table's."""

    __tablename__ = "private_board"

    table_id: int = Field(foreign_key="card_table.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    topic_id: int | None = Field(default=None, sa_type=BigInteger)
    message_id: int | None = Field(default=None, sa_type=BigInteger)  # None until it is posted
    has_picture: bool = False
    game_number: int = 0
    is_ending: bool = False
    posted_revision: int = 0
    shown_revision: int = 0


def of_table(session: Session, table_id: int) -> Sequence[PrivateBoard]:
    return session.exec(select(PrivateBoard).filter_by(table_id=table_id)).all()


def save(connection: Connection, board: PrivateBoard) -> None:
    upsert(connection, PrivateBoard, [board.model_dump()])


def forget(connection: Connection, board: PrivateBoard) -> None:
    connection.execute(delete(PrivateBoard).filter_by(table_id=board.table_id, player_id=board.player_id))


def owed(session: Session, private: str, closed: str) -> set[int]:
    """The tables where someone's board is behind, missing, or still to be forgotten."""
    is_owed = or_(PrivateBoard.shown_revision < TableRow.revision, TableRow.status == closed)
    behind = select(PrivateBoard.table_id).join(TableRow).where(is_owed)
    own = select(PrivateBoard).filter_by(table_id=Sitting.table_id, player_id=Sitting.player_id)
    missing = select(Sitting.table_id).join(TableRow).where(col(TableRow.venue) == private, ~own.exists())
    return {*session.exec(behind), *session.exec(missing)}
