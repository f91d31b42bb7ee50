"""Says whose turn it is, runs their clock, meets each deadline, and makes up for time that was lost."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from telebot.store.game_log import Source, Step
from telebot.store.settings import PlayerSettings
from telebot.tables import ending, friendly, passing, rematch, seating
from telebot.tables.bot_moves import THINKING_SECONDS, BotMove, quick_move
from telebot.tables.game import PASS
from telebot.tables.passing import QUEUED_SECONDS
from telebot.tables.public import LONG_CLOCK_SECONDS, Act, News, Reason, Status, Wait
from telebot.tables.rematch import WAIT_SECONDS
from telebot.tables.table import Table

LOBBY_SECONDS = 15 * 60
UNSHOWN_SECONDS = 5 * 60
PAUSE_SECONDS = 6 * 3600
OVER_SECONDS = 12 * 3600
REMINDER_SECONDS = 20
IDLE_SECONDS = 60  # of a friendly turn, before its player is called and the others may go on without them
_MENDED_SECONDS = 7 * 24 * 3600  # It was our fault, so it waits long.


class Pacing(NamedTuple):
    bot_pause: float
    queued_pause: Callable[[], float]
    # For someone with no play: seconds from the showing of their turn, or None to pass as if it were queued.
    auto_pause: Callable[[], float | None] | None


def pacing(table: Table, wishes: PlayerSettings, bot_pause: float, rng: Random) -> Pacing:
    """`wishes` are those of the person on turn, or in solo of the only one."""
    if not table.solo:
        is_automatic = table.settings.auto_pass and wishes.auto_pass == "always"
        imitated = partial(passing.draw_seconds, wishes, _could_queue(table), rng) if is_automatic else None
        return Pacing(bot_pause, partial(rng.triangular, *passing.QUEUED_SECONDS), imitated)
    pause = 0 if wishes.pace == "fast" else bot_pause
    follows_a_bot = wishes.pace == "normal" and table.log[-1].source is Source.BOT
    # How long a slow bot thinks would tell of its cards.
    least = min(bot_pause, THINKING_SECONDS) if table.level in table.rules.SLOW_LEVELS else 0
    unseen = None if wishes.auto_pass == "never" else lambda: None
    return Pacing(max(least, 0 if follows_a_bot else pause), lambda: pause, unseen)


def _could_queue(table: Table) -> bool:
    """Until a board has offered Pass, a pass that seemed queued would prove too much."""
    return table.round.shown_step > table.round.cleared_at


def advance(before: Table, table: Table, date: float, rng: Random) -> None:
    """Does all that needs no waiting: new hands, passes that all can foresee, the end, a pause."""
    table.format.deal_if_due(table, rng)
    friendly.end_if_agreed(table)
    rematch.deal_if_agreed(before, table, date, rng)
    while table.status is Status.PLAYING:
        state = table.state
        if not table.rules.may_pass(state.public):
            table.round.queued, table.round.cleared_at = (), table.step
        if state.result is not None:
            ending.finish(table, state.result)
        elif state.turn is None:
            table.record(table.format.next_deal(table, rng))
        elif absent := table.format.forfeiting(table):
            seating.leave(table, absent)
        elif not any(seat.player is not None and table.in_play(n) for n, seat in enumerate(table.seats)):
            # Every person's place is settled, so the level of these moves changes no result.
            table.record(Step(state.turn, quick_move(table, rng), Source.BOT))
        elif all(seat.played_by_bot for seat in table.seats):
            ending.pause(table, Reason.QUIET)
        elif has_no_play(table) and (_skips_openly(table) or table.rules.must_pass(state.public)):
            is_bot = table.seats[state.turn].played_by_bot
            table.record(Step(state.turn, PASS, Source.BOT if is_bot else Source.AUTOMATIC))
        else:
            return


def _skips_openly(table: Table) -> bool:
    return table.settings.open_skip and not table.solo


def has_no_play(table: Table) -> bool:
    moves = table.state.moves()
    return len(moves) == 1 and str(moves[0]) == PASS and table.format.open_moves(table) is None


def set_turn(before: Table, table: Table, now: float, pace: Pacing) -> None:
    """Decides what the seat on turn waits for."""
    if before.game_number == table.game_number:
        moved = {step.seat: now for step in table.log[before.step :] if step.seat is not None}
        table.round.moved_at = table.round.moved_at | moved
    seat = table.seats[table.turn]
    is_decided = seat.played_by_bot or seat.player in table.round.queued
    was_decided = table.clock.wait is Wait.MACHINE and table.clock.auto_pass_after is None
    if _decision(before) == _decision(table) and is_decided == was_decided:
        return
    _wind_up(table)
    table.clock.auto_pass_after = None
    if is_decided:
        table.clock.wait = Wait.MACHINE
        table.due_at = now + (pace.bot_pause if seat.played_by_bot else pace.queued_pause())
    elif pace.auto_pause and has_no_play(table):
        seconds = pace.auto_pause()
        table.clock.auto_pass_after = seconds or 0
        if seconds is None:
            table.clock.wait, table.due_at = Wait.MACHINE, now + pace.queued_pause()
        else:  # It is shown, and its clock starts, like any other turn.
            await_showing(table, now)
    elif (left := table.clock.left_turn) and (left.player, left.decision) == (seat.player, table.decision):
        table.clock.wait, table.due_at = left.wait, left.due_at
        table.clock.seconds_left, table.clock.reminded, table.clock.left_turn = (
            left.seconds_left,
            left.reminded,
            None,
        )
    elif table.is_slow:
        _remind(table, now)
    else:
        await_showing(table, now)


def _wind_up(table: Table) -> None:
    table.clock.seconds_left = IDLE_SECONDS if table.settings.friendly else table.settings.turn_seconds or 0
    table.clock.reminded = table.clock.is_idle = False


def set_expiry(before: Table, table: Table, now: float, date: float) -> None:
    """For a table where nobody is on turn. A solo one waits for ever, if it can be dealt at again."""
    table.clock.left_turn = None
    rematch.note_dates(before, table, date)
    if table.status is Status.LOBBY:
        if table.due_at is None or (before.seats != table.seats and table.format.is_ordinary):
            table.due_at = now + _seconds_allowed(table)
    elif table.seating.rematch:
        rematch.set_deadline(before, table, table.seating.rematch, now, date)
    elif table.status is not before.status or before.seating.rematch:
        expires = table.status in (Status.PAUSED, Status.OVER) and not table.solo
        expires |= table.status is Status.OVER and Act.PLAY_AGAIN in table.format.REFUSALS
        table.due_at = now + _seconds_allowed(table) if expires else None


def _seconds_allowed(table: Table) -> float:
    """From the start of the present wait to its deadline."""
    clock = table.settings.turn_seconds or 0
    if table.seating.rematch:
        return rematch.WAIT_SECONDS
    if table.status is not Status.PLAYING:
        pause = _MENDED_SECONDS if table.reason is Reason.MENDED else _pause_seconds(table)
        usual = {Status.LOBBY: max(LOBBY_SECONDS, clock), Status.PAUSED: pause}
        return table.format.seconds_allowed(table) or usual.get(table.status, OVER_SECONDS)
    if table.clock.wait is not Wait.RUNNING:
        return UNSHOWN_SECONDS if table.clock.wait is Wait.PENDING else 0
    return table.clock.seconds_left if table.clock.reminded else _until_reminder(table)


def _pause_seconds(table: Table) -> float:
    return max(PAUSE_SECONDS, 2 * (table.settings.turn_seconds or 0))


def _decision(table: Table) -> tuple[int, int, int | None] | None:
    return (*table.decision, table.seats[table.turn].player) if table.status is Status.PLAYING else None


def await_showing(table: Table, now: float) -> None:
    table.clock.wait, table.clock.turn_revision = Wait.PENDING, table.revision + 1
    table.due_at = None if table.settings.turn_seconds is None else now + UNSHOWN_SECONDS


def _remind(table: Table, now: float) -> None:
    """The clock stands still until the reminder has been shown, so nobody is timed out without one."""
    table.clock.reminded = True
    table.alert()
    await_showing(table, now)


def _until_reminder(table: Table) -> float:
    """Or until an automatic pass, which always comes first."""
    seconds = min(REMINDER_SECONDS, table.clock.seconds_left / 2)
    if table.clock.auto_pass_after is not None:
        return min(table.clock.auto_pass_after, 0.95 * seconds)
    return table.clock.seconds_left if table.settings.friendly else seconds


def time_out_at(table: Table, now: float) -> float:
    """When the person on turn will be timed out, if the turn is shown now."""
    if table.clock.wait is not Wait.RUNNING or table.due_at is None:
        return now + table.clock.seconds_left
    return table.due_at + (0 if table.clock.reminded else table.clock.seconds_left - _until_reminder(table))


def turn_shown(table: Table, seen: Table, now: float) -> None:
    """A front end has shown everyone the table as `seen`."""
    if seen.game_number == table.game_number:
        table.round.shown_step, table.round.shown_events = (
            seen.step,
            len(seen.state.public.events) if seen.game else 0,
        )
    _start_clock(table, seen, now)


def own_turn_shown(table: Table, seen: Table, player: int, now: float) -> None:
    """One player's own screen has shown it, which starts no clock but theirs."""
    if _decision(table) == (*seen.decision, player):
        table.clock.seen_decision = table.decision
        _start_clock(table, seen, now)


