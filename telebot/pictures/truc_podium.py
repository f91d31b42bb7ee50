"""The end of a game of Le Truc."""

from collections.abc import Sequence

from engine.truc.public import Public
from telebot.language import Words
from telebot.pictures.canvas import CENTRE, Canvas, felt
from telebot.pictures.names import Name


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas = Canvas(felt())
    for seat, x in zip(public.result or (), (CENTRE - 180, CENTRE + 180), strict=True):
        canvas.name(names[seat], x, 240, 44, 330)
        canvas.write(str(public.score[seat]), x, 340, 90)
    return canvas
