"""What a game's folder provides. The layer that uses each part declares its protocol."""

from typing import NamedTuple, Protocol

from telebot.pictures import Painter
from telebot.ranks.game import Statistics
from telebot.screens.game import GameScreens, StatisticsText, TypedMoves
from telebot.tables.game import GameRules


class GameStatistics(Statistics, StatisticsText, Protocol):
    """What is counted, and how it reads."""


class CardGame(NamedTuple):
    rules: GameRules
    screens: GameScreens
    typed: TypedMoves
    statistics: GameStatistics
    pictures: Painter
