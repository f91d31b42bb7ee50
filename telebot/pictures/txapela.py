"""A championship's winner, with the txapela on."""

from telebot.pictures.art.characters import champion
from telebot.pictures.art.palette import INK
from telebot.pictures.canvas import CENTRE, HEIGHT, Canvas
from telebot.pictures.lettering import drawable_names
from telebot.pictures.stage import GOLD_STEP, backdrop, stand, step
from telebot.runtime.translations import Words

_TOP, _STEP_WIDTH = 410, 640


def txapela_picture(name: str, game: str, words: Words) -> bytes:
    canvas, room = Canvas(backdrop(CENTRE)), _STEP_WIDTH - 50
    step(canvas, CENTRE, _TOP, HEIGHT, _STEP_WIDTH, GOLD_STEP)
    stand(canvas, champion, False, CENTRE, _TOP, 1.8)
    canvas.name(drawable_names([name], words)[0], CENTRE, _TOP + 70, 68, room, INK)
    canvas.write(f"{words('picture-champion')} · {game}", CENTRE, _TOP + 145, 36, INK, room)
    return canvas.jpeg()
