"""The end of a Kakajale deal."""

from collections.abc import Sequence

from engine.kakajale.options import title_for
from engine.kakajale.public import Public
from telebot.language import Words
from telebot.pictures.canvas import CENTRE, HEIGHT, Canvas, felt
from telebot.pictures.kakajale_cards import TITLE_EMBLEMS
from telebot.pictures.names import Name


def draw(public: Public, names: Sequence[Name], words: Words) -> Canvas:
    canvas, players = Canvas(felt()), public.options.players
    for place, seat in enumerate(public.result or ()):
        y = (place + 0.5) * HEIGHT / players
        canvas.emblem(TITLE_EMBLEMS[title_for(place, players)], 160, y, 48)
        canvas.name(names[seat], CENTRE, y, 36, 400)
    return canvas
