"""What a game's folder provides. The layer that uses each part declares its protocol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from telebot.games.records import Achievement, GameReview, Statistics
from telebot.pictures import Pictures
from telebot.screens.game import GameScreens
from telebot.screens.live import LiveGame
from telebot.tables.game import GameRules


@dataclass
class CardGame:
    rules: GameRules
    screens: GameScreens
    read_move: Callable[[str, Any], list[str]]
    statistics: Statistics
    pictures: Pictures
    live: LiveGame
    achievements: Sequence[Achievement] = ()
    review: GameReview | None = field(default=None, kw_only=True)

    @property
    def has_review(self) -> bool:
        return self.review is not None


CardGames = Mapping[str, CardGame]  # by kind
