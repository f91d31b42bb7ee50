"""Txota, zaldia and erregea, at full length as a Spanish deck shows them, within 104 by 216."""

from typing import NamedTuple

from telebot.pictures.art.heads import king_head, page_head
from telebot.pictures.art.palette import BLUE, BROWN, GOLD, GREEN, INK, RED, SKIN, WHITE
from telebot.pictures.art.pen import Pen
from telebot.pictures.art.spanish_suits import COINS, CUPS, SUITS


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
