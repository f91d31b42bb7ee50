"""Writes all that is kept on a player as JSON. It has nobody else's cards or Telegram id."""

import asyncio
import json
from collections.abc import Collection, Sequence

from sqlmodel import Session, col, func, or_, select

from telebot.features.base import Features, Json
from telebot.features.privacy.export_games import cards, recorded_games, seen_from, view_after
from telebot.features.ranks.rows import Finish
from telebot.games.card_game import CardGames
from telebot.runtime.dates import iso_time
from telebot.store.database import Database
from telebot.store.messages import BOARD, PANEL, MessageRow
from telebot.store.models import GameRow, Group, Player, Sitting, TableRow
from telebot.store.stored_games import stored_games
from telebot.tables.public import IN_GAME, Venue
from telebot.tables.storage import Formats, read_details
from telebot.tables.table import TableDetails

# SQLite runs on the event loop, and a long career must not hold it.
_READ_AT_A_TIME, _SEARCHED_AT_A_TIME = 25, 2000


async def export(
    database: Database, player: Player, games: CardGames, formats: Formats, features: Features
) -> bytes:
    # Tables first: a game that ends meanwhile is then found twice rather than never.
    tables: list[Json] = []
    unrecorded: list[Json] = []
    ids = await _find_tables(database, player.id)
    for first in range(0, len(ids), _READ_AT_A_TIME):
        for table, game in await database.run(
            _tables_among, games, formats, player.id, ids[first : first + _READ_AT_A_TIME]
        ):
            tables.append(table)
            unrecorded += [game] if game else []
        await asyncio.sleep(0)
    recorded: dict[int, Json] = {}
    skipped = 0
    while more := await database.run(recorded_games, games, player.id, _READ_AT_A_TIME, skipped):
        recorded |= {game["id"]: game for game in more}
        skipped += len(more)
        await asyncio.sleep(0)
    unrecorded = [game for game in reversed(unrecorded) if game["id"] not in recorded]
    document: Json = {
        "player": {"id": player.id, "telegram_id": player.telegram_id, "name": player.name},
        "settings": {"hidden": player.hidden, **player.settings.model_dump()},
        "games": list(recorded.values()),
        "live_games": [game for game in unrecorded if game["live"]],
        "unrecorded_games": [game for game in unrecorded if not game["live"]],
        "tables": tables[::-1],
    }
    for feature in features:  # Last, since they may name someone who is erased meanwhile.
        document |= await feature.export(player)
    text = await asyncio.to_thread(json.dumps, document, ensure_ascii=False, indent=1)
    return text.encode(errors="backslashreplace")


async def _find_tables(database: Database, player: int) -> list[int]:
    """Nothing but its details links a table to someone who has left it."""
    found: list[int] = []
    among = range(0)
    while among := await database.run(_next_tables, among.stop, _SEARCHED_AT_A_TIME):
        found += await database.run(_tables_that_may_name, player, among)
        await asyncio.sleep(0)
    return found


def _tables_among(
    session: Session, games: CardGames, formats: Formats, player: int, ids: Collection[int]
) -> list[tuple[Json, Json | None]]:
    """Each with its last game, if the player had a seat in it and it is not recorded."""
    found = []
    for row, title, game_id in _table_rows(session, ids):
        details = read_details(row.details, formats)
        part = {**_own_part(details, player, row.host_id == player), **_own_messages(session, row, player)}
        if row.host_id == player:
            part["host"] = True
        sitting = session.get(Sitting, (row.id, player))  # all that is left if the details are damaged
        if part or sitting:
            solo = row.venue == Venue.SOLO
            table = {"id": row.id, "game": row.kind, "solo": solo, "group": title, "status": row.status}
            table |= _terms(details)
            game = _unrecorded_game(session, games, details, game_id, player) if game_id else None
            found.append((table | part, game))
    return found


def _terms(details: TableDetails) -> Json:
    """Those of the table's last game, which decide what it counts for."""
    return {
        "format": details.format.NAME,
        "friendly": details.round.friendly if details.round.number else details.settings.friendly,
        "hinted": details.round.hinted,
        "level": details.settings.level,
        "bots_weakened": details.round.weakened,
    }


