"""Writing the ranks.

A player's rows change only under the lock on their `player` row. Every writer locks its players first and
the crowd last, each in key order, so on PostgreSQL no update is lost and no two writers deadlock.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Integer, RowMapping, String, Table, bindparam, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from telebot.store.models import table_of
from telebot.store.people import PLAYERS
from telebot.store.rank_models import CareerRow, CrowdRow, FinishRow, RatingRow, ResultRow, RivalryRow

FINISHES, RESULTS, CAREERS = table_of(FinishRow), table_of(ResultRow), table_of(CareerRow)
RATINGS, CROWD, RIVALRIES = table_of(RatingRow), table_of(CrowdRow), table_of(RivalryRow)

Rows = Sequence[Mapping[str, Any]]
CrowdMoves = Mapping[tuple[int, str, int], int]  # by scope, kind and points: players gained

_INSERTS: dict[str, Any] = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}
_PLAYERS, _KIND = bindparam("players", type_=Integer, expanding=True), bindparam("kind", type_=String)
# FOR NO KEY UPDATE: it does not wait for transactions that merely refer to the player.
_LOCK = (
    select(PLAYERS.c.id, PLAYERS.c.hidden)
    .where(PLAYERS.c.id.in_(_PLAYERS), PLAYERS.c.telegram_id.is_not(None))
    .order_by(PLAYERS.c.id)
    .with_for_update(key_share=True)
)
_CAREERS = select(CAREERS).where(CAREERS.c.player_id.in_(_PLAYERS), CAREERS.c.kind == _KIND)
_RATINGS = select(RATINGS).where(
    RATINGS.c.player_id.in_(_PLAYERS),
    RATINGS.c.kind == _KIND,
    RATINGS.c.scope.in_(bindparam("scopes", expanding=True)),
)
_ADD_RESULTS = insert(RESULTS)


@cache
def _claim(dialect: str) -> Executable:
    claim: Executable = _INSERTS[dialect](FINISHES).on_conflict_do_nothing().returning(FINISHES.c.game_id)
    return claim


@cache
def _upsert(dialect: str, table: Table, adding: bool) -> Executable:
    """Where the row exists, its values are replaced or else added to."""
    new = _INSERTS[dialect](table)
    values = {
        column.name: column + new.excluded[column.name] if adding else new.excluded[column.name]
        for column in table.columns
        if not column.primary_key
    }
    upsert: Executable = new.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
    return upsert


def _write(connection: Connection, table: Table, rows: Rows, adding: bool = False) -> None:
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, adding), rows)


def claim_game(connection: Connection, game_id: int, lineup: Sequence[int | None]) -> bool:
    """False if the game has been recorded already."""
    claim = _claim(connection.dialect.name)
    return connection.scalar(claim, {"game_id": game_id, "lineup": lineup}) is not None


def lock_players(connection: Connection, players: Collection[int]) -> dict[int, bool]:
    """Whether each one hides. The erased are left out."""
    return {row.id: row.hidden for row in connection.execute(_LOCK, {"players": list(players)})}


def careers(connection: Connection, players: Collection[int], kind: str) -> dict[int, dict[str, int]]:
    rows = connection.execute(_CAREERS, {"players": list(players), "kind": kind})
    return {row.player_id: row.totals for row in rows}


def ratings(
    connection: Connection, players: Collection[int], kind: str, scopes: Collection[int]
) -> dict[tuple[int, int], RowMapping]:
    """By player and scope."""
    rows = connection.execute(_RATINGS, {"players": list(players), "kind": kind, "scopes": list(scopes)})
    return {(row["player_id"], row["scope"]): row for row in rows.mappings()}


def add_results(connection: Connection, rows: Rows) -> None:
    connection.execute(_ADD_RESULTS, rows)


def save_careers(connection: Connection, rows: Rows) -> None:
    _write(connection, CAREERS, rows)


def save_ratings(connection: Connection, rows: Rows) -> None:
    _write(connection, RATINGS, rows)


def add_to_rivalries(connection: Connection, rows: Rows) -> None:
    _write(connection, RIVALRIES, rows, adding=True)


def move_crowd(connection: Connection, moves: CrowdMoves) -> None:
    rows = [
        {"scope": scope, "kind": kind, "points": points, "players": players}
        for (scope, kind, points), players in sorted(moves.items())
        if players
    ]
    _write(connection, CROWD, rows, adding=True)
