"""Marks a table as waiting for a fault to be mended. Nothing of its game is touched."""

from sqlalchemy import Connection
from sqlmodel import Session, col, func, select, update

from telebot.store.models import GameRow, TableRow


def mark(connection: Connection, table_id: int, status: str, since: float | None = None) -> None:
    """It has no deadline meanwhile, and its screens are due a drawing."""
    counts = {"version": col(TableRow.version) + 1, "revision": col(TableRow.revision) + 1}
    marks = {"status": status, "due_at": None, "changed_at": since or TableRow.changed_at}
    connection.execute(update(TableRow).filter_by(id=table_id).values(**counts, **marks))


def last_game(session: Session, table_id: int) -> int | None:
    return session.exec(select(func.max(GameRow.id)).filter_by(table_id=table_id)).one()
