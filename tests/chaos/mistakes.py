"""What a broken release gets wrong. Each is planted in the bot's process before it starts."""

import os
import sys
from functools import cache

from engine.kakajale.state import State as Kakajale
from engine.truc.state import State as Truc
from telebot.runtime.events import Events
from telebot.screens import position
from telebot.tables import storage

VARIABLE = "CHAOS_MISTAKE"
REACHED = "the mistake was reached"


@cache
def _tell_once():
    os.write(2, f"{REACHED}\n".encode())


def _fail(*_):
    _tell_once()
    raise AttributeError("Zipitri holds Q♠")  # An error's text may be secret, and must stay out of the log.


def on_load():
    """Every log starts with a deal."""
    Kakajale.deal = Truc.deal = _fail


def on_move():
    """Stored moves still replay, so tables load and are drawn."""
    for state in (Kakajale, Truc):
        state.play = lambda *arguments, play=state.play: (play if _is_loading() else _fail)(*arguments)


def _is_loading():
    frame = sys._getframe()
    while frame and frame.f_globals is not vars(storage):
        frame = frame.f_back
    return frame is not None


def in_text():
    position.history = _fail


def in_listener():
    """It hears every kind of event, ahead of those that play depends on."""
    listen = Events.listen

    def listen_after_it(events, kind, *arguments, **options):
        listen(events, kind, *arguments, **options)
        if kind not in heard:
            heard.add(kind)
            listen(events, kind, _fail, first=True)

    heard, Events.listen = set(), listen_after_it


MISTAKES = {"load": on_load, "text": in_text, "move": on_move, "listener": in_listener}
