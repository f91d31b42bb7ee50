"""A group's newest board, as the people in it see it."""

import asyncio
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from telebot.demo.sandbox import Button, Message
from telebot.demo.sandbox.updates import Changes
from tests.benchmarks.results import BenchError

_T = TypeVar("_T")
_OVER = sys.maxsize
_PATIENCE = 30


@dataclass(frozen=True, slots=True)
class Board:
    message: Message
    text: str  # its caption
    game: int  # 0 in the lobby
    step: int
    keys: dict[str, Button]  # the move buttons, in order, by what they play
    others: dict[str, Button]  # by verb

    @property
    def is_over(self) -> bool:
        return self.step == _OVER

    @property
    def moment(self) -> tuple[int, int]:
        return self.game, self.step


def read_board(message: Message) -> Board | None:
    keys, others, moment = {}, {}, None
    for row in message.buttons:
        for button in row:
            verb, *arguments = (button.data or "").split(":")
            if verb != "m":
                others[verb] = button
            else:
                keys[arguments[3]] = button
                moment = int(arguments[1]), int(arguments[2])
            if verb == "again":
                moment = int(arguments[1]), _OVER
            elif verb == "start":
                moment = 0, 0
    return Board(message, message.text, *moment, keys, others) if moment else None


class BoardWatch:
    def __init__(self) -> None:
        self.newest: Board | None = None
        self._other: Message | None = None
        self._changes = Changes()

    def see(self, message: Message) -> None:
        board = read_board(message)
        if board is None:
            self._other = message
        elif self.newest is None or board.moment >= self.newest.moment:
            self.newest = board
        self._changes.announce()

    async def until(self, wanted: Callable[[Board], bool]) -> Board:
        return await self._wait_for(lambda: self.newest if self.newest and wanted(self.newest) else None)

    async def other_message(self) -> Message:
        """The bot's latest that is not a board, once there is one."""
        return await self._wait_for(lambda: self._other)

    async def _wait_for(self, find: Callable[[], _T | None]) -> _T:
        now = asyncio.get_running_loop().time
        give_up = now() + _PATIENCE
        while (found := find()) is None:
            if now() >= give_up:
                raise BenchError(f"a message was not drawn within {_PATIENCE} s")
            await self._changes.wait(give_up - now())
        return found