def _own_part(details: TableDetails, player: int, is_host: bool) -> Json:
    """Without what does not apply to them."""
    seat = next((index for index, one in enumerate(details.seating.seats) if one.player == player), None)
    stint = next((one for one in details.round.stints if one.player == player), None)
    tally = next((one for one in details.seating.tally if one.identity == player), None)
    order, left_turn = details.seating.finishing_order, details.clock.left_turn
    misses = details.round.left_misses.get(player) if seat is None else details.seating.seats[seat].misses
    moved_at = None if seat is None else details.round.moved_at.get(seat)
    asked_at = details.seating.rematch.ready.get(player) if details.seating.rematch else None
    part = {
        "seat": seat,
        "missed_turns": misses or None,
        "last_moved_at": moved_at and iso_time(moved_at),
        "waiting": player in details.seating.waiting,
        "asked_to_play_again": asked_at and iso_time(asked_at),
        "asked_for_rated_games": player in details.seating.want_rated,
        "left_the_lobby": player in details.seating.walked_out,
        "left_out": player in details.seating.left_out,
        "waiting_since": player in details.seating.waiting_since
        and iso_time(details.seating.waiting_since[player]),
        "challenged": player == details.seating.challenged,
        "sitting_out": bool(stint and stint.seat is None),
        "left": any(one.former == player for one in details.seating.seats)
        or bool(stint and stint.until is not None),
        "left_on_turn": bool(left_turn and left_turn.player == player),
        **details.format.export(player, is_host),
        "gave_up": player in details.round.quitters,
        "expelled_at_place": details.round.expelled[player] + 1 if player in details.round.expelled else None,
        "shut_the_bot_out": player in details.round.shut_out_by,
        "pass_queued": player in details.round.queued,
        "notices": [one.kind for one in details.round.notes if one.player == player] or None,
        "last_place": order.index(player) + 1 if player in order else None,
        "new_achievements": [one.name for one in details.round.awards if one.player == player] or None,
        "tally": tally and {"first": tally.first, "last": tally.last},
    }
    return {name: value for name, value in part.items() if value is not None and value is not False}


def _own_messages(session: Session, row: TableRow, player: int) -> Json:
    reader = 0 if row.venue == Venue.SOLO and row.host_id == player else player
    own = session.get(MessageRow, (PANEL if row.group_id else BOARD, row.id, reader))
    return {"panel": {"message_id": own.message_id, "in_group": own.ephemeral}} if own else {}


def _unrecorded_game(
    session: Session, games: CardGames, details: TableDetails, game_id: int, player: int
) -> Json | None:
    stint = next((one for one in details.round.stints if one.player == player), None)
    if stint is None or stint.seat is None or session.get(Finish, game_id) is not None:
        return None
    game = stored_games(session, [game_id]).get(game_id)
    if game is None:
        return None
    steps = range(stint.since, len(game.log) if stint.until is None else stint.until)
    view = view_after(games, game, stint.seat, steps[-1]) if steps else None
    return {
        **seen_from(games, game, stint.seat, steps),
        **_terms(details),
        "seats": len(details.seating.seats),
        "live": game.table.status in IN_GAME,
        "hand": view and cards(view.hand),
    }


def _next_tables(session: Session, first: int, most: int) -> range:
    """The ids that span up to `most` tables from `first` on, however far apart. Empty if there are none."""
    some = select(TableRow.id).where(TableRow.id >= first).order_by(col(TableRow.id)).limit(most).subquery()
    return range(first, (session.exec(select(func.max(some.c.id))).one() or 0) + 1)


def _tables_that_may_name(session: Session, player: int, among: range) -> Sequence[int]:
    """Searching the details as text finds a few too many."""
    has = col(TableRow.details).contains
    fields = f'"player":{player},', f'"identity":{player},', f'"challenged":{player},', f'"former":{player}}}'
    in_lists = (has(f'"{name}":[') & ~has(f'"{name}":[]') for name in ("waiting", "left_out", "walked_out"))
    named = has(str(player)) & or_(*map(has, fields), *in_lists)
    sitting = col(TableRow.id).in_(select(Sitting.table_id).filter_by(player_id=player))
    query = (
        select(TableRow.id).where(col(TableRow.id).between(among[0], among[-1])).order_by(col(TableRow.id))
    )
    return session.exec(query.where(or_(TableRow.host_id == player, sitting, named))).all()


def _table_rows(session: Session, ids: Collection[int]) -> Sequence[tuple[TableRow, str | None, int | None]]:
    """Each with its group's title and its last game."""
    last_game = select(func.max(GameRow.id)).where(GameRow.table_id == TableRow.id).scalar_subquery()
    query = select(TableRow, Group.title, last_game).outerjoin(Group).where(col(TableRow.id).in_(ids))
    return session.exec(query.order_by(col(TableRow.id))).all()
