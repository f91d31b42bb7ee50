"""A table that cannot be loaded, moved or drawn waits, with its game untouched, until it can be.

There is no telling a damaged game from a mistake in our code, so both are tried again.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError

from telebot.store import tables as store
from telebot.store.database import Session
from telebot.store.models import Group, Player
from telebot.tables import storage, turns
from telebot.tables.dealing import settings_for
from telebot.tables.game import TableGame, unusual_rules
from telebot.tables.public import LONG_CLOCK_SECONDS, Reason, Seat, Status, Wait
from telebot.tables.storage import Formats
from telebot.tables.table import Table

LONGEST_RETRY_SECONDS = 60
_FIRST_RETRY_SECONDS = 2
# After this it is tried only when it is next loaded, or one damaged game would fail /healthz for ever.
_RETRYING_SECONDS = 24 * 3600


class Parked(NamedTuple):
    table: Table
    since: float  # by the wall clock


def park(
    session: Session, games: Mapping[str, TableGame], formats: Formats, table_id: int, since: float
) -> Parked:
    """What it returns has no game, and is stored only if it is closed."""
    row = store.table_row(session.connection(), table_id)
    if row.status not in (Status.PARKED, Status.CLOSED):
        store.mark(session.connection(), table_id, Status.PARKED, since)
        row = store.table_row(session.connection(), table_id)
    table = storage.bare(row, games)
    table.seating.seats = tuple(map(Seat, store.sitting_at(session, table_id)))
    with suppress(ValidationError):
        storage.fill_in(table, row.details, formats)
    return Parked(table, row.changed_at)


def seconds_to_retry(waited: float) -> float | None:
    return (
        None if waited > _RETRYING_SECONDS else min(max(waited, _FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)
    )


def unparked(session: Session, table: Table, turn_seconds: int) -> Parked:
    """The table with its game, and the status that those show it to have had."""
    row, table = store.table_row(session.connection(), table.id), table.draft()
    if game_id := row.game_id or store.last_game(session, table.id):
        table.game = storage.load_game(session, table.games, game_id)
        is_over = table.state.result is not None
        table.status = Status.OVER if is_over else Status.PAUSED if table.reason else Status.PLAYING
    else:
        table.status = Status.LOBBY
    if bool(table.game) != bool(table.game_number) or len(table.seats) not in table.rules.SEATS:
        raise ValueError("the details do not fit the table")
    table.loaded_at = table.decision
    storage.check(session, table)
    takes_owners = table.format.is_ordinary or not table.solo
    if row.game_id is None and table.settings.turn_seconds is None and takes_owners:
        _guess_settings(session, table, turn_seconds)
    return Parked(table, row.changed_at)


def _guess_settings(session: Session, table: Table, turn_seconds: int) -> None:
    """Release 1.0.0 stored a parked table without its settings, and without its game's id."""
    owner = session.get_one(Group, table.group_id) if table.group_id else session.get_one(Player, table.host)
    table.settings = settings_for(table.rules, owner)
    if table.game:
        table.settings = replace(table.settings, house_rules=unusual_rules(table.rules, table.game.options))
    if table.is_private:
        table.settings = replace(table.settings, turn_seconds=turn_seconds)


def try_again(table: Table, waited: float) -> None:
    """Every wait starts afresh."""
    table.clock.wait, table.clock.left_turn, table.seating.rematch, table.parked_for = (
        Wait.PENDING,
        None,
        None,
        waited,
    )


def is_proven(table: Table) -> bool:
    """It has been loaded, moved as far as a person's turn, and shown."""
    return table.parked_for is not None and (
        table.status is not Status.PLAYING or table.clock.wait is Wait.RUNNING
    )


def call_back(table: Table) -> None:
    """Players who have had time to wander off are called before a clock runs against them."""
    waited, table.parked_for = table.parked_for or 0, None
    if table.status is not Status.PLAYING or table.solo:
        return
    if waited > max(LONG_CLOCK_SECONDS, table.settings.turn_seconds or 0):
        table.status, table.reason = Status.PAUSED, Reason.MENDED
        table.alert()
    elif waited > turns.REMINDER_SECONDS and not table.is_slow:  # A slow turn has rung already.
        table.alert()
