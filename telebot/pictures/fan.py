"""Lays cards out along an arc, as a hand holds them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from telebot.pictures.canvas import Canvas

# Darker and greener, as if in the table's shade; alpha is left alone.
_SHADE = [round(level * share) for share in (0.47, 0.54, 0.52, 1) for level in range(256)]


class Place(NamedTuple):
    """A card's centre, and its clockwise turn in radians."""

    x: float
    y: float
    turn: float = 0

    def moved(self, across: float, down: float) -> "Place":
        """Along the card's own edges."""
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        return Place(self.x + across * cos - down * sin, self.y + across * sin + down * cos, self.turn)


def arc(count: int, x: float, y: float, step: float, radius: float) -> list[Place]:
    turns = [(index - (count - 1) / 2) * step / radius for index in range(count)]
    return [Place(x + radius * math.sin(turn), y + radius * (1 - math.cos(turn)), turn) for turn in turns]


def dimmed(card: Image.Image) -> Image.Image:
    return card.point(_SHADE)


def lay(canvas: Canvas, card: Image.Image, place: Place, showing: tuple[int, int] | None = None) -> None:
    """Turning is the costly part, so a card about to be covered names the top left part left `showing`."""
    width, height = showing or card.size
    cos, sin = math.cos(place.turn), math.sin(place.turn)
    origin = place.moved(-card.width / 2, -card.height / 2)
    corners: Sequence[Place] = [origin.moved(x, y) for x in (0, width) for y in (0, height)]
    left, top = math.floor(min(c.x for c in corners)), math.floor(min(c.y for c in corners))
    right = math.ceil(max(c.x for c in corners))
    bottom = min(math.ceil(max(c.y for c in corners)), canvas.image.height)
    x, y = left - origin.x, top - origin.y
    turned = card.crop((0, 0, width, height)).transform(
        (right - left, bottom - top),
        Image.Transform.AFFINE,
        (cos, sin, x * cos + y * sin, -sin, cos, y * cos - x * sin),
        Image.Resampling.BILINEAR,
    )
    canvas.image.paste(turned, (left, top), turned)
