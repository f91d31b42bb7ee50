"""Estimates how a message looks on a phone of 360 by 640 pixels, so that a screen can be made to fit one."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

MOST_IN_ROW = 8  # Telegram's limit

_Key = TypeVar("_Key", bound=tuple[object, ...])

# In pixels. A group's messages are the narrower, since they have the sender's picture beside them.
_GROUP_WIDTH = 284
_TEXT_SIZE, _BUTTON_SIZE = 15, 14
_BUTTON_GAP, _BUTTON_PADDING = 3, 6
# In ems, rounded up from Android's font at its usual and bold weights.
_WIDTHS = {
    **dict.fromkeys(" \xa0ijlíI.,:;'!¡|·", 0.27),
    **dict.fromkeys("frt()-‹›", 0.36),
    **dict.fromkeys("mwMW…→⇄%", 0.89),
}
_LETTER, _CAPITAL, _WIDE, _EMOJI = 0.56, 0.66, 1.0, 1.25


def packed(keys: Sequence[_Key]) -> list[Sequence[_Key]]:
    """Lays out buttons in their order, in as few rows as show every label whole."""
    rows: list[list[_Key]] = []
    for key in keys:
        if rows and fits_row([*rows[-1], key]):
            rows[-1].append(key)
        else:
            rows.append([key])
    for upper, lower in reversed(list(pairwise(rows))):
        while len(upper) > len(lower) + 1 and fits_row([upper[-1], *lower]):
            lower.insert(0, upper.pop())
    return list(rows)


def fits_row(keys: Sequence[tuple[object, ...]]) -> bool:
    """Each has its label first. The buttons of a row are of one width."""
    room = (_GROUP_WIDTH + _BUTTON_GAP) / len(keys) - _BUTTON_GAP - _BUTTON_PADDING
    return len(keys) <= MOST_IN_ROW and all(_ems(str(key[0])) * _BUTTON_SIZE <= room for key in keys)


@lru_cache(maxsize=8192)
def _ems(text: str) -> float:
    return sum(map(_width, text))


@lru_cache(maxsize=2048)
def _width(character: str) -> float:
    kind = unicodedata.category(character)
    if character in _WIDTHS:
        return _WIDTHS[character]
    if kind in ("Mn", "Cf"):
        return 0
    if kind == "So":
        return _EMOJI
    return _WIDE if unicodedata.east_asian_width(character) in "WF" else _CAPITAL if kind == "Lu" else _LETTER
