"""What the tables keep on a player, with the games that have no result yet, or never will."""

from collections.abc import Collection

from telebot.chat.export.games import Games, cards, seen_from, view_after
from telebot.ranks.export import Json, moment
from telebot.runtime.dates import iso_date
from telebot.store import export as store
from telebot.store.database import Session
from telebot.store.messages import BoardMessage, PanelMessage
from telebot.store.models import Sitting, TableRow
from telebot.store.private_boards import PrivateBoard
from telebot.tables.details import read_details
from telebot.tables.public import IN_GAME, Venue
from telebot.tables.table import TableDetails


def tables_among(
    session: Session, games: Games, player: int, ids: Collection[int]
) -> list[tuple[Json, Json | None]]:
    """Each with its last game, if the player had a seat in it and it is not recorded."""
    found = []
    for row, title, game_id in store.tables(session, ids):
        details = read_details(row.details)
        part = {**_own_part(details, player), **_own_messages(session, row, player)}
        if row.host_id == player:
            part["host"] = True
            part |= {"invitation": details.invitation} if details.invitation else {}
        sitting = session.get(Sitting, (row.id, player))  # all that is left if the details are damaged
        if part or sitting:
            solo = row.venue == Venue.SOLO
            table = {"id": row.id, "game": row.kind, "solo": solo, "group": title, "status": row.status}
            game = _unrecorded_game(session, games, details, game_id, player) if game_id else None
            found.append((table | part, game))
    return found


def _own_part(details: TableDetails, player: int) -> Json:
    """Without what does not apply to them."""
    seat = next((index for index, one in enumerate(details.seats) if one.player == player), None)
    stint = next((one for one in details.stints if one.player == player), None)
    tally = next((one for one in details.tally if one.identity == player), None)
    order, left_turn = details.finishing_order, details.left_turn
    misses = details.left_misses.get(player) if seat is None else details.seats[seat].misses
    moved_at = None if seat is None else details.moved_at.get(seat)
    asked_at = details.rematch.ready.get(player) if details.rematch else None
    is_called = details.fixture and player in details.fixture.called
    part = {
        "seat": seat,
        "missed_turns": misses or None,
        "last_moved_at": moved_at and moment(moved_at),
        "waiting": player in details.waiting,
        "asked_to_play_again": asked_at and moment(asked_at),
        "left_out": player in details.left_out,
        "waiting_since": player in details.waiting_since and moment(details.waiting_since[player]),
        "challenged": player == details.challenged,
        "sitting_out": bool(stint and stint.seat is None),
        "left": any(one.former == player for one in details.seats) or bool(stint and stint.until is not None),
        "left_on_turn": bool(left_turn and left_turn.player == player),
        "championship": details.fixture.championship if details.fixture and is_called else None,
        "deal_of_the_day": iso_date(details.daily.day) if details.daily and stint else None,
        "turned_up": bool(details.fixture and player in details.fixture.ready),
        "gave_up": player in details.quitters,
        "expelled_at_place": details.expelled[player] + 1 if player in details.expelled else None,
        "shut_the_bot_out": player in details.shut_out_by,
        "pass_queued": player in details.queued,
        "notices": [one.kind for one in details.notices if one.player == player] or None,
        "last_place": order.index(player) + 1 if player in order else None,
        "new_achievements": [one.name for one in details.awards if one.player == player] or None,
        "tally": tally and {"first": tally.first, "last": tally.last},
    }
    return {name: value for name, value in part.items() if value is not None and value is not False}


def _own_messages(session: Session, row: TableRow, player: int) -> Json:
    if row.venue == Venue.SOLO and row.host_id == player:
        board = session.get(BoardMessage, row.id)
        return {"panel": {"message_id": board.message_id, "in_group": False}} if board else {}
    if own := session.get(PrivateBoard, (row.id, player)):
        return {"panel": {"message_id": own.message_id, "in_group": False}}
    panel = session.get(PanelMessage, (row.id, player))
    return {"panel": {"message_id": panel.message_id, "in_group": panel.ephemeral}} if panel else {}


def _unrecorded_game(
    session: Session, games: Games, details: TableDetails, game_id: int, player: int
) -> Json | None:
    stint = next((one for one in details.stints if one.player == player), None)
    if stint is None or stint.seat is None or store.is_recorded(session, game_id):
        return None
    game = store.games(session, [game_id]).get(game_id)
    if game is None:
        return None
    steps = range(stint.since, len(game.log) if stint.until is None else stint.until)
    view = view_after(games, game, stint.seat, steps[-1]) if steps else None
    return {
        **seen_from(games, game, stint.seat, steps),
        "seats": len(details.seats),
        "live": game.table.status in IN_GAME,
        "hand": view and cards(view.hand),
    }
