"""Spanish cards."""

from functools import cache

from PIL import Image

from telebot.pictures.art.card import blank, card_pen
from telebot.pictures.art.palette import INK
from telebot.pictures.art.spanish_suits import SUITS


@cache
def spanish_card(number: int, suit: int, court_name: str = "", special: bool = False) -> Image.Image:
    pen = card_pen()
    pen.write(court_name[:2] or str(number), 27, 50, 40, INK)
    SUITS[suit](pen.at(27, 78, 0.34))
    SUITS[suit](pen.at(100, 122, 0.9))
    return Image.alpha_composite(blank(), pen.sprite())
