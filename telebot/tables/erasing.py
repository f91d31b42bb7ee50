"""What an erasure means for the tables: the player leaves them, and each that names them is drawn again."""

import asyncio
from typing import NamedTuple

from telebot.store.database import Database
from telebot.store.open_tables import that_may_name
from telebot.tables import seating
from telebot.tables.details import read_details
from telebot.tables.public import OPEN
from telebot.tables.table import Table, TableDetails

_READ_AT_A_TIME = 200


class NameErased(NamedTuple):
    """Told on `Tables.events`, just before each of these tables gets a new revision."""

    player: int
    tables: frozenset[int]


async def tables_naming(database: Database, player: int) -> set[int]:
    """Those that have not closed. Nothing but its details links a table to someone who has left it."""
    found, after = set(), 0
    while rows := await database.run(that_may_name, player, OPEN, after, _READ_AT_A_TIME):
        found |= {table for table, details in rows if player in _named(read_details(details))}
        after = rows[-1][0]
        await asyncio.sleep(0)
    return found


def _named(table: TableDetails) -> set[int | None]:
    return {
        table.challenged,
        *table.waiting,
        *table.finishing_order,
        *(one for seat in table.seats for one in (seat.player, seat.starter, seat.former)),
        *(one.identity for one in table.handovers),
        *(one.identity for one in table.tally),
        *(one.player for one in table.notices),
        *(table.fixture.called if table.fixture else ()),
    }


def withdraw(table: Table, player: int) -> None:
    table.awards = tuple(one for one in table.awards if one.player != player)
    seating.remove(table, player, expelled=False)
