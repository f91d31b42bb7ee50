"""What a start needs to know of the time for which the bot was down."""

from collections.abc import Collection

from sqlmodel import Session, col, select, update

from telebot.store.models import Heartbeat, TableRow
from telebot.store.tables import beat, last_heartbeat

_RESTART_SECONDS = 600


def postpone_deadlines(session: Session, statuses: Collection[str], now: float) -> dict[int, float]:
    """By the downtime, which is negative if the wall clock has been set back. Returns them, by table.

    The heartbeat moves in the same transaction, so that no downtime is allowed for twice.
    """
    waiting = col(TableRow.due_at).is_not(None), col(TableRow.status).in_(statuses)
    downtime = now - (last_heartbeat(session) or now)
    postpone = update(TableRow).where(*waiting).values(due_at=col(TableRow.due_at) + downtime)
    session.connection().execute(postpone)
    beat(session, now)
    rows = session.exec(select(TableRow.id, TableRow.due_at).where(*waiting))
    return {table_id: due_at for table_id, due_at in rows if due_at is not None}


def note_stop(session: Session) -> None:
    session.exec(update(Heartbeat).values(stopped=True))


def may_be_restored(session: Session, now: float) -> bool:
    """A backup of a running bot looks like a crash, long ago."""
    last_up = session.exec(select(Heartbeat.at).filter_by(stopped=False)).first()
    return now - (last_up or now) > _RESTART_SECONDS
