"""People who choose legal moves from the English board and their own My cards pop-up, and nothing else."""

import re
from random import Random
from typing import ClassVar, Self

from tests.benchmarks.board import Board
from tests.benchmarks.results import BenchError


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


class KakajalePlayer(Player):
    """Plays low, and passes only for want of a play. Prefers to lead a single, which takes one tap."""

    game, seats, looks_at_cards, passes = "kakajale", 4, True, True
    _COINS = "2🪙"

    def twin(self, rng: Random) -> Self:
        twin = super().twin(rng)
        twin._hand = self._hand.copy()
        return twin

    def read_cards(self, popup: str) -> None:
        self._hand: dict[str, int] = {}  # by the label of the rank's button
        for group in _find(r"Your cards:\s(.+)", popup)[1].split("·"):
            label, _, count = group.strip().removesuffix("(🪙)").partition("×")
            self._hand["3" if label == "3🪙" else label] = int(count or 1)

    def has_play(self, board: Board) -> bool:
        return self._pick(board) is not None

    def choose(self, board: Board) -> list[str]:
        if (play := self._pick(board)) is None:
            return ["pass"]
        label, size = play
        held, keys = self._hand[label], {button.text: key for key, button in board.keys.items()}
        self._hand[label] -= size
        if whole_set := keys.get(f"{label}×{size}"):  # Only one rank can be led.
            return [whole_set]
        return [keys[label], f"x{size}"] if held > 1 and "pass" not in board.keys else [keys[label]]

    def _pick(self, board: Board) -> tuple[str, int] | None:
        """A rank's label, and how many of it."""
        held = {one.text: count for one in board.keys.values() if (count := self._hand.get(one.text, 0))}
        has_coins = held.pop(self._COINS, 0)
        if "pass" in board.keys:
            size = int(_find(r"On the table: [^×.]+(?:×(\d+))?", board.text)[1] or 1)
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
