"""Typed Kakajale moves: `5`, `5x2`, `5 5`, `bi txota`, `txota bat`, `2o`, `paso`."""

import re

from engine.kakajale.cards import RANKS
from engine.kakajale.moves import MOVES
from engine.kakajale.state import View
from telebot.screens.typed import spellings

_COUNTS = range(1, 13)
_TWO_OF_COINS = ("2o", "2🪙")


def read(text: str, view: View) -> list[str]:
    if text in spellings("pass"):
        return ["pass"]
    if text in (*_TWO_OF_COINS, "2 🪙", *spellings("two-of-coins")):
        return ["2o"]
    if text in spellings("three-of-coins"):
        return ["3x1"]
    if counted := re.fullmatch(r"(\w+?) ?[x×*] ?([0-9]{1,2})", text):
        return _counted(counted[1], int(counted[2]))
    words = text.removesuffix(" 🪙").split()
    if len(words) == 1:
        return _alone(text, view)
    readings = _listed(words)
    if len(words) == 2:  # Basque may put the count after the rank.
        with_count = _counted(words[1], _count(words[0])) + _counted(words[0], _count(words[1]))
        # `3 3` is two cards sooner than three, but `tres treses` is a count and a rank.
        if words[0] == words[1]:
            readings += [] if words[0].isdigit() else with_count
        elif _without_suit(words[0]) != _without_suit(words[1]):
            readings = with_count or readings
    playable = [one for one in dict.fromkeys(readings) if one in map(str, view.moves)]
    return playable if len(playable) > 1 else readings[:1]


def _listed(cards: list[str]) -> list[str]:
    ranks = set(map(_rank, cards))
    is_set = len(ranks) == 1 and not any(card in _TWO_OF_COINS for card in cards)
    return _set(ranks.pop(), len(cards)) if is_set else []


def _counted(card: str, count: int) -> list[str]:
    """The two of coins is in no set, and no other two will do in its place."""
    if card in _TWO_OF_COINS:
        return ["2o"] if count == 1 else []
    return _set(_rank(card), count)


def _alone(word: str, view: View) -> list[str]:
    """A two with no suit may be the two of coins."""
    if (rank := _rank(word)) is None:
        return []
    moves = _of_rank(rank, view)
    if word in ("2", *spellings("rank-2")) and "2o" in map(str, view.hand):
        has_another = sum(str(card).startswith("2") for card in view.hand) > 1
        return [*moves, "2o"] if has_another else ["2o"]
    return moves


def _count(word: str) -> int:
    return next((n for n in _COUNTS if word in (str(n), *spellings(f"count-{n}"))), 0)


def _without_suit(word: str) -> str:
    """`no` and `jo` are words, not the knight and the jack of coins."""
    return word if word in ("no", "jo") else re.sub(r"[oceb🪙🏆🗡🪵]$", "", word)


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
