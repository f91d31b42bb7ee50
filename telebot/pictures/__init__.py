"""What all pictures share. They come out as JPEG bytes."""

from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, Protocol

from engine import View
from telebot.pictures.canvas import Canvas, felt
from telebot.pictures.lettering import Name, NameAt, drawable_names
from telebot.pictures.sprites import Sprites
from telebot.runtime.translations import Words

# Only one: several would each build the sprites and keep a heap of their own.
DRAWING_THREAD = ThreadPoolExecutor(1, "drawing")


class Painter(Protocol):
    def draw(self, position: Any, names: Sequence[Name], words: Words, /) -> Canvas: ...

    def warm_up(self) -> None:
        """Builds the sprites, which are otherwise built by the first pictures that need them."""


class TablePainter(Protocol):
    def subject(self, public: Any, /) -> Hashable:
        """All that the picture depends on. Each subject is uploaded once, so there should be few."""

    def draw(self, subject: Any, words: Words, /) -> Canvas: ...

    def warm_up(self) -> None: ...


class Pictures(NamedTuple):
    panel: Painter  # of one seat's view
    podium: Painter  # of a finished game's public side
    table: TablePainter  # of what must be beaten, for the board
    sprites: Sprites  # for the live table


def panel(
    game: Pictures, view: View, names: Sequence[str], words: Words, name_at: NameAt | None = None
) -> bytes:
    """With no names it shows only the hand, which stays true while the others move."""
    return game.panel.draw(view, drawable_names(names, words, name_at), words).jpeg()


def podium(game: Pictures, public: Any, names: Sequence[str], words: Words) -> bytes:
    if public.result is None:
        raise ValueError("only a finished game has a podium")
    return game.podium.draw(public, drawable_names(names, words), words).jpeg()


def table(game: Pictures, subject: Hashable, words: Words) -> bytes:
    return game.table.draw(subject, words).jpeg()


def warm_up(games: Sequence[Pictures]) -> None:
    Canvas(felt()).jpeg()  # Pillow loads its file formats on first use.
    # Podiums first: a backdrop needs 35 MB for a moment, which the process keeps and the cards reuse.
    for game in games:
        game.podium.warm_up()
    for game in games:
        game.panel.warm_up()
        game.table.warm_up()
