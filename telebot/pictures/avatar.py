"""The bot's profile picture, shipped ready-made. `python -m telebot.pictures.avatar` draws it again."""

from pathlib import Path

from PIL import Image, ImageOps

from telebot.pictures.art import emblems
from telebot.pictures.art.palette import FELT, FELT_EDGE, PAPER, RED
from telebot.pictures.art.pen import Pen

FILE = Path(__file__).with_name("avatar.jpg")
_SIDE = 640


def draw() -> Image.Image:
    """The best and the worst that a deal can make of you, in shapes that survive a circle 40 pixels wide."""
    pen = Pen(_SIDE, _SIDE)
    middle = pen.at(_SIDE / 2, _SIDE / 2, _SIDE / 180)
    for side in middle.both_sides():
        card = side.at(29, 2, 1, 20)
        card.box(-35, -54, 70, 108, 9, PAPER, 2.5)
        card.box(-29, -48, 58, 96, 5, RED)
    middle.box(-46, -70, 92, 140, 11, PAPER, 3)
    emblems.dropping(middle.at(0, 23, 0.84))
    emblems.crown(middle.at(2, -32, 0.7, 8))
    light = Image.radial_gradient("L").resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
    picture = ImageOps.colorize(light.point(lambda level: level * level // 255), FELT, FELT_EDGE)
    cards = pen.sprite()
    picture.paste(cards, mask=cards)
    return picture


if __name__ == "__main__":
    draw().save(FILE, quality=88, optimize=True)
