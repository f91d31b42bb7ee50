"""Queries on players and groups."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, RowMapping, Table, bindparam, insert, or_, select, update

from telebot.store.models import GroupRow, PlayerRow, table_of

PLAYERS, GROUPS = table_of(PlayerRow), table_of(GroupRow)
_PLAYER_BY_TELEGRAM_ID = select(PLAYERS).where(PLAYERS.c.telegram_id == bindparam("id"))


def player(connection: Connection, player_id: int) -> RowMapping:
    return connection.execute(select(PLAYERS).where(PLAYERS.c.id == player_id)).mappings().one()


def player_with_telegram_id(connection: Connection, telegram_id: int) -> RowMapping | None:
    return connection.execute(_PLAYER_BY_TELEGRAM_ID, {"id": telegram_id}).mappings().first()


def group(connection: Connection, group_id: int) -> RowMapping:
    return connection.execute(select(GROUPS).where(GROUPS.c.id == group_id)).mappings().one()


def group_with_telegram_id(connection: Connection, telegram_id: int) -> RowMapping | None:
    matches = or_(GROUPS.c.telegram_id == telegram_id, GROUPS.c.former_telegram_id == telegram_id)
    return connection.execute(select(GROUPS).where(matches)).mappings().first()


def save_player(connection: Connection, player_id: int, values: Mapping[str, Any]) -> int:
    return _save(connection, PLAYERS, player_id, values)


def save_group(connection: Connection, group_id: int, values: Mapping[str, Any]) -> int:
    return _save(connection, GROUPS, group_id, values)


def _save(connection: Connection, table: Table, row_id: int, values: Mapping[str, Any]) -> int:
    """An id of 0 means a new row."""
    if row_id:
        connection.execute(update(table).where(table.c.id == row_id), values)
        return row_id
    return int(connection.execute(insert(table).returning(table.c.id), values).scalar_one())


def move_group(connection: Connection, old: int, new: int) -> list[int]:
    """Gives a group its supergroup's id, once. Returns the groups that changed, the moved one last."""
    moved = connection.scalar(select(GROUPS.c.id).where(GROUPS.c.telegram_id == old))
    if moved is None:
        return []
    # A message from the supergroup can overtake the news of the move and leave a row of its own.
    release = update(GROUPS).where(GROUPS.c.telegram_id == new).values(telegram_id=None)
    displaced = connection.scalars(release.returning(GROUPS.c.id)).all()
    connection.execute(
        update(GROUPS).where(GROUPS.c.id == moved), {"telegram_id": new, "former_telegram_id": old}
    )
    return [*displaced, moved]
