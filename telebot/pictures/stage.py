"""What the podiums of both games share: a festive backdrop, steps and whoever stands on them."""

from functools import cache
from random import Random

from PIL import Image

from telebot.pictures.art.characters import Character, character_sprite
from telebot.pictures.art.palette import GOLD, GREEN, RED, STEEL, WHITE
from telebot.pictures.art.pen import Pen
from telebot.pictures.canvas import HEIGHT, WIDTH, Canvas, felt

PODIUM_HEIGHT = 380  # It shares a phone's screen with the places and the call to the next game.
GOLD_STEP = (GOLD, "#ffe591")
SILVER_STEP = ("#cfd8de", "#f1f5f7")


@cache
def backdrop(winner_x: int, height: int = HEIGHT) -> Image.Image:
    """Rays and confetti around the winner, and bunting for everybody."""
    pen, rng = Pen(WIDTH, height), Random(1)
    for turn in range(0, 360, 24):
        pen.at(winner_x, 170, 1, turn).shape("M0 0 L900 -95 L900 95", "#ffffff14", 0)
    for _ in range(46):
        scrap = pen.at(rng.gauss(winner_x, 90), rng.uniform(40, 290), 1, rng.uniform(0, 180))
        scrap.box(-6, -3, 12, 6, 1, rng.choice((GOLD, RED, WHITE, STEEL)))
    for flag in range(21):
        along = (flag % 7 - 3) / 3.5
        hung = pen.at(19 + flag * 38.1, 16 * (1 - along**2) - 3, 1, -14 * along)
        hung.symmetric("M0 0 L18 0 L0 32", (RED, WHITE, GREEN)[flag % 3], 1.5)
    image, decorations = felt(height).copy(), pen.sprite()
    image.paste(decorations, (0, 0), decorations)
    return image


def step(canvas: Canvas, x: float, top: int, floor: int, width: int, colours: tuple[str, str]) -> None:
    front, tread = colours
    canvas.plate(x, (top + floor) / 2, width - 10, floor - top, front, 2)
    canvas.plate(x, top + 7, width, 14, tread, 6)


def stand(canvas: Canvas, character: Character, robot: bool, x: float, top: int, scale: float = 1) -> None:
    sprite = character_sprite(character, robot, scale)
    canvas.put(sprite, x, top + 4 - sprite.height / 2)
