"""Runs the bare application, with a copy of each of our boards for people to tap."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from telebot.devtools.bench import bare
from telebot.devtools.bench.board import BoardWatch
from telebot.devtools.bench.results import BenchError
from telebot.devtools.bench.rig import Rig, empty_rig
from telebot.devtools.bench.table import Table
from telebot.devtools.sandbox import Message


class BareTable:
    def __init__(self, rig: Rig, original: Table) -> None:
        board = original.board
        if (photo := board.message.content.file) is None:
            raise BenchError(f"a board has no picture: {board.text!r}")
        rig.sandbox.files[photo.id] = photo
        self._rig, self._button = rig, next(iter(board.keys.values()))
        self.group = rig.add_group([f"Ane {len(rig.watchers):05}"])
        self._message = self.group.post(Message(self.group, board.message.content))
        self._watch = BoardWatch()
        rig.watchers[self.group.id] = self._watch.see
        rows = [[button.to_json() for button in row] for row in board.message.buttons]
        self.script = {
            "answer": original.last_answer,
            "photo": photo.id,
            "html": board.message.html,
            "keyboard": json.dumps({"inline_keyboard": rows}),
        }

    async def move(self) -> None:
        before = self._watch.newest
        await self._rig.tap(self.group.members[0], self._message, self._button)
        await self._watch.until(lambda board: board is not before)
        self._rig.moves += 1


@asynccontextmanager
async def bare_bot(
    originals: Sequence[Table], concurrency: int, new_picture_share: float
) -> AsyncIterator[tuple[Rig, list[BareTable]]]:
    """It may still be starting: see `Rig.until_connected`."""
    async with empty_rig() as rig:
        tables = [BareTable(rig, original) for original in originals]
        scripts = {table.group.id: table.script for table in tables}
        (rig.folder / bare.BOARDS_FILE).write_text(json.dumps(scripts), encoding="utf-8")
        with rig.process(
            [bare.__name__], {"CONCURRENCY": concurrency, "NEW_PICTURE_SHARE": new_picture_share}
        ):
            yield rig, tables
