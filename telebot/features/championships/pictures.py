"""Draws a knockout's bracket, and the txapela for a champion."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from telebot.features.championships import bracket
from telebot.features.championships.championship import Championship
from telebot.pictures.art.characters import champion
from telebot.pictures.art.emblems import beret
from telebot.pictures.art.palette import CHALK, GOLD, INK, PAPER, PLATE
from telebot.pictures.canvas import CENTRE, HEIGHT, WIDTH, Canvas, felt
from telebot.pictures.lettering import Name, drawable_names
from telebot.pictures.stage import GOLD_STEP, backdrop, stand, step
from telebot.runtime.translations import Words

_FEWEST_SHOWN = 8  # Rounds before the quarter-finals go once they are over, so that names stay legible.
_COLUMN, _GAP, _TOP, _MARGIN = 200, 26, 64, 12
_ROWS = {4: 100, 8: 66, 16: 52, 32: 44}  # their height, by the places in the first column
_BEATEN = "#6f9c82"


@dataclass
class _Grid:
    places: int

    def __post_init__(self) -> None:
        self.columns, self.row = self.places.bit_length(), _ROWS[self.places]
        self.width = max(WIDTH, self.columns * _COLUMN)
        self.height = _TOP + self.places * self.row + _MARGIN
        self.column = (self.width - _MARGIN) // self.columns
        self.plate = self.column - _GAP, min(56, self.row - 6)

    def centre(self, place: int) -> tuple[float, float]:
        first = 1 << (place.bit_length() - 1)
        across = self.columns - place.bit_length() + 0.5
        return _MARGIN / 2 + across * self.column, _TOP + (
            place - first + 0.5
        ) * self.row * self.places / first


def bracket_picture(
    championship: Championship, names: Mapping[int, str], round_name: Callable[[int], str], words: Words
) -> bytes:
    known, entrants = bracket.holders(championship), championship.entrants
    known |= {1: championship.champion} if 1 in known else {}
    undecided = [match for match in range(1, bracket.size(championship)) if match not in known]
    grid = _Grid(min(bracket.size(championship), max([_FEWEST_SHOWN, *map(bracket.round_of, undecided)])))
    drawn = dict(zip(entrants, drawable_names([names[one] for one in entrants], words), strict=True))
    canvas, alive = Canvas(felt().resize((grid.width, grid.height))), bracket.still_in(championship)
    for first in (1 << column for column in range(grid.columns)):
        title = round_name(first) if first > 1 else words("picture-champion")
        canvas.write(title, grid.centre(first)[0], _TOP / 2, 24, CHALK, grid.column - 8)
    for match in range(1, grid.places):
        _join(canvas, grid, match, GOLD if match in championship.tables else CHALK)
    for place in range(1, 2 * grid.places):
        player = known.get(place, 0)
        is_beaten = known[place // 2] != player if place // 2 in known else player not in alive
        _plate(canvas, grid, place, drawn.get(player), is_beaten, is_empty=known.get(place) == 0)
    x, y = grid.centre(1)
    canvas.emblem(beret, x, y - grid.plate[1] / 2 - 24, 110)
    return canvas.jpeg()


def _join(canvas: Canvas, grid: _Grid, match: int, colour: str) -> None:
    (x, y), (_, above), (_, below) = map(grid.centre, (match, 2 * match, 2 * match + 1))
    fork = x - grid.column / 2
    canvas.plate(fork, y, 4, round(below - above) + 4, colour, 1)
    for across, down in ((-1, above), (-1, below), (1, y)):
        canvas.plate(fork + across * _GAP / 2, down, _GAP, 4, colour, 1)


def _plate(
    canvas: Canvas, grid: _Grid, place: int, name: Name | None, is_beaten: bool, is_empty: bool
) -> None:
    (x, y), (width, height) = grid.centre(place), grid.plate
    fill = PLATE if name is None or is_beaten else GOLD if place == 1 else PAPER
    canvas.plate(x, y, width, height, fill, 10)
    if name:
        canvas.name(name, x, y, min(32, height * 3 // 4), width - 14, _BEATEN if is_beaten else INK)
    elif is_empty:
        canvas.write("–", x, y, 28, _BEATEN)


_STEP_TOP, _STEP_WIDTH = 410, 640


def txapela_picture(name: str, game: str, words: Words) -> bytes:
    canvas, room = Canvas(backdrop(CENTRE)), _STEP_WIDTH - 50
    step(canvas, CENTRE, _STEP_TOP, HEIGHT, _STEP_WIDTH, GOLD_STEP)
    stand(canvas, champion, False, CENTRE, _STEP_TOP, 1.8)
    canvas.name(drawable_names([name], words)[0], CENTRE, _STEP_TOP + 70, 68, room, INK)
    canvas.write(f"{words('picture-champion')} · {game}", CENTRE, _STEP_TOP + 145, 36, INK, room)
    return canvas.jpeg()
