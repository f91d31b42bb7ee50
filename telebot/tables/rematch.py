"""Play again. A game is rated, so it is dealt only to those who have asked for it."""

from dataclasses import replace
from random import Random

from telebot.errors import Refused
from telebot.runtime.clock import Clock
from telebot.tables import dealing
from telebot.tables.public import IN_GAME, Rematch, Status, Stint, TableSettings
from telebot.tables.seating import require_seat, require_status
from telebot.tables.table import Table

WAIT_SECONDS = 30  # for the others, from the first tap
_STANDING_SECONDS = 120  # for which a tap stands after that, since its player may walk away too


def ask(table: Table, player: int, after: int, settings: TableSettings, clock: Clock, rng: Random) -> None:
    """For the game that follows number `after`. Once the wait is over, a second tap deals at once."""
    if table.game_number != after:
        raise Refused("already-dealt")
    require_status(table, Status.OVER)
    if player not in table.waiting:
        require_seat(table, player)
    old = _standing(table, clock.date()) or Rematch({}, settings)
    table.rematch = replace(old, ready=old.ready | {player: clock.date()}, settings=settings)
    if old.is_overdue and player in old.ready:
        _deal(table, rng)
    elif not old.ready:
        table.due_at = clock.now() + WAIT_SECONDS


def deal_if_agreed(table: Table, date: float, rng: Random) -> None:
    """Nobody is left alone with bots, and no slow game starts without someone, before being told so."""
    table.rematch = rematch = _standing(table, date)
    if rematch is None:
        return
    # A Join is a request too, and stands as long.
    lapse = date - _standing_seconds(table)
    joined = [one for one in table.waiting if table.waiting_since.get(one, date) > lapse]
    ready = rematch.ready | {one: date for one in joined if one not in rematch.ready}
    table.rematch = rematch = replace(rematch, ready=ready)
    if len(table.people) == 1 and any(one.player not in ready for one in _players_last_time(table)):
        table.rematch = replace(rematch, is_overdue=True)
    elif not missing(table) or (rematch.is_overdue and len(ready) > 1 and not table.is_slow):
        _deal(table, rng)


def missing(table: Table) -> list[int]:
    return [
        one for one in (*table.players, *table.waiting) if table.rematch and one not in table.rematch.ready
    ]


def seconds_allowed(table: Table, rematch: Rematch) -> float:
    return _standing_seconds(table) if rematch.is_overdue else WAIT_SECONDS


def on_deadline(table: Table, rematch: Rematch) -> None:
    table.rematch = None if rematch.is_overdue else replace(rematch, is_overdue=True)


def note_joins(before: Table, table: Table, date: float) -> None:
    """A Join in mid-game is dated from the game's end."""
    known = table.waiting_since if before.status not in IN_GAME else {}
    table.waiting_since = {one: known.get(one, date) for one in table.waiting}


def _standing(table: Table, date: float) -> Rematch | None:
    """The requests that still stand. They go by their dates, since lost time puts the deadline off."""
    if table.rematch is None or table.status is not Status.OVER:
        return None
    lapse = date - WAIT_SECONDS - _standing_seconds(table)
    ready = {one: at for one, at in table.rematch.ready.items() if one in table.people and at > lapse}
    return replace(table.rematch, ready=ready) if ready else None


def _standing_seconds(table: Table) -> float:
    return max(_STANDING_SECONDS, table.settings.turn_seconds or 0)


def _players_last_time(table: Table) -> list[Stint]:
    return [stint for stint in table.stints if stint.seat is not None]


def _deal(table: Table, rng: Random) -> None:
    assert table.rematch is not None
    absent, settings = missing(table), table.rematch.settings
    table.seats = tuple(replace(seat, player=None) if seat.player in absent else seat for seat in table.seats)
    table.seats = tuple(replace(seat, misses=0) for seat in table.seats)
    table.rematch, table.waiting = None, tuple(one for one in table.waiting if one not in absent)
    dealing.play_again(table, settings, rng)
    table.left_out = tuple(one for one in (*table.left_out, *absent) if one not in table.players)
    if table.host not in table.players:
        table.host = table.players[0]
    for player in absent:
        table.announce("left-out", player)
