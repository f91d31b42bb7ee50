"""The players on a podium. Each stands on the origin, and a bot keeps its tin head."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from telebot.pictures.art import emblems
from telebot.pictures.art.palette import (
    BLUE,
    BLUSH,
    BROWN,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREEN,
    INK,
    RED,
    SILVER,
    SKIN,
    STEEL,
    WHITE,
)
from telebot.pictures.art.pen import Pen, premultiplied

Character = Callable[[Pen, bool], None]

SPRITE_HEIGHT = 250
_SPRITE_WIDTH = 220
_HEAD_Y = -128
_QUEASY = "#c5dc8c"


@cache
def character_sprite(character: Character, robot: bool, scale: float = 1) -> Image.Image:
    """The feet are on the bottom edge."""
    width, height = round(_SPRITE_WIDTH * scale), round(SPRITE_HEIGHT * scale)
    pen = Pen(width, height)
    character(pen.at(width / 2, height - 2, scale), robot)
    return premultiplied(pen.sprite())


def president(pen: Pen, robot: bool) -> None:
    pen.symmetric("M0 -96 L30 -92 Q58 -50 66 -4 L0 -8", RED, 3)
    _body(pen, robot, WHITE, ((68, -124), (68, -124)))
    pen.stroke("M-24 -84 L24 -42", GREEN, 11, 1.5)
    pen.at(16, -49).star(13, 7, 8, GOLD, 1.5)
    head = _head(pen, robot)
    _laugh(head)
    emblems.crown(head.at(3, -62, 0.92, 6))


def deputy(pen: Pen, robot: bool) -> None:
    _body(pen, robot, BLUE, ((62, -104), (44, -42)))
    emblems.medal(pen.at(0, -66, 0.52))
    head = _head(pen, robot)
    _eyes(head, glance=-4)  # on the crown
    head.stroke("M-14 19 Q2 29 17 15", width=3.5)


def citizen(pen: Pen, robot: bool) -> None:
    _body(pen, robot, WHITE, ((46, -42), (46, -42)))
    pen.symmetric("M0 -94 L24 -90 L0 -62", RED, 2.5)
    head = _head(pen, robot)
    _eyes(head)
    head.stroke("M-12 20 Q0 26 12 20", width=3.5)
    emblems.beret(head.at(0, -42, 1.1, -6))


def soiled(pen: Pen, robot: bool) -> None:
    _body(pen, robot, DARK_GOLD, ((46, -42), (46, -42)))
    head = _head(pen, robot)
    _eyes(head, rise=4)
    head.stroke("M-13 23 Q-6 17 0 22 Q6 27 13 21", width=3.5)
    emblems.dropping(head.at(2, -62, 0.66, 6))


def diner(pen: Pen, robot: bool) -> None:
    """The Kakajale, with a napkin on and dinner served."""
    sitter = pen.at(0, -40)
    _body(sitter, robot, BLUE, ((68, -78), (68, -78)))
    emblems.fork(sitter.at(69, -104, 0.72, 4))
    sitter.stroke("M-68 -72 L-70 -112", SILVER, 6, 2)
    sitter.oval(-71, -122, 11, 16, SILVER, 2)
    for x in (-68, 68):
        sitter.dot(x, -78, 10, SILVER if robot else SKIN, 2.5)
    sitter.symmetric("M0 -94 L28 -90 L0 -46", WHITE, 2.5)
    head = _head(sitter, robot, _QUEASY)
    for side in head.both_sides():
        side.stroke("M25 -9 L10 -2 L25 5", width=3.5)
    head.box(-8, 19, 17, 20, 8, "#f0707a", 2.5)
    head.stroke("M-17 23 Q0 13 17 23", width=3.5)
    pen.box(-86, -38, 172, 38, 4, WHITE, 2.5)
    for column in range(10):
        for row in range(column % 2, 2, 2):
            pen.box(-85 + 17 * column, -36.5 + 17.5 * row, 17, 17.5, 0, RED)
    pen.oval(0, -41, 56, 10, WHITE, 2.5)
    emblems.dropping(pen.at(0, -71, 0.7))
    for x, y, turn in ((-66, -200, -20), (62, -208, 25), (-16, -230, 0)):
        emblems.fly(pen.at(x, y, 0.32, turn))


def champion(pen: Pen, robot: bool) -> None:
    """Basque champions are crowned with a txapela."""
    _body(pen, robot, WHITE, ((68, -120), (72, -112)))
    pen.box(-33, -50, 66, 13, 3, RED, 2.5)
    head = _head(pen, robot)
    _laugh(head)
    emblems.beret(head.at(-2, -44, 1.26, -8))
    head.at(24, -51).star(10, 4.5, 5, GOLD)
    trophy = pen.at(76, -140, 0.9, 10)
    for side in trophy.both_sides():
        side.stroke("M16 -26 C38 -30 32 -2 10 0", GOLD, 4, 2)
    trophy.symmetric("M0 -34 L21 -34 Q22 4 5 8 L5 20 L15 28 L0 28", GOLD, 2.5)
    trophy.at(0, -15).star(11, 5, 5, DARK_GOLD)


def rained_on(pen: Pen, robot: bool) -> None:
    _body(pen, robot, BLUE, ((40, -36), (40, -36)))
    head = _head(pen.at(0, 5), robot)
    _eyes(head, rise=-3)
    head.stroke("M-13 27 Q0 15 13 27", width=3.5)
    for side in head.both_sides():
        side.stroke("M8 -20 L25 -14", width=3)
    for x, y in ((-58, -186), (-32, -196), (30, -196), (56, -184), (-64, -150), (66, -146), (-62, -108)):
        pen.stroke(f"M{x} {y} L{x - 3} {y + 13}", STEEL, 4)
    puffs = ((-42, -214, 16), (-18, -223, 22), (16, -222, 23), (44, -213, 16))
    for x, y, radius in puffs:
        pen.dot(x, y, radius + 2.5, INK)
    for x, y, radius in puffs:
        pen.dot(x, y, radius, "#aab6c2")


def _body(pen: Pen, robot: bool, shirt: str, hands: tuple[tuple[int, int], tuple[int, int]]) -> None:
    """`hands` are the right and the left, each measured outwards."""
    for side, (x, y) in zip(pen.both_sides(), hands, strict=True):
        side.stroke("M14 -36 L15 -10", "#39415c", 17, 2.5)
        side.oval(20, -7, 17, 7, INK, 0)
        side.stroke(f"M24 -80 Q{x - 6} -72 {x} {y}", shirt, 14, 2.5)
        side.dot(x, y, 10, SILVER if robot else SKIN, 2.5)
    pen.symmetric("M0 -96 Q30 -96 32 -74 L33 -38 Q30 -30 0 -30", shirt, 3)


def _head(pen: Pen, robot: bool, skin: str = SKIN) -> Pen:
    """Returns a pen at the middle of the face."""
    head = pen.at(0, _HEAD_Y)
    if robot:
        head.stroke("M0 -36 L0 -50", SILVER, 4, 2)
        head.dot(0, -54, 7, RED, 2.5)
        head.box(-51, -12, 102, 26, 6, RED, 3)
        head.box(-43, -38, 86, 78, 18, SILVER if skin == SKIN else skin, 3)
        return head
    for side in head.both_sides():
        side.dot(42, 3, 8, skin, 2.5)
    head.dot(0, 0, 42, skin, 3)
    head.shape("M-42 -4 C-50 -58 50 -58 42 -4 Q34 -14 28 -27 Q0 -16 -28 -26 Q-34 -14 -42 -4", BROWN, 3)
    for side in head.both_sides():
        side.dot(27, 15, 6.5, BLUSH if skin == SKIN else GREEN)
    return head


def _eyes(head: Pen, glance: float = 0, rise: float = 0) -> None:
    for x in (-16, 16):
        head.dot(x, -1, 10, WHITE, 2)
        head.dot(x + glance, -1 - rise, 4.6, INK)


def _laugh(head: Pen) -> None:
    for side in head.both_sides():
        side.stroke("M8 0 Q16 -12 24 0", width=3.5)
    head.symmetric("M0 11 L19 11 Q17 33 0 33", DARK_RED, 2.5)
    head.box(-14, 12.5, 28, 6, 2, WHITE)
