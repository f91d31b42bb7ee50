"""Spanish cards. All that tells one from another is in the left margin, which a fan leaves showing."""

from functools import cache
from typing import Literal, NamedTuple

from PIL import Image

from telebot.pictures.art.card import CARD_HEIGHT, CARD_WIDTH, MARGIN, blank, card_pen, king_head, page_head
from telebot.pictures.art.emblems import crown
from telebot.pictures.art.palette import (
    BLUE,
    BROWN,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    INK,
    PALE_GOLD,
    PAPER,
    RED,
    SKIN,
    STEEL,
    WHITE,
)
from telebot.pictures.art.pen import Pen
from telebot.pictures.lettering import lettering

# The suits, each about the origin and 100 tall


def coin(pen: Pen) -> None:
    pen.dot(0, 0, 48, GOLD, 3.5)
    pen.dot(0, 0, 37, DARK_GOLD, 2)
    pen.star(35, 20, 12, PALE_GOLD)
    pen.dot(0, 0, 16, GOLD, 2)
    pen.dot(0, 0, 7, RED)


def cup(pen: Pen) -> None:
    pen.symmetric("M0 4 L7 4 L6 26 Q10 36 26 40 L26 48 L0 48", GOLD, 3)
    pen.box(-27, 41, 54, 8, 3, RED, 3)
    pen.oval(0, 20, 13, 6, GREEN, 3)
    pen.symmetric("M0 -40 L34 -40 C35 -12 26 8 0 11", RED, 3)
    pen.symmetric("M0 -24 L33 -24 L30 -12 L0 -12", GOLD, 2)
    pen.stroke("M-19 -5 Q-15 2 -8 4", "#ff9d85", 3)
    pen.oval(0, -41, 36, 8, GOLD, 3)
    pen.oval(0, -41, 28, 4, DARK_RED, 0)


def sword(pen: Pen) -> None:
    pen.symmetric("M0 -51 L7 -37 L7.5 22 L0 22", STEEL, 0)
    pen.shape("M0 -51 L7 -37 L7.5 22 L0 22", BLUE, 0)
    pen.stroke("M-7.5 22 L-7 -37 L0 -51 L7 -37 L7.5 22", width=1.8)
    pen.box(-3.5, 24, 7, 19, 2, RED, 1.8)
    pen.symmetric("M0 19 Q11 21 15 15 Q21 15 19 22 Q14 29 0 27", GOLD, 1.8)
    pen.dot(0, 45, 5, GOLD, 1.8)


def club(pen: Pen, wood: str = GREEN, grain: str = DARK_GREEN) -> None:
    pen.shape("M6 -6 L15 -17 L19 -12 L7 4", wood, 1.8)
    pen.shape("M-4 14 L-13 4 L-15 9 L-4 22", wood, 1.8)
    pen.shape(
        "M-5 47 Q-4 20 -8 0 Q-9 -12 -13 -20 Q-11 -26 -13 -34 C-14 -55 14 -55 13 -35 "
        "Q14 -26 10 -18 Q9 -4 6 8 Q4 30 5 47 Q0 52 -5 47",
        wood,
        1.8,
    )
    pen.stroke("M7 -38 Q7 -24 4 -12 L1 20", grain, 2.6)
    pen.stroke("M-7 -34 Q-7 -42 -2 -44", PALE_GOLD, 2.2)
    pen.oval(-3, -20, 2.8, 4.2, GOLD, 1.2)
    pen.oval(17, -14.5, 2.6, 3, GOLD, 1.2)
    pen.oval(0, 47, 5, 3, GOLD, 1.5)


SUITS = (coin, cup, sword, club)
COINS, CUPS, SWORDS, CLUBS = range(4)


# Txota, zaldia and erregea, at full length as a Spanish deck shows them, within 104 by 216


class _Livery(NamedTuple):
    coat: str
    trim: str
    horse: str


_LIVERIES = (
    _Livery(BLUE, RED, "#c98748"),
    _Livery(GREEN, RED, WHITE),
    _Livery(RED, BLUE, "#c5ccd4"),
    _Livery(RED, GREEN, "#c98748"),
)


def jack(pen: Pen, suit: int) -> None:
    coat, trim, _ = _LIVERIES[suit]
    _ground(pen)
    body = pen.at(-10, 0)
    for side, hose in zip(body.both_sides(), (trim, GOLD), strict=True):
        side.shape("M2 20 L19 20 Q19 46 16 58 Q19 70 15 90 L8 90 Q4 70 6 58", hose, 1.6)
        side.shape("M6 78 L18 78 L16 91 Q28 94 28 100 L7 100", BROWN, 1.6)
    body.stroke("M-17 -34 L-31 -14 L-17 0", trim, 9, 1.6)
    body.stroke("M17 -34 L32 -18 L42 -32", trim, 9, 1.6)
    body.symmetric("M0 -44 L18 -40 L15 -2 L26 30 Q12 35 0 34", coat, 1.6)
    for side in body.both_sides():
        side.stroke("M6 4 L9 28", GOLD, 2)
        side.stroke("M12 4 L19 26", GOLD, 2)
        side.oval(19, -34, 8, 9, GOLD, 1.6)
    for y in (-30, -21, -12):
        body.dot(0, y, 2, GOLD)
    body.box(-16, -5, 32, 7, 2, BROWN, 1.4)
    body.dot(-17, 0, 4.5, SKIN, 1.4)
    body.oval(0, -43, 13, 5, WHITE, 1.4)
    page_head(body.at(0, -61, 0.82), trim)
    _hold(pen.at(32, -34), suit)


