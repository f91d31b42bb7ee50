"""Draws outlined shapes several times too large, so that shrinking them gives smooth edges."""

import math
import re
from copy import copy
from functools import cache

from PIL import Image, ImageDraw

from telebot.pictures.art.palette import INK
from telebot.pictures.lettering import font

Point = tuple[float, float]
_OVERSAMPLING = 3
_CURVE_STEPS = 8


class Pen:
    """Coordinates are pixels of the finished sprite, until `at` moves the origin."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)
        # As complex numbers, so that one product both scales and turns a point.
        self._origin = 0j
        self._across = complex(_OVERSAMPLING)
        self._down = _OVERSAMPLING * 1j

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, mirror: bool = False) -> "Pen":
        """A pen on the same sheet with its origin at (x, y), turned clockwise by `turn` degrees."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        moved = copy(self)
        moved._origin = complex(*self._place(x, y))
        moved._across = (self._across * cos + self._down * sin) * (-1 if mirror else 1)
        moved._down = self._down * cos - self._across * sin
        return moved

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, self.at(0, 0, mirror=True)

    def shape(self, path: str, fill: str, line: float = 2, ink: str = INK) -> None:
        """A closed shape, in the absolute M, L, Q and C commands of an SVG path."""
        self._fill(_flatten(path), fill, line, ink)

    def symmetric(self, right_half: str, fill: str, line: float = 2, ink: str = INK) -> None:
        half = _flatten(right_half)
        self._fill((*half, *((-x, y) for x, y in reversed(half))), fill, line, ink)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, line: float = 2) -> None:
        self._fill(tuple((x + rx * cos, y + ry * sin) for cos, sin in _circle(32)), fill, line, INK)

    def dot(self, x: float, y: float, radius: float, fill: str, line: float = 0) -> None:
        centre = self._place(x, y)
        if line:
            self._draw.circle(centre, (radius + line / 2) * abs(self._down), INK)
        self._draw.circle(centre, (radius - line / 2) * abs(self._down), fill)

    def star(self, outer: float, inner: float, points: int, fill: str, line: float = 0) -> None:
        spokes = zip(_circle(2 * points), (outer, inner) * points, strict=True)
        self._fill(tuple((reach * sin, -reach * cos) for (cos, sin), reach in spokes), fill, line, INK)

    def box(self, x: float, y: float, w: float, h: float, radius: float, fill: str, line: float = 0) -> None:
        right, low, r = x + w, y + h, radius
        self.shape(
            f"M{x + r} {y} L{right - r} {y} Q{right} {y} {right} {y + r} L{right} {low - r}"
            f"Q{right} {low} {right - r} {low} L{x + r} {low} Q{x} {low} {x} {low - r}"
            f"L{x} {y + r} Q{x} {y} {x + r} {y}",
            fill,
            line,
        )

    def stroke(self, path: str, ink: str = INK, width: float = 2, line: float = 0) -> None:
        """An open line with round ends, itself outlined if `line` is given."""
        points = [self._place(x, y) for x, y in _flatten(path)]
        if line:
            self._trace(points, INK, width + 2 * line)
        self._trace(points, ink, width)

    def write(self, text: str, x: float, y: float, size: float, ink: str) -> None:
        """Upright text, centred on `x`, with its baseline at `y`."""
        self._draw.text(self._place(x, y), text, ink, font(round(size * abs(self._down))), "ms")

    def sprite(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)

    def _place(self, x: float, y: float) -> Point:
        point = self._origin + self._across * x + self._down * y
        return point.real, point.imag

    def _fill(self, outline: tuple[Point, ...], fill: str, line: float, ink: str) -> None:
        points = [self._place(x, y) for x, y in outline]
        self._draw.polygon(points, fill)
        if line:
            self._trace([*points, points[0]], ink, line)

    def _trace(self, points: list[Point], ink: str, width: float) -> None:
        pixels = max(1, round(width * abs(self._down)))
        self._draw.line(points, ink, pixels)
        if pixels > 4:  # Pillow leaves notches between the segments of a wide line.
            for point in points:
                self._draw.circle(point, pixels / 2 - 0.7, ink)


@cache
def _circle(steps: int) -> tuple[Point, ...]:
    return tuple((math.cos(math.tau * i / steps), math.sin(math.tau * i / steps)) for i in range(steps))


@cache
def _flatten(path: str) -> tuple[Point, ...]:
    points: list[Point] = []
    for command, arguments in re.findall("([MLQC])([^MLQC]*)", path):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
        else:
            controls = [complex(*point) for point in (points[-1], *given)]
            points += [_bezier(controls, (step + 1) / _CURVE_STEPS) for step in range(_CURVE_STEPS)]
    return tuple(points)


def _bezier(controls: list[complex], t: float) -> Point:
    degree = len(controls) - 1
    point = sum(math.comb(degree, i) * t**i * (1 - t) ** (degree - i) * c for i, c in enumerate(controls))
    return point.real, point.imag


def premultiplied(sprite: Image.Image) -> Image.Image:
    """Such a sprite is pasted three times as fast, and scaled or turned without converting there and back."""
    return sprite if sprite.mode == "RGBa" else sprite.convert("RGBa")
