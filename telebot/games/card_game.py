"""What a game's folder provides. The layer that uses each part declares its protocol."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from telebot.pictures import Pictures
from telebot.ranks.achievements import Achievement
from telebot.ranks.game import Statistics
from telebot.screens.game import GameReview, GameScreens, StatisticsText
from telebot.screens.live import LiveGame
from telebot.tables.game import GameRules


class GameStatistics(Statistics, StatisticsText, Protocol):
    """What is counted, and how it reads."""


@dataclass
class CardGame:
    rules: GameRules
    screens: GameScreens
    read_move: Callable[[str, Any], list[str]]
    statistics: GameStatistics
    pictures: Pictures
    live: LiveGame
    achievements: Sequence[Achievement] = ()
    review: GameReview | None = field(default=None, kw_only=True)
