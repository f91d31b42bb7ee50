"""People at one table, who open it and play on it through the chat.

They choose legal moves from the English board and their own My cards pop-up, and from nothing else.
"""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Self

from engine.kakajale.moves import MOVES
from telebot.demo.sandbox import Button, Message, User
from telebot.games.kakajale import screens
from telebot.runtime.translations import words_in
from telebot.screens.callbacks import SetLanguage, SetSetting
from tests.benchmarks.board import Board, BoardWatch
from tests.benchmarks.results import BenchError
from tests.benchmarks.rig import Pace, Rig
from tests.benchmarks.tasks import each, together

_NAMES = ("Ane", "Beñat", "Maite", "Unai")
_MOST_TAPS_A_MOVE = 8
_MOVES_A_GAME = 60  # roughly, in either game
_SETS = {  # by how it is spelt: the label of the rank's button, and how many
    screens.move_label(text, words_in("en")): (screens.rank_label(move.rank, words_in("en")), move.size)
    for text, move in MOVES.items()
    if move.size
}


class Player:
    game: ClassVar[str]
    seats: ClassVar[int]
    looks_at_cards: ClassVar[bool] = False
    passes: ClassVar[bool] = False

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def twin(self, rng: Random) -> Self:
        """Someone who has been dealt the same cards at another table."""
        return type(self)(rng)

    def read_cards(self, popup: str) -> None:
        raise NotImplementedError

    def has_play(self, board: Board) -> bool:
        return True

    def choose(self, board: Board) -> list[str]:
        """The keys to tap for one move. The player takes it that the move will land."""
        raise NotImplementedError


def _find(pattern: str, text: str) -> re.Match[str]:
    if match := re.search(pattern, text):
        return match
    raise BenchError(f"the players cannot find {pattern!r} in {text!r}")


def _card_keys(board: Board) -> dict[tuple[str, int], str]:
    """By the set that each one's label spells. Where only one rank can be led, they are whole sets."""
    return {_set_in(one.text): key for key, one in board.keys.items() if key != "pass" and key[0] != "x"}


def _set_in(label: str) -> tuple[str, int]:
    """The three of coins is marked, but counts as any other three."""
    return _SETS.get(label) or _SETS[label.replace("🪙", "").strip()]


class KakajalePlayer(Player):
    """Plays low, and passes only for want of a play. Prefers to lead a single, which takes one tap."""

    game, seats, looks_at_cards, passes = "kakajale", 4, True, True
    _COINS = "2🪙"

    def twin(self, rng: Random) -> Self:
        twin = super().twin(rng)
        twin._hand = self._hand.copy()
        return twin

    def read_cards(self, popup: str) -> None:
        groups = _find(r"Your cards:\s(.+)", popup)[1].split("·")
        self._hand = dict(_set_in(group.strip()) for group in groups)  # by the label of the rank's button

    def has_play(self, board: Board) -> bool:
        return self._pick(board) is not None

    def choose(self, board: Board) -> list[str]:
        if (play := self._pick(board)) is None:
            return ["pass"]
        label, size = play
        held, keys = self._hand[label], _card_keys(board)
        self._hand[label] -= size
        key = keys.get((label, size)) or keys[label, 1]
        needs_count = held > 1 and "x" not in key and "pass" not in board.keys
        return [key, f"x{size}"] if needs_count else [key]

    def _pick(self, board: Board) -> tuple[str, int] | None:
        """A rank's label, and how many of it."""
        held = {label: count for label, _ in _card_keys(board) if (count := self._hand.get(label, 0))}
        has_coins = held.pop(self._COINS, 0)
        if "pass" in board.keys:
            size = _set_in(_find(r"On the table: ([^.]+)\.", board.text)[1])[1]
            label = next((label for label, count in held.items() if count >= size), None)
        else:
            label = min(held, key=lambda label: held[label] > 1, default=None)
            size = held[label] if label else 0
        if has_coins and (label is None or sum(self._hand.values()) == size + 1):  # It must not be left last.
            return self._COINS, 1
        return (label, size) if label else None


class TrucPlayer(Player):
    """Plays any card, raises now and then, and always accepts."""

    game, seats = "truc", 2
    _RAISES = 0.2

    def choose(self, board: Board) -> list[str]:
        if "accept" in board.keys:
            return ["accept"]
        if "raise" in board.keys and self._rng.random() < self._RAISES:
            return ["raise"]
        return [self._rng.choice([key for key in ("low", "mid", "high") if key in board.keys])]


class HastyTrucPlayer(Player):
    """The shortest game there is: My remainder, Accept, Fold."""

    game, seats = "truc", 2

    def choose(self, board: Board) -> list[str]:
        return [next(key for key in ("accept", "remainder", "fold") if key in board.keys)]


def _surname(number: int) -> str:
    return f" {number:05}"


