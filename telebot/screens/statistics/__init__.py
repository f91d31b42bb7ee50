"""How each game's statistics read."""

from collections import Counter
from typing import Protocol

from telebot.runtime.translations import Words
from telebot.screens.statistics import kakajale, truc


class Figures(Protocol):
    """One module per game provides this."""

    def headline(self, totals: Counter[str], words: Words) -> str:
        """Short enough for a pop-up."""

    def lines(self, totals: Counter[str], words: Words) -> list[str]: ...

    def bars(self, totals: Counter[str], words: Words) -> list[tuple[str, int]]:
        """The spread of results, best first."""

    def place_name(self, place: int, seats: int, words: Words) -> str: ...


FIGURES: dict[str, Figures] = {"kakajale": kakajale, "truc": truc}
