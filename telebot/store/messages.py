"""Stores which message shows each thing that the chat keeps current, until its end has been shown."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import BigInteger, Connection, bindparam
from sqlmodel import Field, Session, SQLModel, and_, col, delete, func, or_, select, update

from telebot.store.database import for_each, upsert
from telebot.store.models import Sitting, TableRow

BOARD, PANEL = "board", "panel"  # the kinds whose subject is a table


class MessageRow(SQLModel, table=True):
    """The revisions are its subject's."""

    __tablename__ = "live_message"

    kind: str = Field(primary_key=True)
    subject_id: int = Field(primary_key=True)
    player_id: int = Field(default=0, primary_key=True)  # 0 for the one that all of a chat shares
    thread_kind: str = "topic"
    thread_id: int | None = Field(default=None, sa_type=BigInteger)
    message_id: int | None = Field(default=None, sa_type=BigInteger)  # None until it is posted
    has_picture: bool = False
    ephemeral: bool = False  # in a group, for that player's eyes alone
    is_copy: bool = False  # a panel that shows the group's board while its player has no hand
    edition: int = 0  # which of its subject's games it shows
    is_final: bool = False  # it shows the end of that one, and stays when the next begins
    posted_revision: int = 0
    shown_revision: int = 0
    repost_revision: int = 0  # from which it must be a new message


_OF_SUBJECT = select(MessageRow).filter_by(kind=bindparam("kind"), subject_id=bindparam("subject"))
_UPDATE_SHOWN = (
    update(MessageRow)
    .filter_by(kind=BOARD, subject_id=bindparam("table"), player_id=0)
    .where(col(MessageRow.shown_revision) < bindparam("revision"))
    .values(shown_revision=bindparam("revision"))
)
_AT_TABLES = select(MessageRow.subject_id).join(TableRow, col(TableRow.id) == MessageRow.subject_id)


def of_subject(session: Session, kind: str, subject_id: int) -> Sequence[MessageRow]:
    return session.exec(_OF_SUBJECT, params={"kind": kind, "subject": subject_id}).all()


def save(connection: Connection, row: MessageRow) -> None:
    upsert(connection, MessageRow, [row.model_dump()])


def remove(connection: Connection, row: MessageRow) -> None:
    key = {"kind": row.kind, "subject_id": row.subject_id, "player_id": row.player_id}
    connection.execute(delete(MessageRow).filter_by(**key))


def save_shown(connection: Connection, revisions: Mapping[int, int]) -> None:
    """Notes what shared boards show, by table."""
    rows = ({"table": one, "revision": revisions[one]} for one in sorted(revisions))
    for_each(connection, _UPDATE_SHOWN, rows)


def forget_message_ids(session: Session) -> None:
    session.exec(delete(MessageRow).filter_by(kind=PANEL))
    session.exec(update(MessageRow).values(message_id=None))
    is_shared_board = and_(col(MessageRow.kind) == BOARD, col(MessageRow.player_id) == 0)
    session.exec(update(MessageRow).where(~is_shared_board).values(shown_revision=0))


def boards_owed(session: Session, live: Collection[str], closed: str, private: str) -> set[int]:
    """Finds the tables where a board is behind, missing while it is needed, or still to be forgotten."""
    waits = and_(col(TableRow.status).in_(live), col(TableRow.due_at).is_not(None))
    unposted = and_(waits, col(MessageRow.message_id).is_(None))
    owed = or_(MessageRow.shown_revision < TableRow.revision, unposted, TableRow.status == closed)
    own = select(MessageRow).filter_by(kind=BOARD, subject_id=Sitting.table_id, player_id=Sitting.player_id)
    missing = select(Sitting.table_id).join(TableRow).where(col(TableRow.venue) == private, ~own.exists())
    return {*session.exec(_AT_TABLES.where(MessageRow.kind == BOARD, owed)), *session.exec(missing)}


def panels_owed(session: Session, live: Collection[str], closed: str, seconds: float) -> set[int]:
    """What a panel shows is not stored, so these are all that changed within `seconds` of the last change."""
    last = select(func.max(TableRow.changed_at)).where(col(TableRow.status).in_(live))
    since = (session.exec(last).one() or 0) - seconds
    recent = and_(col(TableRow.status).in_(live), col(TableRow.changed_at) >= since)
    return set(
        session.exec(_AT_TABLES.where(MessageRow.kind == PANEL, or_(recent, TableRow.status == closed)))
    )
