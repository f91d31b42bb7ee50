"""A championship's table: it calls its players, deals by itself, and waits for nobody for long."""

from dataclasses import replace
from random import Random

from telebot.errors import Refused
from telebot.tables import dealing, ending, seating
from telebot.tables.fixture import BREAK_SECONDS, DEALS_ABSENT, Fixture
from telebot.tables.public import LIVE, Reason, Status
from telebot.tables.table import Table


def _fixture(table: Table) -> Fixture:
    if table.fixture is None:
        raise Refused("button-unknown")
    return table.fixture


def report(table: Table, player: int) -> None:
    """They have turned up."""
    fixture = _fixture(table)
    if player not in table.players:
        raise Refused("match-not-yours")
    seating.require_status(table, Status.LOBBY)
    table.fixture = replace(fixture, ready=tuple(sorted({*fixture.ready, player})))


def deal_if_all_here(table: Table, rng: Random) -> None:
    if table.fixture and table.status is Status.LOBBY and set(table.players) <= set(table.fixture.ready):
        dealing.deal(table, None, rng)


def stop_waiting(table: Table) -> None:
    """Those who have not turned up forfeit."""
    fixture = _fixture(table)
    table.seats = tuple(
        seat if seat.player in fixture.ready else replace(seat, player=None) for seat in table.seats
    )
    if len(table.players) < 2:
        ending.close(table, Reason.FORFEITED)
    elif table.host not in table.players:
        table.host = table.players[0]


def cancel(table: Table, by: int) -> None:
    """It is no way out of one's own loss."""
    if table.fixture and (table.status in LIVE or table.is_at_break):
        table.fixture = replace(table.fixture, is_cancelled=True)
        ending.stop(table, by)


def absent_duellist(table: Table) -> int | None:
    """No bot wins a knockout match for anyone."""
    if table.fixture and table.fixture.is_duel:
        return next((seat.player for seat in table.seats if seat.has_stand_in), None)
    return None


def deal_next(table: Table, player: int, after_game: int, rng: Random) -> None:
    """Somebody need not wait for the break to end."""
    if table.game_number != after_game:
        raise Refused("already-dealt")
    seating.require_status(table, Status.OVER)
    if not table.is_at_break:
        raise Refused("match-over")
    if (seat := table.seat_of(player)) is None:
        raise Refused("match-not-yours")
    table.set_seat(seat, misses=0)
    _deal_next(table, rng, here=player)


def end_break(table: Table, now: float, rng: Random) -> None:
    fixture = _fixture(table)
    if table.shown_step == table.step or fixture.extra_break:
        _deal_next(table, rng)
    else:  # The chat draws only the newest state, and would skip the standings.
        table.fixture, table.due_at = replace(fixture, extra_break=True), now + BREAK_SECONDS


def _deal_next(table: Table, rng: Random, here: int | None = None) -> None:
    fixture = _fixture(table)
    table.fixture, latest = replace(fixture, extra_break=False), fixture.results[-DEALS_ABSENT:]
    for index, seat in enumerate(table.seats):
        scored = len(latest) < DEALS_ABSENT or any(seat.player in places for places in latest)
        if seat.has_stand_in and seat.player != here and not scored:
            table.set_seat(index, player=None, misses=0)
    if len(table.players) < 2:
        ending.close(table, Reason.FORFEITED)
    else:
        dealing.deal(table, dealing.titles(table, list(table.finishing_order)), rng)
