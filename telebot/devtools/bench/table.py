"""A group of people at one table, who open it and play on it through the chat."""

import asyncio
from collections.abc import Sequence
from random import Random

from telebot.devtools.bench.board import Board, BoardWatch
from telebot.devtools.bench.players import Player
from telebot.devtools.bench.results import BenchError
from telebot.devtools.bench.rig import Rig
from telebot.devtools.bench.tasks import each, together
from telebot.devtools.sandbox import Button, User
from telebot.screens.callbacks import SetSetting

_NAMES = ("Ane", "Beñat", "Maite", "Unai")
_MOST_TAPS_A_MOVE = 8
_MOVES_A_GAME = 60  # roughly, in either game


class Table:
    def __init__(self, rig: Rig, number: int, player: type[Player]) -> None:
        self._rig, self._game = rig, player.game
        # An automatic pass waits for seconds, which would leave a bot idle that is to be kept busy.
        self._taps_passes = player.passes and not rig.real_pace
        # No two people share a name, or the bot's caches would have an easier time than in life.
        self._group = rig.add_group([f"{name} {number:05}" for name in _NAMES[: player.seats]])
        rng = Random(number)
        self._players = {user: player(rng) for user in self._group.members}
        self._watch = BoardWatch()
        rig.watchers[self._group.id] = self._watch.see
        self.last_answer = ""

    @property
    def board(self) -> Board:
        assert self._watch.newest is not None
        return self._watch.newest

    async def open(self) -> None:
        host, *guests = self._players
        host.say(self._group, f"/{self._game}@{self._rig.sandbox.bot_username}")
        await self._watch.until(lambda board: board.game == 0)
        if self._taps_passes:
            await self._turn_off_automatic_passes(host)
        await together(self._press(guest, "join") for guest in guests)
        await self._deal("start")

    async def move(self) -> None:
        """Returns once the move is answered and the board shows a turn that needs a tap."""
        board = self.board
        user = self._on_turn(board)
        await self._play(user, board, self._players[user].choose(board))
        after = await self._watch.until(lambda new: new.moment > board.moment and not self._will_pass(new))
        self._rig.moves += 1
        if after.is_over:
            self._rig.games += 1
            await self._deal("again")

    async def _turn_off_automatic_passes(self, admin: User) -> None:
        admin.say(self._group, f"/settings@{self._rig.sandbox.bot_username}")
        menu = await self._watch.other_message()
        await self._rig.tap(admin, menu, Button("", SetSetting("group", "auto_pass", "never").pack()))

    def _on_turn(self, board: Board) -> User:
        user = next((user for user in self._players if f"Turn: {user.name}" in board.text), None)
        if user is None:
            raise BenchError(f"the board names nobody on turn: {board.text!r}")
        return user

    def _will_pass(self, board: Board) -> bool:
        """Whether the bot is about to pass for the player on turn."""
        return not (self._taps_passes or board.is_over or self._players[self._on_turn(board)].has_play(board))

    async def _play(self, user: User, board: Board, keys: Sequence[str]) -> None:
        *first, key = keys
        for rank in first:
            await self._rig.tap(user, board.message, board.keys[rank])
        for _ in range(_MOST_TAPS_A_MOVE):
            answer = (await self._rig.tap(user, board.message, board.keys[key])).text or ""
            if answer.startswith("✔"):
                self.last_answer = answer
                return
            if "tap again" not in answer.lower():
                break
            # A second tap counts only once the bot knows that its question was shown.
            await asyncio.sleep(self._rig.sandbox.latency)
        raise BenchError(f"the move {key!r} did not land: {answer!r}")

    async def _deal(self, verb: str) -> None:
        game = self.board.game
        await self._press(self._group.members[0], verb)
        await self._watch.until(lambda board: board.game > game)
        await together(self._look(user) for user, player in self._players.items() if player.looks_at_cards)

    async def _look(self, user: User) -> None:
        self._players[user].read_cards(await self._press(user, "hand"))

    async def _press(self, user: User, verb: str) -> str:
        return (await self._rig.tap(user, self.board.message, self.board.others[verb])).text or ""


async def open_tables(rig: Rig, count: int, mix: Sequence[type[Player]], at_once: int = 64) -> list[Table]:
    """The tables take their kinds of player from `mix`, in rotation."""
    tables = [Table(rig, number, mix[number % len(mix)]) for number in range(count)]
    await each(tables, Table.open, at_once)
    return tables


async def spread_over_a_game(tables: Sequence[Table]) -> None:
    """So that even a short run pays for its share of endings."""
    for move in range(_MOVES_A_GAME):
        await together(table.move() for table in tables[move * len(tables) // _MOVES_A_GAME :])
