"""Understands a move typed in any of our languages."""

import re
from functools import cache
from unicodedata import category, normalize

from engine import View
from telebot.runtime.translations import LANGUAGES, words_in
from telebot.screens.game import ScreenGame

_LONGEST = 60


def meanings(game: ScreenGame, text: str, view: View) -> list[str]:
    """The moves that the text could mean, legal or not."""
    return game.read_move(plain(text), view) if len(text) <= _LONGEST else []


def plain(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = "".join(one for one in normalize("NFKD", text.lower()) if category(one) != "Mn")
    return " ".join(re.sub(r"[¡!¿?.,;:'’\"]", " ", letters).split())


@cache
def spellings(name: str) -> frozenset[str]:
    return frozenset(plain(word) for code in LANGUAGES for word in words_in(code)(f"typed-{name}").split(","))


@cache
def labels(key: str) -> frozenset[str]:
    """Gives a button's words in every language."""
    return frozenset(bare(words_in(code)(key)) for code in LANGUAGES)


def bare(label: str) -> str:
    """As `plain`, and without the emoji that few people would type. One that has no words keeps them."""
    return " ".join(re.findall(r"\w+", plain(label))) or plain(label)
