"""Queries on tables and their games' logs."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam
from sqlmodel import Session, and_, case, col, delete, func, insert, select, update

from telebot.errors import Unavailable
from telebot.store.game_log import Source, Step
from telebot.store.models import Heartbeat, Sitting, StepRow, TableRow

# Every move runs these two, so they are built once and skip the ORM.
_UPDATE_TABLE = update(TableRow).filter_by(id=bindparam("table"), version=bindparam("read"))
_INSERT_STEP = insert(StepRow)
_IDS = select(TableRow.id).order_by(col(TableRow.id))


def update_table(connection: Connection, table_id: int, read: int, values: Mapping[str, Any]) -> None:
    parameters = {**values, "table": table_id, "read": read}
    if connection.execute(_UPDATE_TABLE, parameters).rowcount != 1:
        raise Unavailable("the table changed after it was read")


def add_steps(connection: Connection, game_id: int, first: int, steps: Sequence[Step]) -> None:
    rows = [
        {"game_id": game_id, "number": number, "seat": seat, "text": text, "source": source.value}
        for number, (seat, text, source) in enumerate(steps, first)
    ]
    connection.execute(_INSERT_STEP, rows)


def log_of(session: Session, game_id: int) -> tuple[Step, ...]:
    query = select(StepRow.number, StepRow.seat, StepRow.text, StepRow.source).filter_by(game_id=game_id)
    rows = session.exec(query.order_by(col(StepRow.number))).all()
    if [number for number, *_ in rows] != list(range(len(rows))):
        raise ValueError("the log has a gap")
    return tuple(Step(seat, text, Source(source)) for _, seat, text, source in rows)


def sitting_at(session: Session, table_id: int) -> Sequence[int]:
    return session.exec(select(Sitting.player_id).filter_by(table_id=table_id)).all()


def set_sitting(session: Session, table_id: int, players: Collection[int]) -> None:
    session.exec(delete(Sitting).filter_by(table_id=table_id))
    session.add_all(Sitting(table_id=table_id, player_id=player) for player in players)


def ids_in_group(session: Session, group_id: int, statuses: Collection[str]) -> Sequence[int]:
    return session.exec(_IDS.where(TableRow.group_id == group_id, col(TableRow.status).in_(statuses))).all()


def ids_of_player(session: Session, player_id: int, statuses: Collection[str]) -> Sequence[int]:
    query = _IDS.join(Sitting).where(Sitting.player_id == player_id, col(TableRow.status).in_(statuses))
    return session.exec(query).all()


def ids_with_status(session: Session, statuses: Collection[str]) -> Sequence[int]:
    return session.exec(_IDS.where(col(TableRow.status).in_(statuses))).all()


def ids_due(session: Session, status: str, now: float, most: int) -> Sequence[int]:
    return session.exec(_IDS.where(TableRow.status == status, col(TableRow.due_at) <= now).limit(most)).all()


def count_by_status(session: Session, statuses: Collection[str], idle_before: float) -> dict[str, int]:
    """A solo table never closes by itself, so one that has not changed since then counts as "idle"."""
    is_idle = and_(TableRow.venue == "solo", TableRow.changed_at < idle_before, TableRow.status != "parked")
    state = case((is_idle, "idle"), else_=col(TableRow.status)).label("state")
    query = select(state, func.count()).where(col(TableRow.status).in_(statuses)).group_by("state")
    return dict.fromkeys([*statuses, "idle"], 0) | dict(session.exec(query).all())


def last_heartbeat(session: Session) -> float | None:
    return session.exec(select(Heartbeat.at)).first()


def beat(session: Session, now: float) -> None:
    session.merge(Heartbeat(id=1, at=now))
