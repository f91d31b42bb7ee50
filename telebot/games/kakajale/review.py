"""Kakajale's part in a review."""

from collections.abc import Sequence

from bots.review import Judge, kakajale
from engine.kakajale.state import View
from telebot.games.kakajale import screens
from telebot.runtime.translations import Words

JUDGE: Judge = kakajale.JUDGE
_TENTHS = (2, 3, 5, 7, 10, 15, 20)  # of a place. The estimate is no finer than these.


def move_label(move: str, words: Words) -> str:
    return screens.move_label(move, words)


def position(view: View, names: Sequence[str], words: Words) -> list[str]:
    return [*screens.summary(view.public, names, words), screens.prompt(view.public, words)]


def cost(gain: float, words: Words) -> str:
    return words("review-kakajale-cost", tenths=min(_TENTHS, key=lambda tenths: abs(tenths - 10 * gain)))
