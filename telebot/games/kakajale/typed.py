"""Typed Kakajale moves: `5`, `5x2`, `5 5`, `bi txota`, `txota bat`, `2o`, `paso`."""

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
    # `3 3` is two cards, but `tres treses` is a count and a rank.
    if len(words) == len(set(map(_without_suit, words))) == 2 and (moves := _with_count(*words)):
        return moves
    ranks = set(map(_rank, words))
    if len(words) == 1 and (rank := ranks.pop()):
        return _of_rank(rank, view)
    return _set(ranks.pop(), len(words)) if len(ranks) == 1 else []


def _with_count(first: str, second: str) -> list[str]:
    """Basque may put the count after the rank. Where both readings work, as in `dos tres`, it is first."""
    return _set(_rank(second), _count(first)) or _set(_rank(first), _count(second))


def _count(word: str) -> int:
    return next((n for n in _COUNTS if word in (str(n), *spellings(f"count-{n}"))), 0)


def _without_suit(word: str) -> str:
    return re.sub(r"[oceb🪙🏆🗡🪵]$", "", word)


def _rank(word: str) -> str | None:
    """Suits never matter here, so `5c` is just a five."""
    for bare in (word, _without_suit(word)):
        for rank in RANKS:
            if bare == rank.lower() or bare in spellings(f"rank-{rank}"):
                return rank
    return None


def _set(rank: str | None, count: int) -> list[str]:
    return [f"{rank}x{count}"] if f"{rank}x{count}" in MOVES else []


def _of_rank(rank: str, view: View) -> list[str]:
    legal = [str(move) for move in view.moves if str(move).startswith(f"{rank}x")]
    return legal or _set(rank, view.public.top.size if view.public.top else 1)
