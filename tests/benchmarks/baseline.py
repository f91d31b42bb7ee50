"""Runs a peer, with a copy of each of our boards for people to tap."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from telebot.demo.sandbox import Message
from tests.benchmarks import peers
from tests.benchmarks.board import BoardWatch
from tests.benchmarks.peers.script import BoardCopy, Script, write_scripts
from tests.benchmarks.process import bot_process
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import Rig, empty_rig
from tests.benchmarks.table import Table


class Peer(NamedTuple):
    key: str  # in the report
    title: str
    module: str  # in `peers`
    package: str  # that it cannot run without
    target: float | None = None  # our taps a second over its own


PEERS = (
    Peer("aiogram", "bare aiogram", "on_aiogram", "aiogram"),
    Peer("same_transport", "bare python-telegram-bot on our transport", "on_our_transport", "telegram"),
    Peer("bare", "bare python-telegram-bot on httpx", "on_httpx", "telegram", 1),
)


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
        self.copy: BoardCopy = {
            "answer": original.last_answer,
            "photo": photo.id,
            "html": board.message.html,
            "keyboard": json.dumps({"inline_keyboard": rows}, ensure_ascii=False, separators=(",", ":")),
        }

    async def move(self) -> None:
        before = self._watch.newest
        await self._rig.tap(self.group.members[0], self._message, self._button)
        await self._watch.until(lambda board: board is not before)
        self._rig.moves += 1


class PeerBots:
    """One for each concurrency, all in one process."""

    def __init__(self, rigs: dict[int, Rig], folder: Path) -> None:
        self.rigs, self._folder = rigs, folder

    def copy_boards(self, originals: Sequence[Table], new_picture_share: float) -> dict[int, list[BareTable]]:
        """The bots connect once they have them: see `Rig.until_connected`."""
        tables = {n: [BareTable(rig, original) for original in originals] for n, rig in self.rigs.items()}
        scripts = []
        for n, rig in self.rigs.items():
            boards = {str(table.group.id): table.copy for table in tables[n]}
            scripts.append(Script(rig.sandbox.url, rig.sandbox.token, n, new_picture_share, boards))
        write_scripts(self._folder, scripts)
        return tables


@asynccontextmanager
async def peer_bots(peer: Peer, concurrencies: Sequence[int]) -> AsyncIterator[PeerBots]:
    async with AsyncExitStack() as stack:
        rigs = {n: await stack.enter_async_context(empty_rig()) for n in concurrencies}
        folder = rigs[concurrencies[0]].folder
        with bot_process([f"{peers.__name__}.{peer.module}"], {}, folder) as process:
            for rig in rigs.values():
                rig.bot = process
            yield PeerBots(rigs, folder)
