"""What the boards' pictures share: cards on the left, two lines beside them, the order of ranks below."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from PIL import Image

from telebot.pictures.art.card import scaled
from telebot.pictures.art.palette import CHALK, FELT_EDGE, GOLD, INK, PAPER, PLATE
from telebot.pictures.canvas import CENTRE, WIDTH, Canvas, felt
from telebot.pictures.fan import arc, lay
from telebot.pictures.lettering import lettering

BANNER_HEIGHT, _STRIP_HEIGHT = 216, 58
_TABLE_Y, _STRIP_Y = (BANNER_HEIGHT - _STRIP_HEIGHT) // 2, BANNER_HEIGHT - _STRIP_HEIGHT // 2
_EDGE = 20
_CARD_SCALE, _CARD_WIDTH, _CARD_HEIGHT = 0.6, 96, 146
_WIDEST_STEP, _WIDEST_SPREAD = 84, 150
_RANK_SIZE, _TILE_HEIGHT, _NARROWEST_TILE, _TILE_PADDING, _TILE_GAP = 32, 48, 46, 16, 20

Light = Literal["off", "on", "mark"]
_FILLS = {"on": PAPER, "mark": GOLD}


class Tile(NamedTuple):
    """One rank in the strip."""

    text: str
    light: Light
    pip: Image.Image | None = None


def banner(cards: Sequence[Image.Image], headline: str, detail: str) -> Canvas:
    """With no cards, it shows the place for one."""
    canvas = Canvas(_backdrop())
    gaps = max(0, len(cards) - 1)
    spread = min(_WIDEST_SPREAD, _WIDEST_STEP * gaps)
    x, right = _EDGE + (_CARD_WIDTH + spread) / 2, _EDGE + _CARD_WIDTH + spread
    if cards:
        places = arc(len(cards), x, _TABLE_Y, spread / max(1, gaps), 2400)
        lay(canvas, [scaled(card, _CARD_SCALE) for card in cards], places)
    else:
        canvas.plate(x, _TABLE_Y, _CARD_WIDTH, _CARD_HEIGHT, FELT_EDGE)
    middle, room = (right + WIDTH) / 2, WIDTH - right - 2 * _EDGE
    canvas.write(headline, middle, _TABLE_Y - 30, 52, GOLD, room)
    canvas.write(detail, middle, _TABLE_Y + 32, 42, PAPER, room)
    return canvas


def rank_strip(canvas: Canvas, tiles: Sequence[Tile], ends: tuple[str, str] | None = None) -> None:
    """Lowest first. `ends` are words for the room left on either side."""
    widths = [_width(tile) for tile in tiles]
    left = margin = (WIDTH - sum(widths) - _TILE_GAP * (len(tiles) - 1)) // 2
    for index, (tile, width) in enumerate(zip(tiles, widths, strict=True)):
        if index:
            canvas.write("‹", left - _TILE_GAP / 2, _STRIP_Y - 2, 32, CHALK)
        _tile(canvas, tile, left + width / 2, width)
        left += width + _TILE_GAP
    for text, x in zip(ends or (), (margin / 2, WIDTH - margin / 2), strict=False):
        canvas.write(text, x, _STRIP_Y, 28, CHALK, margin - 14)


def _width(tile: Tile) -> int:
    pip = tile.pip.width if tile.pip else 0
    return max(_NARROWEST_TILE, lettering(tile.text, _RANK_SIZE).width + pip + _TILE_PADDING)


def _tile(canvas: Canvas, tile: Tile, x: float, width: int) -> None:
    if tile.light != "off":
        canvas.plate(x, _STRIP_Y, width, _TILE_HEIGHT, _FILLS[tile.light], 8)
    if tile.pip:
        canvas.put(tile.pip, x + (width - _TILE_PADDING - tile.pip.width) / 2 + 2, _STRIP_Y)
        x -= tile.pip.width / 2
    canvas.write(tile.text, x, _STRIP_Y, _RANK_SIZE, CHALK if tile.light == "off" else INK)


@cache
def _backdrop() -> Image.Image:
    canvas = Canvas(felt(BANNER_HEIGHT))
    canvas.plate(CENTRE, _STRIP_Y, WIDTH, _STRIP_HEIGHT, PLATE, 1)
    return canvas.image
