"""Which message shows each championship. The row goes once its end has been shown."""

from collections.abc import Mapping, Sequence

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, or_, select, update

from telebot.store.championships import ChampionshipRow


class ChampionshipBoard(SQLModel, table=True):
    """The revisions are the championship's."""

    __tablename__ = "championship_board"

    championship_id: int = Field(foreign_key="championship.id", primary_key=True)
    thread_id: int | None = Field(default=None, sa_type=BigInteger)
    thread_kind: str = "topic"
    chat_id: int | None = Field(default=None, sa_type=BigInteger)  # A supergroup numbers its messages afresh.
    message_id: int | None = Field(default=None, sa_type=BigInteger)
    has_picture: bool = False
    posted_revision: int = 0
    shown_revision: int = 0
    repost_revision: int = 0  # from which it must be a new message


def find(session: Session, championship_id: int) -> ChampionshipBoard | None:
    return session.get(ChampionshipBoard, championship_id)


def change(session: Session, championship_id: int, values: Mapping[str, object]) -> None:
    """Only these columns, since a command may move the board while it is being drawn."""
    session.exec(update(ChampionshipBoard).filter_by(championship_id=championship_id).values(**values))


def forget(session: Session, championship_id: int) -> None:
    session.exec(delete(ChampionshipBoard).filter_by(championship_id=championship_id))


def owed(session: Session, open_stages: Sequence[str]) -> Sequence[int]:
    is_behind = ChampionshipBoard.shown_revision < ChampionshipRow.revision
    is_owed = or_(is_behind, col(ChampionshipRow.stage).not_in(open_stages))
    return session.exec(select(ChampionshipBoard.championship_id).join(ChampionshipRow).where(is_owed)).all()
