"""Hiding a player, and erasing them."""

from contextlib import suppress

from sqlalchemy import Connection
from sqlmodel import Session, col, delete, select, update

from telebot.errors import Unavailable
from telebot.store.database import Database, translated
from telebot.store.models import Ban, GameRow, Player, StepRow, TableRow
from telebot.store.rank_models import CareerRow, Finish, Rating, Result, Rivalry
from telebot.store.ranks import banned_among, lock_players, relist
from telebot.store.settings import PlayerSettings


def set_hidden(session: Session, player_id: int, hidden: bool) -> Player:
    for player in lock_players(session, [player_id]):
        player.hidden = hidden
        relist(session, player_id, not (hidden or banned_among(session, [player_id])))
    return session.get_one(Player, player_id)


def erase(session: Session, player_id: int) -> Player:
    """The row stays, blank, for the games and records of others to refer to. A ban stays as its hash."""
    player = set_hidden(session, player_id, True)
    player.telegram_id, player.name, player.settings = None, "", PlayerSettings()
    session.exec(update(Ban).filter_by(player_id=player_id).values(player_id=None))
    for record in (Result, CareerRow, Rivalry, Rating):
        session.exec(delete(record).filter_by(player_id=player_id))
    is_solo = col(GameRow.table_id).in_(select(TableRow.id).filter_by(host_id=player_id, venue="solo"))
    for part in (StepRow, Finish):
        session.exec(delete(part).where(col(part.game_id).in_(select(GameRow.id).where(is_solo))))
    session.exec(delete(GameRow).where(is_solo))
    return player


def scrub(database: Database) -> bool:
    """Clears SQLite's files of what was erased. False if somebody, such as a backup, is in the way."""
    if not database.is_sqlite:
        return True
    with suppress(Unavailable):
        with translated(), database.engine.connect() as connection:
            _rewrite_players(connection)
        return empty_log(database)
    return False


def empty_log(database: Database) -> bool:
    """SQLite's, which holds the old contents of pages. False if somebody is in the way."""
    if not database.is_sqlite:
        return True
    with suppress(Unavailable), translated(), database.engine.connect() as connection:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy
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
