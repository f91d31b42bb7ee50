"""The rank picture: for each game, the rating over time beside the spread of results."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from telebot.pictures.art.palette import CHALK, FELT_EDGE, GOLD, PAPER, PLATE
from telebot.pictures.canvas import CENTRE, HEIGHT, WIDTH, Canvas, felt
from telebot.pictures.lettering import lettering
from telebot.runtime.translations import Words

_ONE_CHART_HEIGHT = 440
_PLOT_LEFT, _PLOT_RIGHT = 100, 460
_BARS_LEFT, _BARS_RIGHT = 496, 770
_GRID, _AREA = "#1f5a3f", "#3f5a26"
_GRID_STEPS = (5, 10, 25, 50, 100, 250, 500, 1000, 2500)
_OVERSAMPLING, _PADDING = 3, 10


class RankChart(NamedTuple):
    """One game's figures, with the words already translated."""

    heading: str
    ratings: Sequence[int]  # oldest first
    bars: Sequence[tuple[str, int]]


def rank_chart(charts: Sequence[RankChart], words: Words) -> bytes:
    """One chart above the other."""
    if not charts:
        raise ValueError("a rank picture needs a chart")
    backdrop = felt().resize((WIDTH, max(2, len(charts)) * HEIGHT // 2))
    canvas = Canvas(backdrop.crop((0, 0, WIDTH, _ONE_CHART_HEIGHT)) if len(charts) == 1 else backdrop)
    pitch = (canvas.image.height - 10) // len(charts)
    for index, chart in enumerate(charts):
        top, bottom = 10 + index * pitch, (index + 1) * pitch
        canvas.plate(CENTRE, (top + bottom) / 2, WIDTH - 20, bottom - top, PLATE, 20)
        _write_from(canvas, chart.heading, 30, top + 38, 36, PAPER, 310)
        if chart.ratings:
            _write_up_to(canvas, str(chart.ratings[-1]), _PLOT_RIGHT + 8, top + 38, 42, GOLD)
            _plot(canvas, chart.ratings, top + 88, bottom - 28)
        else:
            canvas.write(words("picture-no-rating"), 245, (top + bottom) / 2 + 20, 30, CHALK, 420)
        _bars(canvas, chart.bars, top + 12, bottom - 12)
    return canvas.jpeg()


def _write_from(canvas: Canvas, text: str, left: int, y: float, size: int, colour: str, room: int) -> None:
    mask = lettering(text, size, room)
    canvas.stencil(mask, left + mask.width / 2, y, colour)


def _write_up_to(canvas: Canvas, text: str, right: int, y: float, size: int, colour: str) -> int:
    mask = lettering(text, size)
    canvas.stencil(mask, right - mask.width / 2, y, colour)
    return mask.width


def grid_lines(ratings: Sequence[int]) -> range:
    """Two to four round values that enclose the ratings."""
    low, high = min(ratings), max(ratings)
    if low == high:
        low, high = low - 1, high + 1
    for step in (*_GRID_STEPS, high - low):
        lines = range(low // step * step, high + step, step)
        if len(lines) <= 4:
            break
    return lines


def _plot(canvas: Canvas, ratings: Sequence[int], top: int, bottom: int) -> None:
    lines, width, height = grid_lines(ratings), _PLOT_RIGHT - _PLOT_LEFT, bottom - top

    def depth(rating: int) -> float:
        return height * (lines[-1] - rating) / (lines[-1] - lines[0])

    series = ratings if len(ratings) > 1 else (*ratings, *ratings)
    points = [(width * index / (len(series) - 1), depth(rating)) for index, rating in enumerate(series)]
    under = [(_PLOT_LEFT + x, top + y) for x, y in (*points, (width, height), (0, height))]
    ImageDraw.Draw(canvas.image).polygon(under, _AREA)
    for rating in lines:
        canvas.plate(_PLOT_LEFT + width / 2, top + depth(rating), width, 2, _GRID)
        _write_up_to(canvas, str(rating), _PLOT_LEFT - 10, top + depth(rating), 26, CHALK)
    canvas.stencil(_curve(points, width, height), _PLOT_LEFT + width / 2, top + height / 2, GOLD)
    canvas.plate(_PLOT_RIGHT, top + points[-1][1], 18, 18, PAPER)


def _curve(points: Sequence[tuple[float, float]], width: int, height: int) -> Image.Image:
    mask = Image.new("L", ((width + 2 * _PADDING) * _OVERSAMPLING, (height + 2 * _PADDING) * _OVERSAMPLING))
    large = [((x + _PADDING) * _OVERSAMPLING, (y + _PADDING) * _OVERSAMPLING) for x, y in points]
    thickness = (5 if len(points) < 60 else 3) * _OVERSAMPLING
    draw = ImageDraw.Draw(mask)
    draw.line(large, 255, thickness)
    for point in large:
        draw.circle(point, thickness / 2 - 0.5, 255)
    return mask.reduce(_OVERSAMPLING)


def _bars(canvas: Canvas, bars: Sequence[tuple[str, int]], top: int, bottom: int) -> None:
    if not bars:
        return
    pitch, width = min(84, (bottom - top) / len(bars)), _BARS_RIGHT - _BARS_LEFT
    most, thickness = max(count for _, count in bars), max(4, round(pitch * 0.26))
    for index, (label, count) in enumerate(bars):
        y = (top + bottom) / 2 + (index - (len(bars) - 1) / 2) * pitch
        text_y, bar_y = y - thickness / 2 - 3, y + 17
        taken = _write_up_to(canvas, str(count), _BARS_RIGHT, text_y, 28, PAPER)
        _write_from(canvas, label, _BARS_LEFT, text_y, 26, PAPER, width - taken - 10)
        canvas.plate(_BARS_LEFT + width / 2, bar_y, width, thickness, FELT_EDGE)
        if count > 0:
            length = max(thickness, round(width * count / most))
            canvas.plate(_BARS_LEFT + length / 2, bar_y, length, thickness, _bar_colour(index, len(bars)))


def _bar_colour(index: int, bars: int) -> str:
    """From gold for the best result to rust for the worst."""
    scale = (GOLD, "#dfe6ea", "#7fc9a0", "#d9a066", "#d2643c")
    return scale[round(index * (len(scale) - 1) / max(1, bars - 1))]
