"""Queries on tables and their games' logs."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnCollection, Connection, Executable, bindparam
from sqlmodel import Session, and_, case, col, delete, func, insert, select, update

from telebot.errors import Unavailable
from telebot.store.database import Values, for_each, only_reads, upsert
from telebot.store.game_log import Source, Step
from telebot.store.models import GameRow, Heartbeat, Player, Sitting, StepRow, TableRow

_UPDATE_TABLE = update(TableRow).filter_by(id=bindparam("table"), version=bindparam("read"))
_INSERT_TABLE, _INSERT_GAME = (
    insert(TableRow).returning(col(TableRow.id)),
    insert(GameRow).returning(col(GameRow.id)),
)
_INSERT_STEP = insert(StepRow)
_CLEAR_SITTING = delete(Sitting).filter_by(table_id=bindparam("table"))
_INSERT_SITTING = insert(Sitting)

_TABLE: Executable = (
    select(TableRow, col(GameRow.kind).label("game_kind"), GameRow.rules_version, GameRow.options)
    .outerjoin(GameRow, col(GameRow.id) == TableRow.game_id)
    .where(TableRow.id == bindparam("table"))
)
_LOG = (
    select(StepRow.number, StepRow.seat, StepRow.text, StepRow.source)
    .filter_by(game_id=bindparam("game"))
    .order_by(col(StepRow.number))
)
_COUNT_PLAYERS: Executable = select(func.count()).where(col(Player.id).in_(bindparam("ids", expanding=True)))
_IDS = select(TableRow.id).order_by(col(TableRow.id))
_WITH_STATUS = _IDS.where(col(TableRow.status).in_(bindparam("statuses", expanding=True)))
_IN_GROUP = _WITH_STATUS.where(TableRow.group_id == bindparam("group"))
_OF_PLAYER = _WITH_STATUS.join(Sitting).where(Sitting.player_id == bindparam("player"))


def add_table(connection: Connection, values: Values) -> int:
    return connection.execute(_INSERT_TABLE, values).scalar_one()


def add_game(connection: Connection, **values: object) -> int:
    return connection.execute(_INSERT_GAME, values).scalar_one()


def update_table(connection: Connection, table_id: int, read: int, values: Values) -> None:
    """Sets the columns given, if the row still has the version that was `read`."""
    if connection.execute(_UPDATE_TABLE, {**values, "table": table_id, "read": read}).rowcount != 1:
        raise Unavailable("the table changed after it was read")


def add_steps(connection: Connection, game_id: int, first: int, steps: Sequence[Step]) -> None:
    rows = [
        {"game_id": game_id, "number": number, "seat": seat, "text": text, "source": source.value}
        for number, (seat, text, source) in enumerate(steps, first)
    ]
    for_each(connection, _INSERT_STEP, rows)


def table_row(connection: Connection, table_id: int) -> Any:
    """With its game's `game_kind`, `rules_version` and `options`. None if there is no such table."""
    return connection.execute(_TABLE, {"table": table_id}).first()


def log_of(connection: Connection, game_id: int) -> tuple[Step, ...]:
    rows = connection.execute(_LOG, {"game": game_id}).all()
    if rows and (rows[0].number, rows[-1].number) != (0, len(rows) - 1):
        raise ValueError("the log has a gap")
    return tuple(Step(seat, text, Source(source)) for _, seat, text, source in rows)


def sitting_at(session: Session, table_id: int) -> Sequence[int]:
    return session.exec(select(Sitting.player_id).filter_by(table_id=table_id)).all()


def count_players(session: Session, ids: Collection[int]) -> int:
    return int(session.connection().scalar(_COUNT_PLAYERS, {"ids": list(ids)}) or 0)


def set_sitting(connection: Connection, table_id: int, players: Collection[int]) -> None:
    connection.execute(_CLEAR_SITTING, {"table": table_id})
    for_each(connection, _INSERT_SITTING, ({"table_id": table_id, "player_id": one} for one in players))


@only_reads
def ids_in_group(session: Session, group_id: int, statuses: Collection[str]) -> Sequence[int]:
    return session.connection().scalars(_IN_GROUP, {"group": group_id, "statuses": list(statuses)}).all()


@only_reads
def ids_of_player(session: Session, player_id: int, statuses: Collection[str]) -> Sequence[int]:
    return session.connection().scalars(_OF_PLAYER, {"player": player_id, "statuses": list(statuses)}).all()


def ids_with_status(session: Session, statuses: Collection[str]) -> Sequence[int]:
    return session.connection().scalars(_WITH_STATUS, {"statuses": list(statuses)}).all()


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
    upsert(session.connection(), Heartbeat, [{"id": 1, "at": now, "stopped": False}], _keeping_origin)


def _keeping_origin(new: ColumnCollection[str, Any]) -> Values:
    return {"at": new.at, "stopped": new.stopped}


def mark(connection: Connection, table_id: int, status: str, since: float | None = None) -> None:
    """It has no deadline meanwhile, and its screens are due a drawing."""
    counts = {"version": col(TableRow.version) + 1, "revision": col(TableRow.revision) + 1}
    marks = {"status": status, "due_at": None, "changed_at": since or TableRow.changed_at}
    connection.execute(update(TableRow).filter_by(id=table_id).values(**counts, **marks))


def last_game(session: Session, table_id: int) -> int | None:
    return session.exec(select(func.max(GameRow.id)).filter_by(table_id=table_id)).one()
