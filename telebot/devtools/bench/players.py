"""People who choose legal moves from the English board and their own My cards pop-up, and nothing else."""

import re
from random import Random
from typing import ClassVar

from telebot.devtools.bench.board import Board
from telebot.devtools.bench.results import BenchError


class Player:
    game: ClassVar[str]
    seats: ClassVar[int]
    looks_at_cards: ClassVar[bool] = False

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def read_cards(self, popup: str) -> None:
        raise NotImplementedError

    def choose(self, board: Board) -> str:
        """One of the board's keys. The player takes it that the move will land."""
        raise NotImplementedError


def _find(pattern: str, text: str) -> re.Match[str]:
    if match := re.search(pattern, text):
        return match
    raise BenchError(f"the players cannot find {pattern!r} in {text!r}")


class KakajalePlayer(Player):
    """Plays low. Leads a single card when possible, since a set takes a second tap."""

    game, seats, looks_at_cards = "kakajale", 4, True
    _COINS = "2🪙"

    def read_cards(self, popup: str) -> None:
        self._hand: dict[str, int] = {}  # by the label of the rank's button
        for group in _find(r"Your cards:\n(.+)", popup)[1].split("·"):
            label, _, count = group.strip().removesuffix("(🪙)").partition("×")
            self._hand["3" if label == "3🪙" else label] = int(count or 1)

    def choose(self, board: Board) -> str:
        held = {key: n for key, button in board.keys.items() if (n := self._hand.get(button.text, 0))}
        has_coins = held.pop("2o", 0)
        if "pass" in board.keys:
            size = int(_find(r"On the table: [^×.]+(?:×(\d+))?", board.text)[1] or 1)
            key = next((key for key, count in held.items() if count >= size), None)
        else:
            key = min(held, key=lambda key: held[key] > 1, default=None)
            size = held[key] if key else 0
        if has_coins and (key is None or sum(self._hand.values()) == size + 1):  # It must not be left last.
            key, size = "2o", 1
        if key is None:
            return "pass"
        self._hand[board.keys[key].text] -= size
        return key


class TrucPlayer(Player):
    """Plays the cards as they were dealt, raises now and then, and always accepts."""

    game, seats = "truc", 2
    _RAISES = 0.2
    _hand: tuple[int, str] | None = None
    _played = 0

    def choose(self, board: Board) -> str:
        if "accept" in board.keys:
            return "accept"
        if "raise" in board.keys and self._rng.random() < self._RAISES:
            return "raise"
        hand = board.game, _find(r"Hand (\d+)", board.text)[1]
        self._hand, self._played = hand, self._played + 1 if hand == self._hand else 1
        return f"#{self._played}"


class HastyTrucPlayer(Player):
    """The shortest game there is: My remainder, Accept, Fold."""

    game, seats = "truc", 2

    def choose(self, board: Board) -> str:
        return next(key for key in ("accept", "remainder", "fold") if key in board.keys)
