"""Coins, cups, swords and clubs, each about the origin and 100 tall."""

from telebot.pictures.art.palette import (
    BLUE,
    DARK_GOLD,
    DARK_GREEN,
    DARK_RED,
    GOLD,
    GREEN,
    PALE_GOLD,
    RED,
    STEEL,
)
from telebot.pictures.art.pen import Pen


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
