"""Tells a start whose database this is, how long the bot was down, and whether it has been restored."""

from collections.abc import Collection

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, select, text, update

from telebot.errors import HostError
from telebot.store.models import HashKey, Heartbeat, TableRow
from telebot.store.tables import beat, last_heartbeat

_RESTART_SECONDS = 600


def postpone_deadlines(
    session: Session, statuses: Collection[str], now: float, soon: float
) -> dict[int, float]:
    """By the downtime, which is negative if the wall clock has been set back. Returns them, by table.

    Other deadlines keep their dates, unless a clock set back would prolong one that was due `soon`.
    The heartbeat moves in the same transaction, so that no downtime is allowed for twice.
    """
    waiting = col(TableRow.due_at).is_not(None) & col(TableRow.status).in_(statuses)
    downtime = now - (last_heartbeat(session) or now)
    moved = waiting | (col(TableRow.due_at) <= now - downtime + soon) if downtime < 0 else waiting
    postpone = update(TableRow).where(moved).values(due_at=col(TableRow.due_at) + downtime)
    session.connection().execute(postpone)
    beat(session, now)
    # Written afresh, since one restore into a new server leaves the same numbers as another.
    session.exec(update(HashKey).values(secret=HashKey.secret))
    session.exec(update(Heartbeat).values(origin=_origin(session)))
    rows = session.exec(select(TableRow.id, TableRow.due_at).where(waiting))
    return {table_id: due_at for table_id, due_at in rows if due_at is not None}


def note_stop(session: Session) -> None:
    session.exec(update(Heartbeat).values(stopped=True))


def may_be_restored(session: Session, now: float) -> bool:
    """A restored dump has another origin. A copy of a running bot's disk looks like a crash, long ago."""
    last = session.exec(select(Heartbeat)).first()
    if last is None:
        return False
    return last.origin not in (None, _origin(session)) or (
        not last.stopped and now - last.at > _RESTART_SECONDS
    )


def _origin(session: Session) -> str | None:
    """PostgreSQL's own numbers for a row that only a start writes. No dump keeps them, and a replica does."""
    if (connection := session.connection()).dialect.name != "postgresql":
        return None
    return str(connection.scalar(text("SELECT concat(tableoid, '/', xmin) FROM hash_key")))


class BotRow(SQLModel, table=True):
    """The bot that the database belongs to. A message's id means nothing to another."""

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
