"""What the cards of both decks share: size, paper, shadow and back."""

from functools import cache

from PIL import Image, ImageFilter

from telebot.pictures.art.palette import DARK_RED, GOLD, GREEN, PAPER, RED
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
