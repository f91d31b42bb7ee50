"""The end of a Kakajale deal: a staircase from the President down to the Kakajale's dinner."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.kakajale.options import Title, title_for
from engine.kakajale.public import Public
from telebot.games.kakajale.pictures.cards import title_name
from telebot.pictures.art import characters
from telebot.pictures.art.emblems import beret
from telebot.pictures.art.palette import CHALK, INK, PAPER, PLATE
from telebot.pictures.canvas import CENTRE, HEIGHT, WIDTH, Canvas
from telebot.pictures.lettering import Name
from telebot.pictures.stage import GOLD_STEP, SILVER_STEP, backdrop, stand, step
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
_HIGHEST_TOP, _LOWEST_HEIGHT = 280, 104
_CROWD_COLUMNS, _CROWD_ROW = 4, 42


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas = Canvas(backdrop(_PRESIDENT_X))
    ranked = [(title_for(place, len(names)), names[seat]) for place, seat in enumerate(public.result or ())]
    # Beyond four players the steps would be too narrow for names, so Herria watch from below.
    crowd = [name for _, name in ranked[2:-2]]
    on_steps = [*ranked[:2], *ranked[-2:]] if crowd else ranked
    floor = HEIGHT - _crowd(canvas, crowd, words)
    lowest_top, width = floor - _LOWEST_HEIGHT, (WIDTH - 16) // len(on_steps)
    for index, (title, name) in enumerate(on_steps):
        character, scale, rise, colours, ink = STEPS[title]
        x, top = 8 + (index + 0.5) * width, round(lowest_top + rise * (_HIGHEST_TOP - lowest_top))
        step(canvas, x, top, floor, width, colours)
        stand(canvas, character, name.robot, x, top, scale)
        canvas.name(name, x, top + 42, 38, width - 20, ink)
        canvas.write(title_name(title, words), x, top + 81, 27, ink, width - 22)
        if index < 2:  # the lower steps have no room for a numeral
            canvas.write(str(index + 1), x, (top + 100 + floor) / 2, 72, colours[1])
    x, y = WIDTH - 140, lowest_top - 312
    canvas.bubble(x, y, 250, 62, "below")
    canvas.write(words("picture-enjoy-your-meal"), x, y, 38, INK, 226)
    return canvas


def warm_up() -> None:
    backdrop(_PRESIDENT_X)
    for style in STEPS.values():
        for robot in (False, True):
            characters.character_sprite(style.character, robot, style.scale)


def _crowd(canvas: Canvas, crowd: Sequence[Name], words: Words) -> int:
    """Returns the height taken."""
    if not crowd:
        return 0
    columns = len(crowd) if len(crowd) < _CROWD_COLUMNS else (len(crowd) + 1) // 2
    rows = [crowd[first : first + columns] for first in range(0, len(crowd), columns)]
    height, pitch = 2 * _CROWD_ROW + 4, (WIDTH - 150) // columns
    middle = HEIGHT - height / 2
    canvas.plate(CENTRE, middle, WIDTH, height, PLATE, 1)
    canvas.emblem(beret, 72, middle - 12, 60)
    canvas.write(title_name(Title.HERRIA, words), 72, middle + 22, 27, CHALK, 130)
    for row, members in enumerate(rows):
        y = middle + (row - (len(rows) - 1) / 2) * _CROWD_ROW
        for column, name in enumerate(members):
            canvas.name(name, 144 + (column + 0.5) * pitch, y, 36 if len(rows) == 1 else 28, pitch - 14)
    return height
