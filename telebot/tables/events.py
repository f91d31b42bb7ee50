"""What can happen to a table, as `Tables.events` tells it."""

from collections.abc import Iterator
from typing import NamedTuple

from telebot.store.game_log import Step
from telebot.tables.public import IN_GAME, Status, Wait
from telebot.tables.table import Table


class TableChanged(NamedTuple):
    """In any way, seen by its players or not. This is for whatever keeps something in step with it."""

    before: Table | None  # None if it has just been opened or loaded
    table: Table


class StepsTaken(NamedTuple):
    table: Table
    steps: tuple[Step, ...]


class TurnShown(NamedTuple):
    """The person on turn has been shown it, and their clock has started. Not if a pass is made for them."""

    table: Table


class GameEnded(NamedTuple):
    """It was played out, or cut short."""

    table: Table
    game_id: int


class WriteFailed(NamedTuple):
    """The table's last write may or may not have been committed."""

    table_id: int


class TableUnloaded(NamedTuple):
    table_id: int


def events_of(before: Table | None, table: Table) -> Iterator[object]:
    yield TableChanged(before, table)
    if before is None:
        return
    if steps := table.log[before.step if before.game_number == table.game_number else 0 :]:
        yield StepsTaken(table, steps)
    has_started = (before.wait, table.wait) == (Wait.PENDING, Wait.RUNNING)
    if table.status is Status.PLAYING and has_started and table.auto_pass_after is None:
        yield TurnShown(table)
    if before.status in IN_GAME and table.status not in IN_GAME and table.game:
        yield GameEnded(table, table.game.id)
