"""The end of a Kakajale deal: a staircase from the President down to the Kakajale's dinner."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.kakajale.options import Title, title_for
from engine.kakajale.public import Public
from telebot.games.kakajale.pictures.cards import title_name
from telebot.pictures.art import characters
from telebot.pictures.art.emblems import beret
from telebot.pictures.art.palette import CHALK, INK, PAPER, PLATE
from telebot.pictures.canvas import CENTRE, WIDTH, Canvas
from telebot.pictures.lettering import Name
from telebot.pictures.stage import GOLD_STEP, PODIUM_HEIGHT, SILVER_STEP, backdrop, stand, step
from telebot.runtime.translations import Words


class _Step(NamedTuple):
    character: characters.Character
    scale: float
    rise: float  # from 0 for the lowest step to 1 for the highest
    colours: tuple[str, str]
    ink: str


STEPS = {
    Title.PRESIDENT: _Step(characters.president, 1.08, 1, GOLD_STEP, INK),
    Title.VICE_PRESIDENT: _Step(characters.deputy, 0.92, 0.64, SILVER_STEP, INK),
    Title.HERRIA: _Step(characters.citizen, 0.95, 0.5, SILVER_STEP, INK),
    Title.KAKA: _Step(characters.soiled, 0.88, 0.3, ("#d9a066", "#efc79b"), INK),
    Title.KAKAJALE: _Step(characters.diner, 1.05, 0, ("#6b3d1b", "#8f5a2e"), PAPER),
}
_PRESIDENT_X = 116
_SIZE = 0.72  # of the characters
_HIGHEST_TOP, _LOWEST_HEIGHT = 196, 82
_CROWD_COLUMNS, _CROWD_ROW = 4, 30


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas = Canvas(backdrop(_PRESIDENT_X, PODIUM_HEIGHT))
    ranked = [(title_for(place, len(names)), names[seat]) for place, seat in enumerate(public.result or ())]
    # Beyond four players the steps would be too narrow for names, so Herria watch from below.
    crowd = [name for _, name in ranked[2:-2]]
    on_steps = [*ranked[:2], *ranked[-2:]] if crowd else ranked
    floor = PODIUM_HEIGHT - _crowd(canvas, crowd, words)
    lowest_top, width = floor - _LOWEST_HEIGHT, (WIDTH - 16) // len(on_steps)
    for index, (title, name) in enumerate(on_steps):
        character, scale, rise, colours, ink = STEPS[title]
        x, top = 8 + (index + 0.5) * width, round(lowest_top + rise * (_HIGHEST_TOP - lowest_top))
        step(canvas, x, top, floor, width, colours)
        stand(canvas, character, name.robot, x, top, scale * _SIZE)
        canvas.name(name, x, top + 34, 34, width - 20, ink)
        canvas.write(title_name(title, words), x, top + 65, 26, ink, width - 22)
        if floor - top > _LOWEST_HEIGHT + 60:  # the lower steps have no room for a numeral
            canvas.write(str(index + 1), x, (top + _LOWEST_HEIGHT + floor) / 2, 60, colours[1])
    x, y = WIDTH - 130, lowest_top - 204
    canvas.bubble(x, y, 230, 46, "below")
    canvas.write(words("picture-enjoy-your-meal"), x, y, 32, INK, 210)
    return canvas


def warm_up() -> None:
    backdrop(_PRESIDENT_X, PODIUM_HEIGHT)
    for style in STEPS.values():
        for robot in (False, True):
            characters.character_sprite(style.character, robot, style.scale * _SIZE)


def _crowd(canvas: Canvas, crowd: Sequence[Name], words: Words) -> int:
    """Returns the height taken."""
    if not crowd:
        return 0
    columns = len(crowd) if len(crowd) < _CROWD_COLUMNS else (len(crowd) + 1) // 2
    rows = [crowd[first : first + columns] for first in range(0, len(crowd), columns)]
    height, pitch = 2 * _CROWD_ROW + 4, (WIDTH - 150) // columns
    middle = PODIUM_HEIGHT - height / 2
    canvas.plate(CENTRE, middle, WIDTH, height, PLATE, 1)
    canvas.emblem(beret, 72, middle - 14, 44)
    canvas.write(title_name(Title.HERRIA, words), 72, middle + 16, 26, CHALK, 130)
    for row, members in enumerate(rows):
        y = middle + (row - (len(rows) - 1) / 2) * _CROWD_ROW
        for column, name in enumerate(members):
            canvas.name(name, 144 + (column + 0.5) * pitch, y, 36 if len(rows) == 1 else 26, pitch - 14)
    return height
