"""The words that players type, gathered from every language."""

import re
import unicodedata
from functools import cache

from telebot.runtime.translations import LANGUAGES, words_in


def plain(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.lower()) if unicodedata.category(c) != "Mn"
    )
    return " ".join(re.sub(r"[¡!¿?.,;:'’\"]", " ", letters).split())


@cache
def spellings(name: str) -> frozenset[str]:
    return frozenset(plain(word) for code in LANGUAGES for word in words_in(code)(f"typed-{name}").split(","))
