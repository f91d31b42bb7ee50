"""Kakajale's part in a review."""

from collections.abc import Sequence

from bots.review import Judge, kakajale
from engine.kakajale.state import View
from telebot.games.kakajale import screens
from telebot.games.records import cost_in_words
from telebot.runtime.translations import Words

JUDGE: Judge = kakajale.JUDGE
_SLIP, _MISTAKE = 0.4, 0.85  # the most that each costs, in places


def move_label(move: str, words: Words) -> str:
    return screens.move_label(move, words)


def move_name(move: str, words: Words) -> str:
    return screens.move_name(move, words)


def position(view: View, names: Sequence[str], words: Words) -> list[str]:
    return [*screens.summary(view.public, names, words), screens.prompt(view.public, words)]


def cost(gain: float, words: Words) -> str:
    return cost_in_words(gain, _SLIP, _MISTAKE, words)