class Table:
    def __init__(self, rig: Rig, number: int, player: type[Player]) -> None:
        self._rig, self._number, self._kind = rig, number, player
        # An automatic pass waits for seconds, which would leave a bot idle that is to be kept busy.
        self.taps_passes = player.passes and rig.pace is Pace.LIFTED
        # No two people share a name, or the bot's caches would have an easier time than in life.
        self.group = rig.add_group([name + _surname(number) for name in _NAMES[: player.seats]])
        rng = Random(number)
        self._players = {user: player(rng) for user in self.group.members}
        self._watch = BoardWatch()
        rig.watchers[self.group.id] = self._watch.see
        self.last_answer = ""

    @property
    def board(self) -> Board:
        assert self._watch.newest is not None
        return self._watch.newest

    @property
    def id(self) -> int:
        return int(str(self.board.others["hand"].data).split(":")[1])

    async def open(self) -> None:
        host, *guests = self._players
        host.say(self.group, f"/{self._kind.game}@{self._rig.sandbox.bot_username}")
        await self._watch.until(lambda board: board.game == 0)
        if self.taps_passes:
            await self._turn_off_automatic_passes(host)
        await together(self._press(guest, "join") for guest in guests)
        await self._deal("start", [host])

    async def move(self) -> None:
        """Returns once the move is answered and the board shows a turn that needs a tap."""
        board = self.board
        user = self._on_turn(board)
        await self._play(user, board, self._players[user].choose(board))
        after = await self._watch.until(lambda new: new.moment > board.moment and not self._will_pass(new))
        self._rig.moves += 1
        if after.is_over:
            self._rig.games += 1
            await self._deal("again", self.group.members)

    async def tap_a_move(self) -> str:
        """Gives the answer, whatever it is, and waits for no board. Only for a move that takes one tap."""
        board = self.board
        user = self._on_turn(board)
        (key,) = self._players[user].choose(board)
        return (await self._rig.tap(user, board.message, board.keys[key])).text or ""

    async def look_at_cards(self) -> None:
        """A tap that changes nothing."""
        await self._press(self.group.members[0], "hand")

    async def choose_language(self, user: User, language: str) -> None:
        """Their own. The board stays in the group's."""
        await self._rig.tap(user, self.board.message, Button("", SetLanguage("me", language).pack()))

    def twin(self, number: int, table_id: int) -> "Table":
        """Other people in another group, at the same point of the same game. The bot is not told."""
        twin, rng, content = Table(self._rig, number, self._kind), Random(number), self.board.message.content
        twin.taps_passes = self.taps_passes
        players = (player.twin(rng) for player in self._players.values())
        twin._players = dict(zip(twin.group.members, players, strict=True))
        names = _surname(self._number), _surname(number)
        buttons = [[_at_table(button, table_id) for button in row] for row in content.buttons]
        text, html = content.text.replace(*names), content.html.replace(*names)
        board = Message(twin.group, replace(content, text=text, html=html, buttons=buttons))
        twin._watch.see(twin.group.post(board))
        return twin

    async def _turn_off_automatic_passes(self, admin: User) -> None:
        admin.say(self.group, f"/settings@{self._rig.sandbox.bot_username}")
        menu = await self._watch.other_message()
        await self._rig.tap(admin, menu, Button("", SetSetting("group", "auto_pass", "never").pack()))

    def _on_turn(self, board: Board) -> User:
        user = next((user for user in self._players if f"Turn: {user.name}" in board.text), None)
        if user is None:
            raise BenchError(f"the board names nobody on turn: {board.text!r}")
        return user

    def _will_pass(self, board: Board) -> bool:
        """Whether the bot is about to pass for the player on turn."""
        return not (self.taps_passes or board.is_over or self._players[self._on_turn(board)].has_play(board))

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

    async def _deal(self, verb: str, askers: Sequence[User]) -> None:
        game = self.board.game
        await together(self._press(user, verb) for user in askers)
        await self._watch.until(lambda board: board.game > game)
        await together(self._look(user) for user, player in self._players.items() if player.looks_at_cards)

    async def _look(self, user: User) -> None:
        self._players[user].read_cards(await self._press(user, "hand"))

    async def _press(self, user: User, verb: str) -> str:
        return (await self._rig.tap(user, self.board.message, self.board.others[verb])).text or ""


def _at_table(button: Button, table_id: int) -> Button:
    if button.data is None:
        return button
    verb, _, *rest = button.data.split(":")
    return Button(button.text, ":".join((verb, str(table_id), *rest)), style=button.style)


async def open_tables(rig: Rig, count: int, mix: Sequence[type[Player]], at_once: int = 64) -> list[Table]:
    """The tables take their kinds of player from `mix`, in rotation."""
    tables = [Table(rig, number, mix[number % len(mix)]) for number in range(count)]
    await each(tables, Table.open, at_once)
    return tables


async def spread_over_a_game(tables: Sequence[Table]) -> None:
    """So that even a short run pays for its share of endings."""
    for move in range(_MOVES_A_GAME):
        await together(table.move() for table in tables[move * len(tables) // _MOVES_A_GAME :])
