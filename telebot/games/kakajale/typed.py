"""Typed Kakajale moves: `5`, `5x2`, `5 5`, `bi txota`, `2o`, `paso`."""

import re

from engine.kakajale.cards import RANKS
from engine.kakajale.moves import MOVES
from engine.kakajale.state import View
from telebot.screens.typed import spellings

_COUNTS = range(1, 5)


def read(text: str, view: View) -> list[str]:
    if text in spellings("pass"):
        return ["pass"]
    if text in ("2o", "2🪙", "2 🪙", *spellings("two-of-coins")):
        return ["2o"]
    if text in spellings("three-of-coins"):
        return ["3x1"]
    if counted := re.fullmatch(r"(\w+?) ?[x×*] ?([0-9]{1,2})", text):
        return _set(_rank(counted[1]), int(counted[2]))
    words = text.split()
    ranks = set(map(_rank, words))
    if len(words) == 1 and (rank := ranks.pop()):
        return _of_rank(rank, view)
    if len(ranks) == 1:
        return _set(ranks.pop(), len(words))
    if len(words) == 2:
        count = next((n for n in _COUNTS if words[0] in (str(n), *spellings(f"count-{n}"))), 0)
        return _set(_rank(words[1]), count)
    return []


def _rank(word: str) -> str | None:
    """Suits never matter here, so `5c` is just a five."""
    for bare in (word, re.sub(r"[oceb🪙🏆🗡🪵]$", "", word)):
        for rank in RANKS:
            if bare == rank.lower() or bare in spellings(f"rank-{rank}"):
                return rank
    return None


def _set(rank: str | None, count: int) -> list[str]:
    return [f"{rank}x{count}"] if f"{rank}x{count}" in MOVES else []


def _of_rank(rank: str, view: View) -> list[str]:
    legal = [str(move) for move in view.moves if str(move).startswith(f"{rank}x")]
    return legal or _set(rank, view.public.top.size if view.public.top else 1)
