"""What all pictures share. They come out as JPEG bytes, and may be drawn in any thread."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from engine import View
from telebot.pictures.canvas import Canvas, felt
from telebot.pictures.names import Name, drawable_names
from telebot.runtime.translations import Words


class Painter(Protocol):
    """What pictures need of a game. `names` are by seat."""

    def draw_panel(self, view: Any, names: Sequence[Name], words: Words) -> Canvas:
        """The table and the hand as one seat sees them."""

    def draw_podium(self, public: Any, names: Sequence[Name], words: Words) -> Canvas: ...

    def warm_up(self) -> None:
        """Builds the sprites, which are otherwise built by the first pictures that need them."""


def panel(painter: Painter, view: View, names: Sequence[str], words: Words) -> bytes:
    return painter.draw_panel(view, drawable_names(names, words), words).jpeg()


def podium(painter: Painter, public: Any, names: Sequence[str], words: Words) -> bytes:
    if public.result is None:
        raise ValueError("only a finished game has a podium")
    return painter.draw_podium(public, drawable_names(names, words), words).jpeg()


def warm_up(painters: Iterable[Painter]) -> None:
    Canvas(felt()).jpeg()  # Pillow loads its file formats on first use.
    for painter in painters:
        painter.warm_up()
