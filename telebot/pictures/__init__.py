"""The bot's pictures, as JPEG bytes. Every function here is pure and may run in any thread."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine import View
from telebot.pictures import kakajale_panel, kakajale_podium, truc_panel, truc_podium
from telebot.pictures.canvas import Canvas, felt
from telebot.pictures.chart import RankChart, draw_charts
from telebot.pictures.names import Name, drawable_names
from telebot.runtime.translations import Words

__all__ = ["RankChart", "panel", "podium", "rank_chart", "warm_up"]


class _Painters(NamedTuple):
    panel: Callable[[Any, Sequence[Name], Words], Canvas]
    podium: Callable[[Any, Sequence[Name], Words], Canvas]
    warm_ups: Sequence[Callable[[], None]]


_PAINTERS = {
    "kakajale": _Painters(
        kakajale_panel.draw, kakajale_podium.draw, (kakajale_panel.warm_up, kakajale_podium.warm_up)
    ),
    "truc": _Painters(truc_panel.draw, truc_podium.draw, (truc_panel.warm_up, truc_podium.warm_up)),
}


def panel(game: str, view: View, names: Sequence[str], words: Words) -> bytes:
    """The table and the hand as one seat sees them. `names` are by seat."""
    return _PAINTERS[game].panel(view, drawable_names(names, words), words).jpeg()


def podium(game: str, public: Any, names: Sequence[str], words: Words) -> bytes:
    """The result of a finished game. `names` are by seat."""
    if public.result is None:
        raise ValueError("only a finished game has a podium")
    return _PAINTERS[game].podium(public, drawable_names(names, words), words).jpeg()


def rank_chart(charts: Sequence[RankChart], words: Words) -> bytes:
    """A player's rating over time and spread of results, one chart above the other."""
    return draw_charts(charts, words).jpeg()


def warm_up() -> None:
    """Builds the sprites, which are otherwise built by the first pictures that need them."""
    Canvas(felt()).jpeg()  # Pillow loads its file formats on first use.
    for painters in _PAINTERS.values():
        for build in painters.warm_ups:
            build()
