"""Lays cards out along an arc, as a hand holds them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from telebot.pictures.art.card import MARGIN
from telebot.pictures.art.pen import premultiplied
from telebot.pictures.canvas import Canvas

# Darker and greener, as if in the table's shade; alpha is left alone.
_SHADE = [round(level * share) for share in (0.53, 0.6, 0.59, 1) for level in range(256)]
_ROUNDING = 10  # how far down a card shows behind the rounded corner of the next


class Place(NamedTuple):
    """A card's centre, and its clockwise turn in radians."""

    x: float
    y: float
    turn: float = 0

    def moved(self, across: float, down: float) -> "Place":
        """Along the card's own edges."""
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        return Place(self.x + across * cos - down * sin, self.y + across * sin + down * cos, self.turn)

    def offset_of(self, other: "Place") -> tuple[float, float]:
        """The move that leads to `other`."""
        cos, sin, x, y = math.cos(self.turn), math.sin(self.turn), other.x - self.x, other.y - self.y
        return x * cos + y * sin, y * cos - x * sin


def arc(count: int, x: float, y: float, step: float, radius: float) -> list[Place]:
    turns = [(index - (count - 1) / 2) * step / radius for index in range(count)]
    return [Place(x + radius * math.sin(turn), y + radius * (1 - math.cos(turn)), turn) for turn in turns]


def dimmed(card: Image.Image) -> Image.Image:
    return card.point(_SHADE)


def lay(canvas: Canvas, cards: Sequence[Image.Image], places: Sequence[Place]) -> None:
    """From left to right. Turning is the costly part, so what the next card covers is left out."""
    corners = [p.moved(-card.width / 2, -card.height / 2) for card, p in zip(cards, places, strict=True)]
    for card, corner, following in zip(cards, corners, corners[1:], strict=False):
        across, down = corner.offset_of(following)
        splay = max(0, corner.turn - following.turn) * card.height
        left, top = round(across + splay) + MARGIN + 2, max(0, round(down)) + MARGIN + _ROUNDING
        _lay_from(canvas, card.crop((0, 0, min(left, card.width), card.height)), corner)
        if left < card.width:
            # The overlap keeps a seam from showing between the two parts.
            edge = card.crop((left - 2, 0, card.width, top))
            _lay_from(canvas, edge, corner.moved(left - 2, 0))
    if cards:
        _lay_from(canvas, cards[-1], corners[-1])


def _lay_from(canvas: Canvas, part: Image.Image, corner: Place) -> None:
    if corner == (round(corner.x), round(corner.y), 0):
        canvas.put(part, corner.x + part.width / 2, corner.y + part.height / 2)
        return
    cos, sin = math.cos(corner.turn), math.sin(corner.turn)
    corners = [corner.moved(x, y) for x in (0, part.width) for y in (0, part.height)]
    left, top = math.floor(min(c.x for c in corners)), math.floor(min(c.y for c in corners))
    right = math.ceil(max(c.x for c in corners))
    bottom = min(math.ceil(max(c.y for c in corners)), canvas.image.height)
    across, down = corner.offset_of(Place(left, top))
    turned = premultiplied(part).transform(
        (right - left, bottom - top),
        Image.Transform.AFFINE,
        (cos, sin, across, -sin, cos, down),
        Image.Resampling.BILINEAR,
    )
    canvas.image.paste(turned, (left, top), turned)
