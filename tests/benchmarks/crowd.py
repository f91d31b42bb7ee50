"""Many live tables, cheaply: a few are played through the chat, and their rows and boards are copied."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from telebot.demo.sandbox.flood_control import FloodControl
from telebot.tables.table import TableDetails
from tests.benchmarks.rig import Pace, Rig
from tests.benchmarks.table import KakajalePlayer, Table, TrucPlayer, open_tables
from tests.benchmarks.tasks import together

_Row = dict[str, Any]
_DETAILS = TypeAdapter(TableDetails)
ORIGINALS = 40
_MOST_MOVES = 9  # too few to end a game, whose results would need copying too


@contextmanager
def database_of(rig: Rig) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(rig.database)) as database, database:
        database.row_factory = sqlite3.Row
        yield database


async def fill(rig: Rig, count: int, **settings: object) -> list[Table]:
    """Half of each game, a few moves in. It leaves the bot stopped, with every board up to date."""
    async with rig.running(Pace.LIFTED, **settings):
        originals = await open_tables(rig, min(count, ORIGINALS), (KakajalePlayer, TrucPlayer))
        for move in range(_MOST_MOVES):
            await together(table.move() for n, table in enumerate(originals) if n % _MOST_MOVES >= move)
        await rig.bot.stop()
    rig.sandbox.updates.clear()
    for table in originals:  # They were played faster than a group allows.
        table.group.flood_control = FloodControl()
    with database_of(rig) as database:
        sources = [_Source(database, table) for table in originals]
        return originals + [sources[n % len(sources)].copy(n) for n in range(len(originals), count)]


def set_clocks(rig: Rig, seconds: int) -> None:
    """Of the games in progress, which the bot's setting no longer reaches."""
    with database_of(rig) as database:
        for table_id, stored in database.execute("SELECT id, details FROM card_table").fetchall():
            details = _DETAILS.validate_json(stored)
            details.settings = replace(details.settings, turn_seconds=seconds)
            details.clock.seconds_left = seconds
            database.execute("UPDATE card_table SET details = ? WHERE id = ?", (_dump(details), table_id))


def _dump(details: TableDetails) -> str:
    return _DETAILS.dump_json(details).decode()


class _Source:
    """An original's rows. Columns are copied whatever they are, so only a new reference needs a line here."""

    def __init__(self, database: sqlite3.Connection, original: Table) -> None:
        self._database, self._original = database, original
        self._players = [self._rows("player", telegram_id=user.id)[0] for user in original.group.members]
        (self._group,) = self._rows("chat", telegram_id=original.group.id)
        (self._table,) = self._rows("card_table", group_id=self._group["id"])
        (self._game,) = self._rows("game", table_id=self._table["id"])
        (self._board,) = self._rows("live_message", subject_id=self._table["id"])
        self._sittings = self._rows("sitting", table_id=self._table["id"])
        self._steps = self._rows("step", game_id=self._game["id"])

    def copy(self, number: int) -> Table:
        table_id, game_id = self._next_id("card_table"), self._next_id("game")
        twin = self._original.twin(number, table_id)
        players = {
            row["id"]: self._add("player", row, id=None, telegram_id=user.id, name=user.name)
            for row, user in zip(self._players, twin.group.members, strict=True)
        }
        group_id = self._add("chat", self._group, id=None, telegram_id=twin.group.id, title=twin.group.title)
        own = {"group_id": group_id, "game_id": game_id, "host_id": players[self._table["host_id"]]}
        self._add("card_table", self._table, id=table_id, details=self._details(players), **own)
        self._add("game", self._game, id=game_id, table_id=table_id)
        self._add("live_message", self._board, subject_id=table_id, message_id=twin.board.message.id)
        for row in self._sittings:
            self._add("sitting", row, table_id=table_id, player_id=players[row["player_id"]])
        for row in self._steps:
            self._add("step", row, game_id=game_id)
        return twin

    def _details(self, players: dict[Any, int]) -> str:
        details = _DETAILS.validate_json(self._table["details"])
        details.seating.seats = tuple(
            replace(seat, player=players[seat.player], starter=players.get(seat.starter))
            for seat in details.seating.seats
        )
        details.round.stints = tuple(
            replace(stint, player=players[stint.player]) for stint in details.round.stints
        )
        details.round.notes = tuple(
            replace(note, player=players[note.player]) for note in details.round.notes
        )
        return _dump(details)

    def _rows(self, table: str, **key: int) -> list[_Row]:
        ((column, value),) = key.items()
        return list(map(dict, self._database.execute(f"SELECT * FROM {table} WHERE {column} = ?", (value,))))

    def _next_id(self, table: str) -> int:
        return int(self._database.execute(f"SELECT max(id) + 1 FROM {table}").fetchone()[0])

    def _add(self, table: str, row: _Row, **changes: object) -> int:
        row = row | changes
        statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self._database.execute(statement, tuple(row.values())).lastrowid or 0
