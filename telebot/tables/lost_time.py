"""Makes up for time in which players could not see their turn, or could not be heard."""

from telebot.tables.passing import QUEUED_SECONDS
from telebot.tables.public import LONG_CLOCK_SECONDS, Status, Wait
from telebot.tables.rematch import WAIT_SECONDS
from telebot.tables.table import Table
from telebot.tables.turns import REMINDER_SECONDS, UNSHOWN_SECONDS, await_showing, is_final, starts_afresh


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
        table.clock.seconds_left, table.clock.reminded = table.settings.turn_seconds or 0, False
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
