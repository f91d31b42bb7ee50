"""What a game's folder provides. The layer that uses each part declares its protocol."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from telebot.games.records import Achievement, GameReview, Statistics
from telebot.pictures import Pictures
from telebot.screens.game import GameScreens
from telebot.screens.live import LiveGame
from telebot.tables.game import GameRules


class Idea(NamedTuple):
    """One of the learner's turns in a lesson."""

    name: str  # it is worded by `learn-<game>-<name>`
    move: str
    covers: tuple[str, ...] = ()  # those of `GameScreens.lessons` that need not be told after it


class Script(NamedTuple):
    """A short game that teaches the rules. The learner has the first seat, and wins."""

    seats: int
    options: Mapping[str, Any]  # the engine's, where a real game would draw them by lot
    steps: Sequence[Idea | str]  # the whole log; deals and the bots' moves are in its notation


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
    lesson: Script | None = field(default=None, kw_only=True)

    @property
    def has_review(self) -> bool:
        return self.review is not None


CardGames = Mapping[str, CardGame]  # by kind
