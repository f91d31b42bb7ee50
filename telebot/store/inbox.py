"""Updates that were confirmed to Telegram before they had been handled. Each goes as soon as it has been."""

from collections.abc import Sequence

from sqlalchemy import Double, Text
from sqlmodel import Field, Session, SQLModel, col, delete, select


class InboxRow(SQLModel, table=True):
    __tablename__ = "inbox"

    id: int = Field(default=None, primary_key=True)
    received_at: float = Field(sa_type=Double)
    body: str = Field(sa_type=Text, repr=False)  # Telegram's JSON


def add(session: Session, received_at: float, body: str) -> InboxRow:
    return session.merge(InboxRow(received_at=received_at, body=body))


def remove(session: Session, row_id: int) -> None:
    session.exec(delete(InboxRow).filter_by(id=row_id))


def clear(session: Session) -> None:
    session.exec(delete(InboxRow))


def waiting(session: Session) -> Sequence[InboxRow]:
    return session.exec(select(InboxRow).order_by(col(InboxRow.received_at), col(InboxRow.id))).all()


def mentions(session: Session, telegram_id: int) -> bool:
    return (
        session.exec(select(InboxRow.id).where(col(InboxRow.body).contains(str(telegram_id)))).first()
        is not None
    )
