"""A picture in the making: felt, plates, words and sprites, and at last a JPEG."""

from functools import cache
from io import BytesIO
from itertools import product
from typing import Literal

from PIL import Image, ImageDraw, ImageOps

from telebot.pictures.art.emblems import Emblem, robot, sprite_of
from telebot.pictures.art.palette import FELT, FELT_EDGE, GOLD, INK, PAPER, WHITE
from telebot.pictures.lettering import Name, lettering

# A phone shows this at about two fifths of its size, so no word is set much below 24.
WIDTH, HEIGHT = 800, 600
PANEL_HEIGHT = 368  # of a player's own, which shares a phone's screen with its text and buttons
CENTRE = WIDTH // 2
MOST_BYTES = 100_000
_QUALITIES = (55, 40, 25)  # a phone shrinks the picture, and the first one's blemishes with it

Side = Literal["above", "below", "left"]
_SIDES = {"above": (0, -1), "below": (0, 1), "left": (-1, 0)}


class Canvas:
    """Everything is placed by its centre."""

    def __init__(self, backdrop: Image.Image) -> None:
        self.image = backdrop.copy()

    def put(self, sprite: Image.Image, x: float, y: float) -> None:
        self.image.paste(sprite, _corner(sprite, x, y), sprite)

    def emblem(self, emblem: Emblem, x: float, y: float, size: int) -> None:
        self.put(sprite_of(emblem, size), x, y)

    def stencil(self, mask: Image.Image, x: float, y: float, colour: str) -> None:
        self.image.paste(colour, _corner(mask, x, y), mask)

    def plate(self, x: float, y: float, width: int, height: int, colour: str, radius: int = 14) -> None:
        """Only the corners go through a mask, which is thirty times slower than filling."""
        radius = min(radius, width // 2, height // 2)
        left, top = round(x - width / 2), round(y - height / 2)
        right, bottom = left + width, top + height
        self.image.paste(colour, (left + radius, top, right - radius, bottom))
        self.image.paste(colour, (left, top + radius, right, bottom - radius))
        corners = product((left, right - radius), (top, bottom - radius))
        for corner, mask in zip(corners, _quarters(radius), strict=True):
            self.image.paste(colour, corner, mask)

    def write(self, text: str, x: float, y: float, size: int, colour: str = PAPER, room: int = WIDTH) -> None:
        self.stencil(lettering(text, size, room), x, y, colour)

    def tag(
        self, text: str, x: float, y: float, size: int, fill: str = GOLD, ink: str = INK, room: int = WIDTH
    ) -> None:
        mask = lettering(text, size, room - size)
        self.plate(x, y, mask.width + size, size * 3 // 2, fill, size)
        self.stencil(mask, x, y, ink)

    def bubble(self, x: float, y: float, width: int, height: int, towards: Side) -> None:
        """An empty speech bubble whose tail points at the speaker."""
        across, down = _SIDES[towards]
        self.stencil(_tail(), x + across * (width / 2 - 2), y + down * (height / 2 - 2), WHITE)
        self.plate(x, y, width, height, WHITE, 26)

    def name(self, name: Name, x: float, y: float, size: int, room: int, colour: str = PAPER) -> None:
        mark = size + 4 if name.robot else 0
        mask = lettering(name.text, size, room - mark)
        if mark:
            self.emblem(robot, x - mask.width / 2 - 2, y - 2, size)
        self.stencil(mask, x + mark / 2, y, colour)

    def jpeg(self) -> bytes:
        for quality in _QUALITIES:
            file = BytesIO()
            self.image.save(file, "JPEG", quality=quality, optimize=True)
            if file.tell() < MOST_BYTES:
                break
        return file.getvalue()


@cache
def felt(height: int = HEIGHT) -> Image.Image:
    light = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    return ImageOps.colorize(light.point(lambda level: level * level // 255), FELT, FELT_EDGE)


def _corner(image: Image.Image, x: float, y: float) -> tuple[int, int]:
    return round(x - image.width / 2), round(y - image.height / 2)


@cache
def _quarters(radius: int) -> list[Image.Image]:
    """Of a disc: the left two, top first, and then the right two."""
    large = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(large).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), 255)
    disc = large.reduce(4)
    return [disc.crop((x, y, x + radius, y + radius)) for x, y in product((0, radius), repeat=2)]


@cache
def _tail() -> Image.Image:
    """A diamond, so that it points out of whichever side it is put on."""
    large = Image.new("L", (176, 176))
    ImageDraw.Draw(large).polygon(((88, 0), (176, 88), (88, 176), (0, 88)), 255)
    return large.reduce(4)