def _start_clock(table: Table, seen: Table, now: float) -> None:
    if (
        table.status is Status.PLAYING
        and table.clock.wait is Wait.PENDING
        and seen.revision >= table.clock.turn_revision
    ):
        table.clock.wait = Wait.RUNNING
        if table.settings.turn_seconds is not None:
            table.due_at = now + _seconds_allowed(table)


def starts_afresh(table: Table) -> bool:
    """Whether a restart would show this turn again with a whole clock, so that its start needs no write."""
    is_short = bool(table.settings.turn_seconds) and not table.is_slow
    return table.status is Status.PLAYING and is_short and not table.clock.is_idle


def waiting_since(table: Table) -> float:
    assert table.due_at is not None
    return table.due_at - _seconds_allowed(table)


def is_final(table: Table) -> bool:
    """Whether its deadline costs somebody a turn, or the table."""
    return table.status is not Status.PLAYING or (table.clock.wait is Wait.RUNNING and table.clock.reminded)


def on_deadline(table: Table, now: float, bot_move: BotMove | None, rng: Random) -> None:
    """`bot_move` is what the bot on turn has thought of, if a bot is on turn."""
    if table.format.on_deadline(table, now, rng):
        return
    if table.status is Status.LOBBY:
        ending.close(table, Reason.EXPIRED)
    elif table.seating.rematch:
        rematch.on_deadline(table, table.seating.rematch)
    elif table.status is Status.PAUSED:
        ending.abandon(table)
    elif bot_move:
        table.round.weakened |= bot_move.weakens
        table.record(Step(table.turn, bot_move.text, Source.BOT))
    elif table.clock.wait is Wait.MACHINE or (
        table.clock.wait is Wait.RUNNING and table.clock.auto_pass_after is not None
    ):
        source = Source.QUEUED if table.seats[table.turn].player in table.round.queued else Source.AUTOMATIC
        table.record(Step(table.turn, PASS, source))
    elif table.clock.wait is Wait.PENDING:
        ending.pause(table, Reason.UNREACHABLE)
    elif table.clock.is_idle:
        ending.pause(table, Reason.QUIET)
    elif table.settings.friendly:
        table.clock.is_idle, table.clock.seconds_left = True, _pause_seconds(table)
        _remind(table, now)
    elif not table.clock.reminded:
        table.clock.seconds_left -= _until_reminder(table)
        _remind(table, now)
    else:
        _time_out(table, rng)


