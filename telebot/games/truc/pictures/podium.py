"""The end of a game of Le Truc: a txapela for the winner and a cloud for the loser."""

from collections.abc import Sequence

from engine.truc.public import Public
from telebot.pictures.art.characters import champion, character_sprite, rained_on
from telebot.pictures.art.palette import INK
from telebot.pictures.canvas import Canvas
from telebot.pictures.lettering import Name
from telebot.pictures.stage import GOLD_STEP, PODIUM_HEIGHT, SILVER_STEP, backdrop, stand, step
from telebot.runtime.translations import Words

_WINNER_X, _STEP_WIDTH = 226, 348
_PLACES = (
    (champion, 1.0, _WINNER_X, 244, GOLD_STEP, "picture-winner"),
    (rained_on, 0.86, _WINNER_X + _STEP_WIDTH, 276, SILVER_STEP, "picture-loser"),
)


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas = Canvas(backdrop(_WINNER_X, PODIUM_HEIGHT))
    for seat, (character, scale, x, top, colours, label) in zip(public.result or (), _PLACES, strict=True):
        step(canvas, x, top, PODIUM_HEIGHT, _STEP_WIDTH, colours)
        stand(canvas, character, names[seat].robot, x, top, scale)
        y, left = (top + 14 + PODIUM_HEIGHT) / 2, x - 50
        canvas.name(names[seat], left, y - 18, 40, _STEP_WIDTH - 130, INK)
        canvas.write(words(label), left, y + 22, 28, INK, _STEP_WIDTH - 130)
        canvas.write(str(public.score[seat]), x + 112, y, 76, INK, 100)
    return canvas


def warm_up() -> None:
    backdrop(_WINNER_X, PODIUM_HEIGHT)
    for character, scale, *_ in _PLACES:
        for robot in (False, True):
            character_sprite(character, robot, scale)
