"""Keeps a screen as it was shown, with the keys of the strings that it is made of."""

import re
import threading
from collections import defaultdict
from contextlib import contextmanager
from html import escape
from typing import NamedTuple
from unittest.mock import patch

from telebot.pictures.canvas import Canvas
from telebot.runtime.translations import Words
from tests.translations.catalogue import is_typed


class Shot(NamedTuple):
    title: str
    style: str  # "message", "popup" or "list"
    html: str  # Telegram's
    keys: list
    picture: bytes | None = None
    buttons: tuple = ()  # rows of labels


class Camera:
    def __init__(self):
        self.shots = []
        self._listed = set()
        self._said = {}  # the keys that have given each text
        self._drawing = defaultdict(list)  # by thread, the keys asked for since its last picture
        self._drawn = {}  # by picture

    @contextmanager
    def listening(self):
        """Notes what the bot looks up, and changes nothing."""
        say, encode = Words.__call__, Canvas.jpeg

        def noting_words(words, key, /, **variables):
            text = say(words, key, **variables)
            if not is_typed(key):
                self._said.setdefault(text, {})[key] = None
            if variables:  # One that starts with a card's name is given a capital afterwards.
                self._said.setdefault(text[:1].upper() + text[1:], {})[key] = None
            if threading.current_thread() is not threading.main_thread():
                self._drawing[threading.get_ident()].append(key)
            return text

        def noting_picture(canvas):
            picture = encode(canvas)
            self._drawn[picture] = self._drawing.pop(threading.get_ident(), [])
            return picture

        with patch.object(Words, "__call__", noting_words), patch.object(Canvas, "jpeg", noting_picture):
            yield self

    def message(self, title, message):
        buttons = tuple([one.text for one in row] for row in message.buttons)
        shown = "\n".join([message.html, *(label for row in buttons for label in row)])
        keys = [*self._drawn.get(message.photo, []), *self._keys_in(shown)]
        self.shots.append(Shot(title, "message", message.html, keys, message.photo, buttons))
        return message

    def popup(self, title, tap):
        assert tap.text, f"no pop-up for: {title}"
        self.shots.append(Shot(title, "popup", escape(tap.text), self._keys_in(tap.text)))

    def listing(self, title, lines):
        """Those of the lines that have words of ours, and are in no earlier listing."""
        lines = [line for line in dict.fromkeys(lines) if line not in self._listed and self._keys_in(line)]
        self._listed.update(lines)
        assert lines, f"no words for: {title}"
        text = "\n".join(lines)
        self.shots.append(Shot(title, "list", escape(text), self._keys_in(text)))

    def _keys_in(self, shown):
        """In reading order. Two strings with the same words cannot be told apart."""
        places = {
            text: found.start()
            for text in self._said
            if text in shown and (found := re.search(rf"(?<!\w){re.escape(text)}(?!\w)", shown))
        }
        return [key for text in sorted(places, key=places.get) for key in self._said[text]]
