"""Queries on tables and their games' logs."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, bindparam, delete, insert, or_, select, update

from telebot.errors import Unavailable
from telebot.store.models import GameRow, HeartbeatRow, SittingRow, StepRow, TableRow, table_of

TABLES, SITTINGS, HEARTBEAT = table_of(TableRow), table_of(SittingRow), table_of(HeartbeatRow)
GAMES, STEPS = table_of(GameRow), table_of(StepRow)

# Built once: these run on every move.
_UPDATE_TABLE = update(TABLES).where(TABLES.c.id == bindparam("table"), TABLES.c.version == bindparam("read"))
_INSERT_STEP = insert(STEPS)


def table(connection: Connection, table_id: int) -> RowMapping | None:
    return connection.execute(select(TABLES).where(TABLES.c.id == table_id)).mappings().first()


def add_table(connection: Connection, values: Mapping[str, Any]) -> int:
    return int(connection.execute(insert(TABLES).returning(TABLES.c.id), values).scalar_one())


def update_table(connection: Connection, table_id: int, read_version: int, values: Mapping[str, Any]) -> None:
    if connection.execute(_UPDATE_TABLE, {**values, "table": table_id, "read": read_version}).rowcount != 1:
        raise Unavailable("the table changed after it was read")


def sitters(connection: Connection, table_id: int) -> Sequence[int]:
    return connection.scalars(select(SITTINGS.c.player_id).where(SITTINGS.c.table_id == table_id)).all()


def set_sitters(connection: Connection, table_id: int, players: Collection[int]) -> None:
    connection.execute(delete(SITTINGS).where(SITTINGS.c.table_id == table_id))
    if players:
        connection.execute(insert(SITTINGS), [{"table_id": table_id, "player_id": one} for one in players])


def game(connection: Connection, game_id: int) -> RowMapping | None:
    return connection.execute(select(GAMES).where(GAMES.c.id == game_id)).mappings().first()


def add_game(connection: Connection, values: Mapping[str, Any]) -> int:
    return int(connection.execute(insert(GAMES).returning(GAMES.c.id), values).scalar_one())


def steps(connection: Connection, game_id: int) -> Sequence[RowMapping]:
    query = select(STEPS).where(STEPS.c.game_id == game_id).order_by(STEPS.c.number)
    return connection.execute(query).mappings().all()


def add_steps(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    connection.execute(_INSERT_STEP, rows)


def ids_in_group(connection: Connection, group_id: int, statuses: Collection[str]) -> Sequence[int]:
    query = select(TABLES.c.id).where(TABLES.c.group_id == group_id, TABLES.c.status.in_(statuses))
    return connection.scalars(query.order_by(TABLES.c.id)).all()


def ids_of_player(connection: Connection, player_id: int, statuses: Collection[str]) -> Sequence[int]:
    query = select(TABLES.c.id).join(SITTINGS).where(SITTINGS.c.player_id == player_id)
    return connection.scalars(query.where(TABLES.c.status.in_(statuses)).order_by(TABLES.c.id)).all()


def ids_to_resume(connection: Connection, resting: Collection[str]) -> Sequence[int]:
    """Tables with a deadline running or a board owed."""
    has_deadline = TABLES.c.due_at.is_not(None) & TABLES.c.status.not_in(resting)
    return connection.scalars(select(TABLES.c.id).where(or_(has_deadline, TABLES.c.undrawn))).all()


def ids_due(connection: Connection, status: str, now: float, most: int) -> Sequence[int]:
    query = select(TABLES.c.id).where(TABLES.c.status == status, TABLES.c.due_at <= now)
    return connection.scalars(query.limit(most)).all()


def last_heartbeat(connection: Connection) -> float | None:
    at: float | None = connection.scalar(select(HEARTBEAT.c.at))
    return at


def beat(connection: Connection, now: float) -> None:
    if not connection.execute(update(HEARTBEAT), {"at": now}).rowcount:
        connection.execute(insert(HEARTBEAT), {"id": 1, "at": now})