def _time_out(table: Table, rng: Random) -> None:
    turn = table.turn
    table.record(Step(turn, str(table.rules.safe_move(table.state.view(turn), rng)), Source.TIMEOUT))
    table.set_seat(turn, misses=table.seats[turn].misses + 1)
    seat = table.seats[turn]
    assert seat.player is not None
    table.note(News.TIMED_OUT, seat.player)


def hold_clock(table: Table, since: float, until: float) -> None:
    """Stops a person's clock until the turn is shown again. A long one keeps what it had at `since`."""
    if table.status is not Status.PLAYING or table.clock.wait is Wait.MACHINE or table.due_at is None:
        return
    if table.clock.wait is Wait.RUNNING and table.clock.seconds_left > LONG_CLOCK_SECONDS:
        table.clock.seconds_left = min(
            table.clock.seconds_left, max(table.due_at - since, LONG_CLOCK_SECONDS)
        )
    await_showing(table, until)


def after_downtime(table: Table, now: float) -> None:
    """Its deadline has already been put off. Nothing here needs a write, or a new board."""
    if table.status is not Status.PLAYING or table.due_at is None:
        return
    table.clock.left_turn = None
    if starts_afresh(table):
        _wind_up(table)
    if table.clock.wait is Wait.MACHINE:
        table.due_at = min(table.due_at, now + max(QUEUED_SECONDS))
    elif table.clock.wait is Wait.RUNNING and not starts_afresh(table):
        table.due_at = max(table.due_at, now + LONG_CLOCK_SECONDS)
    else:
        table.clock.wait, table.due_at = Wait.PENDING, now + UNSHOWN_SECONDS


def show_again(table: Table, now: float) -> None:
    """After a restore, when the chat may show a later turn."""
    if (
        table.status is Status.PLAYING
        and table.clock.wait is not Wait.MACHINE
        and table.decision == table.loaded_at
    ):
        if table.is_slow:
            table.alert()
        hold_clock(table, now, now)


def give_back(table: Table, lost: float, now: float) -> None:
    """In place of a deadline, for the seconds before it in which the players could not be heard."""
    if table.status is not Status.PLAYING:
        table.due_at = now + (WAIT_SECONDS if table.seating.rematch else max(lost, LONG_CLOCK_SECONDS))
        return
    if is_final(table):
        least = REMINDER_SECONDS if starts_afresh(table) else LONG_CLOCK_SECONDS
        table.clock.seconds_left = min(table.clock.seconds_left, max(lost, least))
    await_showing(table, now)
