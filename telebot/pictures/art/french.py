"""French cards."""

from functools import cache

from PIL import Image

from telebot.pictures.art.card import blank, card_pen
from telebot.pictures.art.palette import INK, RED


@cache
def french_card(rank: str, suit: int) -> Image.Image:
    pen = card_pen()
    pen.write(rank, 30, 54, 50, RED if suit in (1, 2) else INK)
    return Image.alpha_composite(blank(), pen.sprite())
