"""Reduces players' names to what the font can draw."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from telebot.pictures.lettering import can_draw
from telebot.runtime.translations import Words

_ROBOT = "🤖"
_LONGEST = 32  # more than the widest plate holds


class Name(NamedTuple):
    text: str
    robot: bool = False


def drawable_names(names: Sequence[str], words: Words) -> list[Name]:
    return [
        Name(_drawable(name) or words("picture-seat", number=seat + 1), name.startswith(_ROBOT))
        for seat, name in enumerate(names)
    ]


def _drawable(name: str) -> str:
    """Empty when no letter or digit survives."""
    # NFKC turns the "fancy" alphabets that people put in their names back into plain letters.
    kept = "".join(map(_stand_in, unicodedata.normalize("NFKC", name)))
    text = " ".join(kept.split())[:_LONGEST].rstrip()
    return text if any(character.isalnum() for character in text) else ""


def _stand_in(character: str) -> str:
    """The character, or else the same letter without its accents, or else nothing."""
    if character.isspace():
        return " "
    for candidate in (character, unicodedata.normalize("NFD", character)[0]):
        if unicodedata.category(candidate)[0] in "LNPS" and can_draw(candidate):
            return candidate
    return ""
