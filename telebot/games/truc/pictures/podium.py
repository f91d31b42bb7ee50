"""The end of a game of Le Truc: a txapela for the winner and a cloud for the loser."""

from collections.abc import Sequence

from engine.truc.public import Public
from telebot.pictures.art.characters import champion, character_sprite, rained_on
from telebot.pictures.art.palette import INK
from telebot.pictures.canvas import HEIGHT, Canvas
from telebot.pictures.lettering import Name
from telebot.pictures.stage import GOLD_STEP, SILVER_STEP, backdrop, stand, step
from telebot.runtime.translations import Words

_WINNER_X, _STEP_WIDTH = 226, 348
_PLACES = (
    (champion, 1.45, _WINNER_X, 350, GOLD_STEP, "picture-winner"),
    (rained_on, 1.2, _WINNER_X + _STEP_WIDTH, 420, SILVER_STEP, "picture-loser"),
)


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas = Canvas(backdrop(_WINNER_X))
    for seat, (character, scale, x, top, colours, label) in zip(public.result or (), _PLACES, strict=True):
        step(canvas, x, top, HEIGHT, _STEP_WIDTH, colours)
        stand(canvas, character, names[seat].robot, x, top, scale)
        height = HEIGHT - top
        canvas.name(names[seat], x, top + height * 0.24, height // 12 + 28, _STEP_WIDTH - 36, INK)
        canvas.write(words(label), x, top + height * 0.45, 28, INK, _STEP_WIDTH - 36)
        canvas.write(str(public.score[seat]), x, top + height * 0.75, height * 2 // 5, INK)
    return canvas


def warm_up() -> None:
    backdrop(_WINNER_X)
    for character, scale, *_ in _PLACES:
        for robot in (False, True):
            character_sprite(character, robot, scale)
