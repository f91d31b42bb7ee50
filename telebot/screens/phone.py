"""Estimates how a message looks on a phone of 360 by 640 pixels: how its lines wrap, and what a row holds."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from telebot.pictures.canvas import WIDTH
from telebot.screens.screen import plain

MOST_LINES = 14  # in sight, however much room there is
MOST_ROWS = 4  # of buttons: more would hide the turn on a phone that is on its side
MOST_IN_ROW = 8  # Telegram's limit
FOLDED_LINES = 3  # what Telegram shows of a folded quotation

# In pixels. A group's messages are the narrower, since they have the sender's picture beside them.
GROUP_WIDTH, PRIVATE_WIDTH = 284, 319
_CHAT_HEIGHT = 486  # what the app's own bars leave
_TEXT_SIZE, _LINE_HEIGHT = 15, 20.25
_BUTTON_SIZE, _ROW_HEIGHT, _BUTTON_GAP, _BUTTON_PADDING = 14, 43, 3, 6
_TEXT_PADDING, _QUOTE_PADDING = 20, 19  # across
_PADDING_DOWN = 11 + 12  # the message's, and a quotation's
_STAMP = "00:00 00"  # as wide as the time that ends a message, with its margin
_COUNTDOWN, _LONG_COUNTDOWN = re.compile(r"<tg-time.*?</tg-time>"), "59 segundo barru"

# In ems, rounded up from Android's font.
_WIDTHS = {
    **dict.fromkeys(" \xa0ijlíI.,:;'!¡|·", 0.27),
    **dict.fromkeys("frt()-‹›", 0.36),
    **dict.fromkeys("mwMW…→⇄%", 0.89),
}
_LETTER, _CAPITAL, _WIDE, _EMOJI = 0.56, 0.66, 1.0, 1.25

_Key = TypeVar("_Key", bound=tuple[object, ...])


class Room(NamedTuple):
    """What a message's picture and buttons leave for its text."""

    width: int
    picture_height: int = 0  # as it is drawn
    rows: int = 0

    def lines(self, html: str, quoted: bool = False) -> int:
        return _wrapped(html, self.width - _TEXT_PADDING - _QUOTE_PADDING * quoted)

    def holds(self, lines: int, last: str) -> bool:
        """The time may need one more line after the `last`. An empty one stands for a quotation."""
        stamp = self.lines(f"{last} {_STAMP}") - self.lines(last) if last else 1
        taken = self.picture_height * self.width / WIDTH + self.rows * _ROW_HEIGHT + _PADDING_DOWN
        return lines <= MOST_LINES and taken + (lines + stamp) * _LINE_HEIGHT <= _CHAT_HEIGHT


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
    room = (GROUP_WIDTH + _BUTTON_GAP) / len(keys) - _BUTTON_GAP - _BUTTON_PADDING
    return len(keys) <= MOST_IN_ROW and all(_ems(str(key[0])) * _BUTTON_SIZE <= room for key in keys)


def _wrapped(html: str, width: int) -> int:
    return _count_lines(_COUNTDOWN.sub(_LONG_COUNTDOWN, html) if "<tg-time" in html else html, width)


@lru_cache(maxsize=8192)
def _count_lines(html: str, width: int) -> int:
    room, count = width / _TEXT_SIZE, 0
    for line in plain(html).split("\n"):
        used, count = 0.0, count + 1
        for word in map(_ems, line.split(" ")):
            if used and used + word > room:
                used, count = 0, count + 1
            broken, rest = divmod(word, room)
            used, count = used + rest + _WIDTHS[" "], count + int(broken)
    return count


@lru_cache(maxsize=8192)
def _ems(text: str) -> float:
    return sum(map(_width, text))


def _width(character: str) -> float:
    kind = unicodedata.category(character)
    if character in _WIDTHS:
        return _WIDTHS[character]
    if kind in ("Mn", "Cf"):
        return 0
    if kind == "So":
        return _EMOJI
    return _WIDE if unicodedata.east_asian_width(character) in "WF" else _CAPITAL if kind == "Lu" else _LETTER
