"""Whose turn it is, their clock, and what happens when a deadline comes."""

from random import Random

from telebot.store.game_log import Source, Step, deal_step
from telebot.tables import ending
from telebot.tables.bot_moves import quick_move
from telebot.tables.public import Reason, Status, Wait
from telebot.tables.table import Table

LOBBY_SECONDS = 15 * 60
UNSHOWN_SECONDS = 5 * 60
PAUSE_SECONDS = 6 * 3600
OVER_SECONDS = 12 * 3600
REMINDER_SECONDS = 20
LONG_CLOCK_SECONDS = 5 * 60


def advance(table: Table, rng: Random) -> None:
    """Does all that needs no waiting: new hands, the end of a game, the pause when all are away."""
    while table.status is Status.PLAYING:
        state = table.state
        if state.result is not None:
            ending.finish(table, state.result)
        elif state.turn is None:
            table.record(deal_step(state, rng))
        elif not any(seat.player is not None and table.in_play(n) for n, seat in enumerate(table.seats)):
            table.record(Step(state.turn, quick_move(table, rng), Source.BOT))
        elif all(seat.played_by_bot for seat in table.seats):
            ending.pause(table, Reason.QUIET)
        else:
            return


def set_deadline(before: Table, table: Table, now: float, bot_pause: float, auto_pass: bool) -> None:
    """`auto_pass` says whether the person on turn wants to pass automatically."""
    clock = table.settings.turn_seconds or 0
    if table.status is Status.LOBBY:
        if before.seats != table.seats or table.due_at is None:
            table.due_at = now + max(LOBBY_SECONDS, clock)
    elif table.status is Status.PLAYING:
        seat = table.seats[table.turn]
        machine = seat.played_by_bot or bool(_automatic_move(table, auto_pass))
        if _decision(before) != _decision(table) or machine != (table.wait is Wait.MACHINE):
            _start_turn(table, now, machine, bot_pause)
    elif table.status is not before.status:
        waits = {Status.PAUSED: max(PAUSE_SECONDS, 2 * clock), Status.OVER: OVER_SECONDS}
        table.due_at = now + waits[table.status] if table.status in waits else None


def _decision(table: Table) -> tuple[int, int, int | None] | None:
    return (*table.decision, table.seats[table.turn].player) if table.status is Status.PLAYING else None


def _automatic_move(table: Table, wanted: bool) -> str | None:
    return table.rules.automatic_move(table.state.view(table.turn), wanted)


def _start_turn(table: Table, now: float, machine: bool, bot_pause: float) -> None:
    table.seconds_left, table.reminded = table.settings.turn_seconds or 0, False
    if machine:
        table.wait, table.due_at = Wait.MACHINE, now + bot_pause
    elif table.seconds_left > LONG_CLOCK_SECONDS:
        _remind(table, now)
    else:
        _await_showing(table, now)


def _await_showing(table: Table, now: float) -> None:
    table.wait, table.turn_revision = Wait.PENDING, table.revision + 1
    table.due_at = None if table.settings.turn_seconds is None else now + UNSHOWN_SECONDS


def _remind(table: Table, now: float) -> None:
    """The clock stands still until the reminder has been shown, so nobody is timed out without one."""
    table.reminded = True
    table.alert()
    _await_showing(table, now)


def _until_reminder(table: Table) -> float:
    return min(REMINDER_SECONDS, table.seconds_left / 2)


def turn_shown(table: Table, revision: int, now: float) -> None:
    """A front end has shown the table as it was at `revision`."""
    if table.status is Status.PLAYING and table.wait is Wait.PENDING and revision >= table.turn_revision:
        table.wait = Wait.RUNNING
        if table.settings.turn_seconds is not None:
            table.due_at = now + (table.seconds_left if table.reminded else _until_reminder(table))


def hold_clock(table: Table, since: float, until: float) -> None:
    """Stops a person's clock until the turn is shown again. A long one keeps what it had at `since`."""
    if table.status is not Status.PLAYING or table.wait is Wait.MACHINE or table.due_at is None:
        return
    if table.wait is Wait.RUNNING and table.seconds_left > LONG_CLOCK_SECONDS:
        table.seconds_left = min(table.seconds_left, max(table.due_at - since, LONG_CLOCK_SECONDS))
    _await_showing(table, until)


def starts_afresh(table: Table) -> bool:
    """Whether a restart would show this turn again with a whole clock, so that its start needs no write."""
    return table.status is Status.PLAYING and 0 < (table.settings.turn_seconds or 0) <= LONG_CLOCK_SECONDS


def after_downtime(table: Table, down_since: float, now: float) -> None:
    if table.status is Status.PLAYING:
        if starts_afresh(table):
            table.seconds_left, table.reminded = table.settings.turn_seconds or 0, False
        hold_clock(table, down_since, now)
    elif table.status in (Status.LOBBY, Status.PAUSED) and table.due_at is not None:
        table.due_at += max(0, now - down_since)


def on_deadline(table: Table, now: float, bot_move: str | None, rng: Random) -> None:
    """`bot_move` is what the bot on turn has thought of, if a bot is on turn."""
    if table.status is Status.LOBBY:
        ending.close(table, Reason.EXPIRED)
    elif table.status is Status.PAUSED:
        ending.abandon(table)
    elif table.wait is Wait.MACHINE:
        move = bot_move or _automatic_move(table, wanted=True) or ""
        table.record(Step(table.turn, move, Source.BOT if bot_move else Source.AUTOMATIC))
    elif table.wait is Wait.PENDING:
        ending.pause(table, Reason.UNREACHABLE)
    elif not table.reminded:
        table.seconds_left -= _until_reminder(table)
        _remind(table, now)
    else:
        _time_out(table, rng)


def _time_out(table: Table, rng: Random) -> None:
    turn = table.turn
    table.record(Step(turn, str(table.rules.safe_move(table.state.view(turn), rng)), Source.TIMEOUT))
    table.set_seat(turn, misses=table.seats[turn].misses + 1)
    seat = table.seats[turn]
    assert seat.player is not None
    table.announce("minded" if seat.has_stand_in else "timed-out", seat.player)
