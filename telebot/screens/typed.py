"""Understands a move typed in any of our languages."""

import re
import unicodedata
from functools import cache

from engine import View
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.game import ScreenGame

_LONGEST = 60


def meanings(game: ScreenGame, text: str, view: View) -> list[str]:
    """The moves that the text could mean, legal or not."""
    return game.typed.read(plain(text), view) if len(text) <= _LONGEST else []


def plain(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.lower()) if unicodedata.category(c) != "Mn"
    )
    return " ".join(re.sub(r"[¡!¿?.,;:'’\"]", " ", letters).split())


@cache
def spellings(name: str) -> frozenset[str]:
    return frozenset(plain(word) for code in LANGUAGES for word in words_in(code)(f"typed-{name}").split(","))
