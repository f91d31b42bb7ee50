"""The chat front end's own rows: which messages show each table. They go once its close has been shown."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import BigInteger, Connection, bindparam
from sqlmodel import Field, Session, SQLModel, and_, col, delete, func, or_, select, update

from telebot.store.championship_boards import ChampionshipBoard
from telebot.store.models import TableRow
from telebot.store.private_boards import PrivateBoard
from telebot.store.writes import for_each, upsert


class BoardMessage(SQLModel, table=True):
    """The revisions are the table's."""

    __tablename__ = "board"

    table_id: int = Field(foreign_key="card_table.id", primary_key=True)
    thread_id: int | None = Field(default=None, sa_type=BigInteger)
    thread_kind: str = Field(default="topic", sa_column_kwargs={"server_default": "topic"})
    message_id: int | None = Field(default=None, sa_type=BigInteger)  # None until it is posted
    has_picture: bool = False
    posted_revision: int = 0
    shown_revision: int = 0
    repost_revision: int = 0  # from which it must be a new message
    ended_game: int | None = None  # the number of the game whose end it shows


class PanelMessage(SQLModel, table=True):
    __tablename__ = "panel"

    table_id: int = Field(foreign_key="card_table.id", primary_key=True)
    player_id: int = Field(foreign_key="player.id", primary_key=True)
    message_id: int = Field(sa_type=BigInteger)
    has_picture: bool = False
    ephemeral: bool = False  # in the group; otherwise in the private chat


_UPDATE_SHOWN = (
    update(BoardMessage)
    .filter_by(table_id=bindparam("table"))
    .where(col(BoardMessage.shown_revision) < bindparam("revision"))
    .values(shown_revision=bindparam("revision"))
)
_DELETE_BOARD = delete(BoardMessage).filter_by(table_id=bindparam("table"))
_DELETE_PANELS = delete(PanelMessage).filter_by(table_id=bindparam("table"))
_DELETE_PANEL = _DELETE_PANELS.filter_by(player_id=bindparam("player"))
_OF_TABLE = (
    select(BoardMessage, PanelMessage)
    .select_from(TableRow)
    .outerjoin(BoardMessage, col(BoardMessage.table_id) == TableRow.id)
    .outerjoin(PanelMessage, col(PanelMessage.table_id) == TableRow.id)
    .where(TableRow.id == bindparam("table"))
)


def of_table(session: Session, table_id: int) -> tuple[BoardMessage | None, Sequence[PanelMessage]]:
    rows = session.exec(_OF_TABLE, params={"table": table_id}).all()
    return rows[0][0] if rows else None, [panel for _, panel in rows if panel]


# These run in a table's transaction, which is in Core.
def save_board(connection: Connection, board: BoardMessage) -> None:
    upsert(connection, BoardMessage, [board.model_dump()])


def save_shown(connection: Connection, revisions: Mapping[int, int]) -> None:
    """They are by table."""
    rows = ({"table": one, "revision": revisions[one]} for one in sorted(revisions))
    for_each(connection, _UPDATE_SHOWN, rows)


def save_panel(connection: Connection, table_id: int, player_id: int, panel: PanelMessage | None) -> None:
    if panel:
        upsert(connection, PanelMessage, [panel.model_dump()])
    else:
        connection.execute(_DELETE_PANEL, {"table": table_id, "player": player_id})


def forget(connection: Connection, table_id: int) -> None:
    for statement in (_DELETE_BOARD, _DELETE_PANELS):
        connection.execute(statement, {"table": table_id})


def forget_message_ids(session: Session) -> None:
    session.exec(update(BoardMessage).values(message_id=None))
    session.exec(update(PrivateBoard).values(message_id=None, shown_revision=0))
    session.exec(update(ChampionshipBoard).values(message_id=None, shown_revision=0))
    session.exec(delete(PanelMessage))


def boards_owed(session: Session, live: Collection[str], closed: str) -> Sequence[int]:
    """The tables whose boards are behind, missing while a deadline nears, or still to be forgotten."""
    waits = and_(col(TableRow.status).in_(live), col(TableRow.due_at).is_not(None))
    missing = and_(waits, col(BoardMessage.message_id).is_(None))
    owed = or_(BoardMessage.shown_revision < TableRow.revision, missing, TableRow.status == closed)
    return session.exec(select(BoardMessage.table_id).join(TableRow).where(owed)).all()


def panels_owed(session: Session, live: Collection[str], seconds: float) -> Sequence[int]:
    """What a panel shows is not stored, so these are all that changed within `seconds` of the last change."""
    last = select(func.max(TableRow.changed_at)).where(col(TableRow.status).in_(live))
    since = (session.exec(last).one() or 0) - seconds
    recent = col(TableRow.status).in_(live), TableRow.changed_at >= since
    return session.exec(select(PanelMessage.table_id).join(TableRow).where(*recent).distinct()).all()
