"""Hiding a player, reading out their games, and erasing them."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, RowMapping, delete, or_, select, update
from sqlalchemy.exc import DBAPIError

from telebot.store.database import Database
from telebot.store.people import PLAYERS
from telebot.store.ranks import CAREERS, FINISHES, RATINGS, RESULTS, RIVALRIES, lock_players, move_crowd
from telebot.store.tables import GAMES, STEPS, TABLES


def set_hidden(connection: Connection, player: int, hidden: bool) -> None:
    if lock_players(connection, [player]):
        connection.execute(update(PLAYERS).where(PLAYERS.c.id == player), {"hidden": hidden})
        _set_listed(connection, player, not hidden)


def _set_listed(connection: Connection, player: int, listed: bool) -> None:
    change = update(RATINGS).where(RATINGS.c.player_id == player, RATINGS.c.listed != listed)
    changed = connection.execute(
        change.values(listed=listed).returning(RATINGS.c.scope, RATINGS.c.kind, RATINGS.c.points)
    )
    move_crowd(connection, {(row.scope, row.kind, row.points): 1 if listed else -1 for row in changed})


def own_steps(connection: Connection, player: int, games: Collection[int]) -> Sequence[RowMapping]:
    """The moves of the player's seat, and the deals, which hold every seat's cards."""
    query = (
        select(STEPS)
        .join(RESULTS, RESULTS.c.game_id == STEPS.c.game_id)
        .where(RESULTS.c.player_id == player, RESULTS.c.game_id.in_(games))
        .where(STEPS.c.number.between(RESULTS.c.first_step, RESULTS.c.last_step))
        .where(or_(STEPS.c.seat.is_(None), STEPS.c.seat == RESULTS.c.seat))
    )
    return connection.execute(query.order_by(STEPS.c.game_id, STEPS.c.number)).mappings().all()


def erase(connection: Connection, player: int) -> None:
    """The row stays, blank, for the games and records of others to refer to."""
    blank = update(PLAYERS).values(telegram_id=None, name="", hidden=True, settings={})
    connection.execute(blank.where(PLAYERS.c.id == player))
    for table in (RESULTS, CAREERS, RIVALRIES):
        connection.execute(delete(table).where(table.c.player_id == player))
    solo_tables = select(TABLES.c.id).where(TABLES.c.host_id == player, TABLES.c.group_id.is_(None))
    solo_games = select(GAMES.c.id).where(GAMES.c.table_id.in_(solo_tables))
    for table in (STEPS, FINISHES):
        connection.execute(delete(table).where(table.c.game_id.in_(solo_games)))
    connection.execute(delete(GAMES).where(GAMES.c.table_id.in_(solo_tables)))
    _set_listed(connection, player, False)
    connection.execute(delete(RATINGS).where(RATINGS.c.player_id == player))


def scrub(database: Database) -> bool:
    """Clears SQLite's files of what was erased. False if somebody, such as a backup, is in the way."""
    if not database.is_sqlite:
        return True
    try:
        with database.engine.connect() as connection:
            _rewrite_players(connection)
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
    except DBAPIError:
        return False


def _rewrite_players(connection: Connection) -> None:
    """secure_delete wipes freed pages, but not the copy that a row leaves when it moves between pages."""
    run = connection.exec_driver_sql
    run("PRAGMA foreign_keys=OFF")
    try:
        run("BEGIN IMMEDIATE")
        run("CREATE TEMP TABLE kept AS SELECT * FROM player")
        run("DELETE FROM player")
        run("INSERT INTO player SELECT * FROM kept")
        run("DROP TABLE kept")
        connection.commit()
    finally:
        connection.rollback()
        run("PRAGMA foreign_keys=ON")
