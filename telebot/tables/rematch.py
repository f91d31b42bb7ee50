"""Play again. A game is rated, so it is dealt only to those who have asked for it."""

from dataclasses import replace
from random import Random

from telebot.errors import Refused
from telebot.tables import dealing, rights, seating
from telebot.tables.public import IN_GAME, Act, News, Rematch, Status, Stint, TableSettings
from telebot.tables.table import Table

WAIT_SECONDS = 30  # for the others, from the first tap
STANDING_SECONDS = 120  # for which a tap stands after that, since its player may walk away too
_UNWATCHED_SECONDS = 60  # after a game's end, when its players may have stopped looking


def ask(table: Table, player: int, after: int, settings: TableSettings, date: float, rng: Random) -> None:
    """For the game that follows number `after`. Once the wait is over, a second tap deals at once."""
    if table.game_number != after:
        raise Refused("already-dealt")
    rights.require(table, player, Act.PLAY_AGAIN)
    if table.format.IS_DIRECTED:
        table.format.deal_next(table, player, rng)
        return
    shown, old = table.seating.rematch, _standing(table, date) or Rematch({}, settings)
    table.seating.rematch = replace(old, ready=old.ready | {player: date}, settings=settings)
    # Only if it leaves out nobody whom the board showed as coming.
    if shown and shown.is_overdue and shown.ready.keys() == table.seating.rematch.ready.keys():
        _deal(table, rng)


def join(table: Table, player: int, date: float) -> None:
    """Between two games, a second Join renews the first."""
    if table.status is Status.OVER and player in table.seating.waiting:
        table.seating.waiting_since = table.seating.waiting_since | {player: date}
    else:
        seating.join(table, player)


def deal_if_agreed(before: Table, table: Table, date: float, rng: Random) -> None:
    """Nobody is left alone with bots, and no slow game starts without someone, before being told so."""
    table.seating.rematch = rematch = _standing(table, date)
    if rematch is None:
        return
    # A Join is a request too.
    ready = rematch.ready | {
        one: at
        for one, at in _joins(before, table, date).items()
        if at > rematch.ready.get(one, 0) and _seconds_left(table, at, date) > WAIT_SECONDS
    }
    table.seating.rematch = rematch = replace(rematch, ready=ready)
    if len(table.people) == 1 and any(one.player not in ready for one in _players_last_time(table)):
        table.seating.rematch = replace(rematch, is_overdue=True)
    elif not missing(table) or (rematch.is_overdue and len(ready) > 1 and not table.is_slow):
        _deal(table, rng)


def missing(table: Table) -> list[int]:
    return [
        one
        for one in (*table.players, *table.seating.waiting)
        if table.seating.rematch and one not in table.seating.rematch.ready
    ]


def set_deadline(before: Table, table: Table, rematch: Rematch, now: float, date: float) -> None:
    """The end of the wait, and after that a second past the first request to lapse."""
    if rematch.is_overdue:
        table.due_at = now + min(_seconds_left(table, at, date) for at in rematch.ready.values()) + 1
    elif _standing(before, date) is None:
        table.due_at = now + WAIT_SECONDS
        if table.is_slow or date - (table.round.ended_at or 0) > _UNWATCHED_SECONDS:
            table.alert()


def cap_wait(table: Table, now: float) -> None:
    """On loading: a start under a clock set back knows the step only to within a heartbeat."""
    if table.seating.rematch and not table.seating.rematch.is_overdue and table.due_at is not None:
        table.due_at = min(table.due_at, now + WAIT_SECONDS)


def on_deadline(table: Table, rematch: Rematch) -> None:
    """Settling the table then drops what has lapsed, and sets the next one."""
    table.seating.rematch, table.due_at = replace(rematch, is_overdue=True), None


def note_dates(before: Table, table: Table, date: float) -> None:
    table.seating.waiting_since = _joins(before, table, date)
    if before.status in IN_GAME and table.status is Status.OVER:
        table.round.ended_at = date


def _joins(before: Table, table: Table, date: float) -> dict[int, float]:
    """By player. A Join in mid-game is dated from the game's end."""
    fresh = {
        one: date
        for one in table.seating.waiting
        if before.status in IN_GAME or one not in before.seating.waiting
    }
    return {
        one: at for one, at in (table.seating.waiting_since | fresh).items() if one in table.seating.waiting
    }


def _standing(table: Table, date: float) -> Rematch | None:
    """The requests that still stand. They go by their dates, since lost time puts deadlines off."""
    if table.seating.rematch is None or table.status is not Status.OVER:
        return None
    ready = {
        one: at
        for one, at in table.seating.rematch.ready.items()
        if one in table.people and _seconds_left(table, at, date) > 0
    }
    return replace(table.seating.rematch, ready=ready) if ready else None


def _seconds_left(table: Table, asked_at: float, date: float) -> float:
    """A request dated ahead of a clock that has been set back is taken to be as old as that gap."""
    standing = max(STANDING_SECONDS, table.settings.turn_seconds or 0)
    return WAIT_SECONDS + standing - abs(date - asked_at)


def _players_last_time(table: Table) -> list[Stint]:
    return [stint for stint in table.round.stints if stint.seat is not None]


def _deal(table: Table, rng: Random) -> None:
    assert table.seating.rematch is not None
    absent, settings = missing(table), table.seating.rematch.settings
    table.seating.seats = tuple(
        replace(seat, player=None) if seat.player in absent else seat for seat in table.seats
    )
    table.seating.seats = tuple(replace(seat, misses=0) for seat in table.seats)
    table.seating.rematch, table.seating.waiting = (
        None,
        tuple(one for one in table.seating.waiting if one not in absent),
    )
    dealing.play_again(table, settings, rng)
    table.seating.left_out = tuple(
        one for one in (*table.seating.left_out, *absent) if one not in table.players
    )
    if table.host not in table.players:
        table.host = table.players[0]
    for player in absent:
        table.note(News.LEFT_OUT, player)
