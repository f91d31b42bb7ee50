"""Hiding a player, and erasing them."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlmodel import Session, col, delete, select, tuple_, update

from telebot.store.championships import Entry
from telebot.store.daily import DailyFollower, DailyTry
from telebot.store.database import Database, translated
from telebot.store.honours import Honour
from telebot.store.models import Ban, GameRow, Player, StepRow, TableRow
from telebot.store.next_game import NextGameRequest
from telebot.store.rank_models import CareerRow, Finish, Rating, Result, Rivalry
from telebot.store.ranks import banned_among, lock_players, relist
from telebot.store.scrubbing import owe_scrub
from telebot.store.settings import PlayerSettings

_GAMES_A_STEP = 40
_RECORDS_A_STEP = 200


def set_hidden(session: Session, player_id: int, hidden: bool) -> Player:
    for player in lock_players(session, [player_id]):
        player.hidden = hidden
        relist(session, player_id, not (hidden or banned_among(session, [player_id])))
    return session.get_one(Player, player_id)


async def delete_history(database: Database, player_id: int) -> None:
    """What grows with every game, in short transactions. It goes before `erase`, once they have left every
    table, so a player whose erasure is cut short is still there to ask again."""
    for model, key in ((Result, [Result.game_id]), (Rivalry, [Rivalry.kind, Rivalry.rival_id])):
        while await database.run(_delete_records, model, key, player_id):
            pass
    find = partial(_solo_games, database, player_id)
    games = await (asyncio.to_thread(find) if database.is_sqlite else database.call(find))
    for first in range(0, len(games), _GAMES_A_STEP):
        await database.run(_delete_games, games[first : first + _GAMES_A_STEP])


def erase(session: Session, player_id: int) -> Player:
    """The row stays, blank, for the games and records of others to refer to. A ban stays as its hash."""
    player = set_hidden(session, player_id, True)
    player.telegram_id, player.name, player.settings = None, "", PlayerSettings()
    session.exec(update(Ban).filter_by(player_id=player_id).values(player_id=None))
    for record in (
        Result,
        CareerRow,
        Rivalry,
        Rating,
        Honour,
        NextGameRequest,
        Entry,
        DailyTry,
        DailyFollower,
    ):
        session.exec(delete(record).filter_by(player_id=player_id))
    owe_scrub(session.connection())
    return player


def _delete_records(session: Session, model: type[Result | Rivalry], key: list[Any], player_id: int) -> bool:
    """Says whether there may be more."""
    some = select(*key).filter_by(player_id=player_id).limit(_RECORDS_A_STEP)
    gone = session.exec(delete(model).filter_by(player_id=player_id).where(tuple_(*key).in_(some)))
    return gone.rowcount == _RECORDS_A_STEP


def _solo_games(database: Database, player_id: int) -> Sequence[int]:
    """For a thread: no index has a table's host, so this reads them all."""
    tables = select(TableRow.id).filter_by(host_id=player_id, venue="solo")
    query = select(GameRow.id).where(col(GameRow.table_id).in_(tables))
    with translated(), database.engine.connect() as connection:
        return connection.scalars(query).all()


def _delete_games(session: Session, games: Sequence[int]) -> None:
    for part in (StepRow, Result, Finish):
        session.exec(delete(part).where(col(part.game_id).in_(games)))
    session.exec(delete(GameRow).where(col(GameRow.id).in_(games)))
