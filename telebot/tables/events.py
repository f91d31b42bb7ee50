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


class TableLoaded(NamedTuple):
    """It has just been opened, or read from the database."""

    table: Table


class TableRevised(NamedTuple):
    """Its players have something new to see."""

    table: Table


class ClosedUnseen(NamedTuple):
    """It closed with nobody to tell, so its messages stay as they are."""

    table: Table


class StatusChanged(NamedTuple):
    table: Table
    was: Status


class SeatsChanged(NamedTuple):
    """Somebody has sat down or got up, or there is a new deal."""

    table: Table


class StepsTaken(NamedTuple):
    table: Table
    steps: tuple[Step, ...]
    before: Table


class BotsWeakened(NamedTuple):
    """A slow bot failed to move, and the quick level plays the rest of the game."""

    table: Table


class NameErased(NamedTuple):
    """Each of these tables is about to get a new revision, without that player's name."""

    player: int
    tables: frozenset[int]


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
        yield TableLoaded(table)
        return
    if table.revision > before.revision:
        yield TableRevised(table)
    elif table.status is Status.CLOSED and before.status is not Status.CLOSED:
        yield ClosedUnseen(table)
    if table.status is not before.status:
        yield StatusChanged(table, before.status)
    if (table.game_number, table.players) != (before.game_number, before.players):
        yield SeatsChanged(table)
    if table.round.weakened and not before.round.weakened:
        yield BotsWeakened(table)
    if steps := table.log[before.step if before.game_number == table.game_number else 0 :]:
        yield StepsTaken(table, steps, before)
    has_started = (before.clock.wait, table.clock.wait) == (Wait.PENDING, Wait.RUNNING)
    if table.status is Status.PLAYING and has_started and table.clock.auto_pass_after is None:
        yield TurnShown(table)
    if before.status in IN_GAME and table.status not in IN_GAME and table.game:
        yield GameEnded(table, table.game.id)
