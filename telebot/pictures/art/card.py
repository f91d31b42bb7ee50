"""What the cards of both decks share: size, paper, shadow, back and the courts' heads."""

from functools import cache

from PIL import Image, ImageFilter

from telebot.pictures.art.emblems import crown
from telebot.pictures.art.palette import (
    BLUSH,
    BROWN,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SKIN,
    WHITE,
)
from telebot.pictures.art.pen import Pen, premultiplied

CARD_WIDTH, CARD_HEIGHT = 160, 244
MARGIN = 8  # around a card's sprite, for its shadow
_SIZE = (CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN)


def card_pen() -> Pen:
    """A clear sheet whose origin is the card's top left corner."""
    return Pen(*_SIZE).at(MARGIN, MARGIN)


@cache
def blank(paper: str = PAPER) -> Image.Image:
    pen = card_pen()
    pen.box(0, 0, CARD_WIDTH, CARD_HEIGHT, 14, paper, 1)
    card = pen.sprite()
    shadow = Image.new("RGBA", _SIZE)
    shadow.putalpha(card.getchannel("A").filter(ImageFilter.GaussianBlur(3)).point(lambda a: a * 2 // 3))
    return Image.alpha_composite(shadow, card)


@cache
def back() -> Image.Image:
    pen = card_pen()
    pen.box(9, 9, CARD_WIDTH - 18, CARD_HEIGHT - 18, 8, RED)
    middle = pen.at(CARD_WIDTH / 2, CARD_HEIGHT / 2)
    for column in range(-2, 3):
        for row in range(-3, 4):
            middle.at(column * 26, row * 30).symmetric("M0 -15 L13 0 L0 15", DARK_RED, 0)
    middle.star(56, 26, 8, GREEN, 2)  # an eguzkilore, the thistle on a Basque farmhouse door
    middle.star(38, 24, 16, PAPER, 1.5)
    middle.dot(0, 0, 19, GOLD, 2)
    return Image.alpha_composite(blank(), pen.sprite())


def scaled(card: Image.Image, scale: float) -> Image.Image:
    size = round(card.width * scale), round(card.height * scale)
    return premultiplied(card).resize(size, Image.Resampling.BICUBIC)


# Heads, each about the origin and 40 across


def page_head(pen: Pen, cap: str = RED) -> None:
    pen.symmetric("M0 -22 C22 -22 24 0 26 12 Q26 22 12 20 L0 18", BROWN)
    _face(pen)
    pen.stroke("M-5 11 Q0 15 5 11", width=1.8)
    pen.shape("M-8 -24 C-16 -42 -30 -40 -36 -30 Q-24 -28 -18 -16", WHITE)
    pen.shape("M-21 -9 C-32 -24 -6 -32 10 -29 C32 -26 30 -14 20 -10 Q0 -16 -21 -9", cap)
    pen.stroke("M-19 -10 Q0 -16 19 -11", GOLD, 3, 1.2)


def queen_head(pen: Pen) -> None:
    pen.symmetric("M0 -22 C26 -22 20 4 28 20 Q32 36 14 34 L0 30", DARK_GOLD)
    pen.box(-7, 12, 14, 22, 4, SKIN, 1.6)
    _face(pen)
    for side in pen.both_sides():
        side.shape("M0 -20 Q4 -7 18 -3 Q20 -20 0 -20", DARK_GOLD, 1.6)
    pen.symmetric("M0 11 Q3 9 5.5 12 Q3 16 0 15.5", RED, 0)
    crown(pen.at(0, -28, 0.38))


def king_head(pen: Pen) -> None:
    pen.symmetric("M0 -20 C22 -20 23 0 26 10 Q27 20 12 20 L0 18", WHITE)
    _face(pen)
    pen.symmetric("M0 9 Q10 8 17 3 C20 22 10 32 0 38", WHITE, 1.8)
    pen.oval(0, 15, 4, 2.4, RED, 0)
    for side in pen.both_sides():
        side.shape("M0 7 Q8 5 14 13 Q5 16 0 11", WHITE, 1.4)
    crown(pen.at(0, -28, 0.52))


def _face(pen: Pen) -> None:
    pen.oval(0, 0, 17, 20, SKIN, 1.8)
    for side in pen.both_sides():
        side.dot(10.5, 7, 3.4, BLUSH)
        side.dot(7, -1, 2.3, INK)
    pen.stroke("M1 0 L3 6 L0 6.5", BROWN, 1.4)
