"""Small symbols, each drawn about the origin to fill a square of 100."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from telebot.pictures.art.palette import BLUE, BROWN, DARK_GOLD, GOLD, INK, PAPER, RED, SILVER, WHITE
from telebot.pictures.art.pen import Pen, premultiplied

Emblem = Callable[[Pen], None]


@cache
def sprite_of(emblem: Emblem, size: int) -> Image.Image:
    pen = Pen(size, size)
    emblem(pen.at(size / 2, size / 2, size / 104))
    return premultiplied(pen.sprite())


def crown(pen: Pen) -> None:
    pen.symmetric("M0 -34 L18 2 L42 -22 L34 26 L0 26", GOLD, 4)
    pen.box(-36, 22, 72, 15, 5, DARK_GOLD, 4)
    for x, y in ((-42, -24), (0, -36), (42, -24)):
        pen.dot(x, y, 7, RED, 3)
    pen.symmetric("M0 -2 L7 8 L0 18", BLUE, 0)


def medal(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("M-12 -4 L10 -46 L34 -46 L12 0", RED, 4)
    pen.dot(0, 16, 30, SILVER, 4)
    pen.at(0, 17).star(21, 9, 5, BLUE)


def beret(pen: Pen) -> None:
    pen.stroke("M0 -20 L3 -33", "#56629a", 6, 2)
    pen.box(-30, 6, 60, 18, 7, "#232838", 3)
    pen.symmetric("M0 -22 C26 -22 48 -10 48 2 C48 14 20 11 0 11", "#56629a", 3)
    pen.stroke("M-34 -4 Q-22 -14 -4 -14", "#b4bde0", 4)


def dropping(pen: Pen) -> None:
    pen.box(-45, 14, 90, 30, 17, BROWN, 4)
    pen.box(-34, -9, 68, 29, 16, BROWN, 4)
    pen.shape("M-12 -4 C-30 -6 -24 -26 -10 -28 Q2 -32 0 -44 C22 -36 32 -6 12 -4", BROWN, 4)
    for shine in ("M-36 29 Q-35 23 -26 23", "M-25 4 Q-24 0 -17 0", "M-13 -16 Q-11 -21 -5 -22"):
        pen.stroke(shine, "#c58c55", 4)


def served_dropping(pen: Pen) -> None:
    """Kakajale means one who eats it."""
    pen.oval(0, 32, 49, 15, WHITE, 3)
    dropping(pen.at(0, 2, 0.78))
    fork(pen.at(27, -20, 0.62, 205))
    fly(pen.at(-33, -28, 0.34))


def fork(pen: Pen) -> None:
    pen.stroke("M0 44 L0 -14", SILVER, 9, 3)
    pen.symmetric("M0 -46 L3 -46 L4 -26 L9 -26 L10 -46 L16 -46 L16 -22 Q15 -10 0 -8", SILVER, 3)


def fly(pen: Pen) -> None:
    for side in pen.both_sides():
        side.at(20, -18, 1, 40).oval(0, 0, 14, 24, "#e4f4ff", 4)
    pen.oval(0, 12, 24, 17, INK, 0)
    pen.dot(-20, 8, 10, RED, 3)


def robot(pen: Pen) -> None:
    pen.stroke("M0 -24 L0 -38", SILVER, 6, 2)
    pen.dot(0, -40, 8, RED, 3)
    pen.box(-48, -2, 96, 24, 6, RED, 4)
    pen.box(-38, -24, 76, 66, 16, SILVER, 4)
    for x in (-16, 16):
        pen.dot(x, 2, 9, INK)
    pen.stroke("M-15 25 L15 25", INK, 7)


def cards_left(pen: Pen) -> None:
    for x, turn in ((-13, -14), (13, 10)):
        card = pen.at(x, 0, 1, turn)
        card.box(-28, -42, 56, 84, 9, PAPER, 3)
        card.box(-21, -35, 42, 70, 4, RED)
        card.symmetric("M0 -19 L12 0 L0 19", GOLD, 0)
