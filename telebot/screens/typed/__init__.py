"""Understands a move typed in any of our languages."""

from collections.abc import Callable
from typing import Any

from telebot.screens.typed import kakajale, truc
from telebot.screens.typed.vocabulary import plain

_READERS: dict[str, Callable[[str, Any], list[str]]] = {"kakajale": kakajale.read, "truc": truc.read}
_LONGEST = 60


def meanings(kind: str, text: str, view: Any) -> list[str]:
    """The moves that the text could mean, legal or not."""
    return _READERS[kind](plain(text), view) if len(text) <= _LONGEST else []