def knight(pen: Pen, suit: int) -> None:
    coat, trim, horse = _LIVERIES[suit]
    _ground(pen)
    pen.shape("M-38 26 C-56 22 -54 56 -50 78 Q-40 62 -38 40", INK, 0)
    _leg(pen, "M-18 50 L-14 72 L-20 95", horse, -19, 97)
    _leg(pen, "M16 50 L18 74 L17 95", horse, 18, 97)
    _leg(pen, "M-30 48 L-36 74 L-35 95", horse, -34, 97)
    _leg(pen, "M22 46 L42 52 L38 70", horse, 37, 73)
    pen.oval(-7, 40, 36, 21, horse, 1.6)
    horse_head(pen.at(25, 8, 0.66), horse)
    pen.oval(10, 41, 14, 11, horse, 0)
    pen.stroke("M2 32 Q16 46 29 38", trim, 4, 1)
    pen.shape("M-32 22 L2 20 L3 52 Q-15 58 -33 52", GOLD, 1.6)
    rider = pen.at(-17, 0)
    rider.shape("M-8 -34 Q-32 -14 -32 20 L-4 14", trim, 1.6)
    rider.stroke("M0 18 L12 34 L8 52", trim, 10, 1.6)
    rider.shape("M3 46 L15 46 L13 60 Q23 62 22 67 L3 67", BROWN, 1.6)
    rider.stroke("M12 -28 L28 -30 L40 -44", coat, 8, 1.6)
    rider.symmetric("M0 -38 L15 -34 L12 4 L18 24 L0 26", coat, 1.6)
    rider.box(-13, 1, 26, 6, 2, GOLD, 1.4)
    rider.stroke("M14 -4 Q36 26 58 6", BROWN, 1.8)
    rider.stroke("M-10 -27 L-8 -10 L10 -6", coat, 8, 1.6)
    rider.dot(13, -5, 4.5, SKIN, 1.4)
    rider.oval(0, -37, 12, 4.5, WHITE, 1.4)
    page_head(rider.at(0, -53, 0.76), trim)
    _hold(pen.at(25, -46, 0.9), suit)


def king(pen: Pen, suit: int) -> None:
    coat, trim, _ = _LIVERIES[suit]
    _ground(pen)
    body = pen.at(-7, 0)
    for side in body.both_sides():
        side.oval(11, 97, 10, 5, BROWN, 1.6)
    body.symmetric("M0 -42 L22 -36 Q36 20 42 92 Q20 98 0 94", coat, 1.6)
    body.symmetric("M0 -36 L8 -36 L19 94 L0 95", trim, 1.6)
    for y in (24, 46, 68):
        body.at(0, y).star(7, 3, 4, GOLD)
    body.box(-12, 2, 24, 7, 2, GOLD, 1.4)
    body.box(-18, 84, 36, 9, 1, GOLD, 1.4)
    for side in body.both_sides():
        side.shape("M8 -30 L16 -30 L29 95 L18 95", WHITE, 1.4)
        for step in range(5):
            side.oval(15.4 + 1.8 * step, 6 + 19 * step, 1.2, 2.8, INK, 0)
    body.stroke("M-22 -26 L-32 -2 L-16 6", coat, 11, 1.6)
    body.dot(-11, 7, 5, SKIN, 1.4)
    body.stroke("M22 -26 L32 -8 L40 -24", coat, 11, 1.6)
    body.symmetric("M0 -46 Q26 -44 29 -24 Q16 -12 0 -15", WHITE, 1.6)
    for x in (-20, -12, 12, 20):
        body.oval(x, -18 - abs(x) / 2, 1.2, 2.8, INK, 0)
    king_head(body.at(0, -58, 0.84))
    _hold(pen.at(34, -29), suit)


def horse_head(pen: Pen, hide: str = "#c98748") -> None:
    """Also the knight's index, so it fills a square of 100."""
    pen.shape("M6 -42 C-28 -46 -42 -6 -40 40 L-20 36", INK, 0)
    pen.shape(
        "M-30 46 C-32 6 -22 -26 -2 -34 L2 -50 L12 -34 Q26 -26 44 4 Q48 18 34 20 Q24 14 10 6 Q2 22 12 46",
        hide,
        2.6,
    )
    pen.dot(14, -16, 3.6, INK)
    pen.dot(38, 8, 2.2, INK)
    pen.stroke("M34 -8 L24 12 L-2 -22", RED, 3)


def _leg(pen: Pen, path: str, hide: str, hoof_x: float, hoof_y: float) -> None:
    pen.stroke(path, hide, 8, 1.5)
    pen.oval(hoof_x, hoof_y, 6.5, 4.5, INK, 0)


def _ground(pen: Pen) -> None:
    pen.oval(-3, 99, 48, 7, "#e3d9a0", 0)


def _hold(hand: Pen, suit: int) -> None:
    """The suit's sign, raised in a hand at the origin."""
    if suit in (COINS, CUPS):
        SUITS[suit](hand.at(0, -23, 0.42))
    else:
        SUITS[suit](hand.at(0, -26, 0.8))
    hand.dot(0, 0, 5, SKIN, 1.4)


# Whole cards

Court = Literal["jack", "knight", "king"]

_FRAME, _BREAK = 6, 12
_INDEX_X, _ART_X = 26, 97
_NAME_TOP, _NAME_ROOM = 54, 112
_FIGURES = {"jack": jack, "knight": knight, "king": king}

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
        horse_head(pen.at(_INDEX_X, 31, 0.38))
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
