"""Which bot the database belongs to. A message's id means nothing to another, or means another message."""

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, delete, select

from telebot.errors import HostError


class BotRow(SQLModel, table=True):
    __tablename__ = "bot"

    telegram_id: int = Field(sa_type=BigInteger, primary_key=True, sa_column_kwargs={"autoincrement": False})


def owner(session: Session) -> int | None:
    return session.exec(select(BotRow.telegram_id)).first()


def set_owner(session: Session, bot_id: int) -> None:
    session.exec(delete(BotRow))
    session.add(BotRow(telegram_id=bot_id))


def refuse_another_bots(owner: int | None, bot_id: int) -> None:
    """A token that has been reissued has the same id."""
    if owner not in (None, bot_id):
        raise HostError(
            f"This database is another bot's, whose token starts with {owner}: use that token, "
            "or hand the database over with kakajale run --new-bot"
        )
