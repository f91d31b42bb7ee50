"""Spanish cards. All that tells one from another is in the left margin, which a fan leaves showing."""

from functools import cache
from typing import Literal

from PIL import Image

from telebot.pictures.art import spanish_figures as figures
from telebot.pictures.art.card import CARD_HEIGHT, CARD_WIDTH, MARGIN, blank, card_pen
from telebot.pictures.art.emblems import crown
from telebot.pictures.art.heads import page_head
from telebot.pictures.art.palette import BLUE, DARK_GREEN, DARK_RED, GOLD, GREEN, INK, PALE_GOLD, PAPER, RED
from telebot.pictures.art.pen import Pen
from telebot.pictures.art.spanish_suits import CLUBS, COINS, CUPS, SUITS, SWORDS, club
from telebot.pictures.lettering import lettering

Court = Literal["jack", "knight", "king"]

_FRAME, _BREAK = 6, 12
_INDEX_X, _ART_X = 26, 97
_NAME_TOP, _NAME_ROOM = 54, 112
_FIGURES = {"jack": figures.jack, "knight": figures.knight, "king": figures.king}

# By number: the size of a pip, how far the outer rows are from the middle, and the pips in each row.
_ROUND_PIPS = {
    2: (0.8, 52, (1, 1)),
    3: (0.64, 70, (1, 1, 1)),
    4: (0.48, 54, (2, 2)),
    5: (0.48, 68, (2, 1, 2)),
    6: (0.48, 70, (2, 2, 2)),
    7: (0.48, 80, (2, 1, 2, 2)),
    8: (0.48, 81, (2, 2, 2, 2)),
    9: (0.41, 86, (2, 2, 1, 2, 2)),
    10: (0.37, 90, (2, 1, 2, 2, 1, 2)),
}
_LONG_PIPS = {
    2: (1.45, 0, (2,)),
    3: (1.1, 46, (2, 1)),
    4: (1.0, 55, (2, 2)),
    5: (0.9, 60, (2, 1, 2)),
    6: (0.82, 54, (3, 3)),
    7: (0.7, 73, (3, 1, 3)),
    8: (0.7, 73, (3, 2, 3)),
    9: (0.7, 73, (3, 3, 3)),
    10: (0.68, 73, (3, 4, 3)),
}
_PIP_GAPS = {1: 0, 2: 50, 3: 34, 4: 26}


@cache
def number_card(number: int, suit: int, special: bool = False) -> Image.Image:
    pen = _framed(suit)
    ink = RED if special else INK
    if number == 10:  # set tight, to fit the margin
        pen.write("1", _INDEX_X - 10, 46, 36, ink)
        pen.write("0", _INDEX_X + 8, 46, 36, ink)
    else:
        pen.write(str(number), _INDEX_X, 49, 48, ink)
    _index_suit(pen.at(_INDEX_X, 76), suit)
    if special:
        pen.at(_INDEX_X, 116).star(18, 8, 5, RED, 1.4)
    art = pen.at(_ART_X, CARD_HEIGHT / 2)
    if number == 1:
        _ace(art, suit)
    else:
        _pips(art, number, suit)
    return Image.alpha_composite(blank(PALE_GOLD if special else PAPER), pen.sprite())


@cache
def court_card(court: Court, suit: int, name: str) -> Image.Image:
    """A figure in place of a number, and its name down the margin, so that none passes for a 10."""
    card = _nameless_court(court, suit).copy()
    mask = lettering(name, 30, _NAME_ROOM).transpose(Image.Transpose.ROTATE_270)
    card.paste(INK, (MARGIN + _INDEX_X + 1 - mask.width // 2, MARGIN + _NAME_TOP), mask)
    return card


@cache
def _nameless_court(court: Court, suit: int) -> Image.Image:
    pen = _framed(suit)
    if court == "jack":
        page_head(pen.at(_INDEX_X + 2, 35, 0.6))
    elif court == "knight":
        figures.horse_head(pen.at(_INDEX_X, 31, 0.38))
    else:
        crown(pen.at(_INDEX_X + 1, 31, 0.38))
    _index_suit(pen.at(_INDEX_X, 190), suit)
    _FIGURES[court](pen.at(_ART_X + 1, CARD_HEIGHT / 2 + 2), suit)
    return Image.alpha_composite(blank(), pen.sprite())


def _framed(suit: int) -> Pen:
    """La pinta: the frame has no break for coins, one for cups, two for swords and three for clubs."""
    pen = card_pen()
    left, right, bottom = _FRAME, CARD_WIDTH - _FRAME, CARD_HEIGHT - _FRAME
    stretch = (right - left - suit * _BREAK) / (suit + 1)
    for x in (left, right):
        pen.stroke(f"M{x} {_FRAME} L{x} {bottom}", width=1.4)
    for part in range(suit + 1):
        start = left + part * (stretch + _BREAK)
        for y in (_FRAME, bottom):
            pen.stroke(f"M{start:.1f} {y} L{start + stretch:.1f} {y}", width=1.4)
    return pen


def _index_suit(pen: Pen, suit: int) -> None:
    SUITS[suit](pen.at(0, 0, 0.34) if suit in (COINS, CUPS) else pen.at(0, 3, 0.5, 20))


def _pips(pen: Pen, number: int, suit: int) -> None:
    is_long = suit in (SWORDS, CLUBS)
    if suit == CLUBS and number == 3:  # crossed and tied, as tradition has them
        for turn in (-30, 30):
            club(pen.at(0, 14, 1.35, turn))
        club(pen.at(0, -14, 1.6), RED, DARK_RED)
        pen.box(-13, 14, 26, 10, 4, GOLD, 2)
        return
    size, reach, rows = (_LONG_PIPS if is_long else _ROUND_PIPS)[number]
    for row, across in enumerate(rows):
        y = reach * (2 * row / (len(rows) - 1) - 1) if reach else 0
        for column in range(across):
            x = (column - (across - 1) / 2) * _PIP_GAPS[across]
            upside_down = is_long and (y > 0 or (number == 2 and x > 0))
            pip = pen.at(x, y, size, 180 * upside_down)
            if suit == CLUBS and (row + column) % 2:
                club(pip, RED, DARK_RED)
            else:
                SUITS[suit](pip)


def _ace(pen: Pen, suit: int) -> None:
    if suit == COINS:
        crown(pen.at(0, -72, 0.56))
        for side in pen.both_sides():
            side.stroke("M0 88 Q32 82 42 50", DARK_GREEN, 2)
            for x, y, turn in ((12, 79, 30), (19, 89, 100), (24, 70, 10), (34, 77, 70), (42, 54, 20)):
                side.at(x, y, 1, turn).oval(0, 0, 4.5, 9, GREEN, 1.2)
        SUITS[suit](pen.at(0, 4, 1.02))
    elif suit == CUPS:
        pen.symmetric("M0 -74 Q14 -72 18 -58 Q36 -52 41 -34 L0 -34", RED, 3)
        pen.dot(0, -80, 8, GOLD, 3)
        pen.stroke("M-18 -57 L18 -57", GOLD, 5, 1.6)
        SUITS[suit](pen.at(0, 22, 1.3))
    else:
        ribbon = RED if suit == SWORDS else BLUE
        pen.stroke("M-30 -52 C10 -66 52 -44 30 -28", ribbon, 8, 1.6)
        pen.stroke("M-30 -6 C-52 14 0 22 32 14", ribbon, 8, 1.6)
        SUITS[suit](pen.at(0, 0, 2.08))
        pen.stroke("M30 -28 Q0 -14 -30 -6", ribbon, 8, 1.6)
