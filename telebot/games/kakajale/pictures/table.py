"""The board's picture of Kakajale: the cards to beat, and the ranks that will do."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from engine.kakajale.cards import RANKS, THREE, THREE_OF_COINS, TWO
from engine.kakajale.moves import Move
from engine.kakajale.public import Public
from telebot.games.kakajale.pictures.cards import face, in_opening, on_table, printed
from telebot.games.kakajale.screens import move_name
from telebot.pictures.art.pen import Pen
from telebot.pictures.art.spanish import COINS, SUITS
from telebot.pictures.banner import Light, Tile, banner, rank_strip
from telebot.pictures.canvas import Canvas
from telebot.runtime.translations import Words

_JACK = RANKS.index("J")


class Subject(NamedTuple):
    top: Move | None
    opening: bool  # the three of coins is on top, or is still to be played


def subject(public: Public) -> Subject:
    return Subject(public.top, in_opening(public))


def draw(subject: Subject, words: Words) -> Canvas:
    top, opening = subject
    if top is not None:
        canvas = banner([face(card, words) for card in on_table(top, opening)], *_demand(top, words))
    elif opening:
        canvas = banner([face(THREE_OF_COINS, words)], words("picture-opening"), words("picture-opening-how"))
    else:
        canvas = banner([], words("picture-empty-table"), words("picture-lead-how"))
    rank_strip(canvas, _tiles(subject, words))
    return canvas


def warm_up() -> None:
    _coin()


def _demand(top: Move, words: Words) -> tuple[str, str]:
    higher = (
        words("picture-or-two-of-coins") if top.rank == TWO else words("picture-or-higher", count=top.size)
    )
    return words("picture-play", cards=move_name(str(top), words)), higher


def _tiles(subject: Subject, words: Words) -> list[Tile]:
    """The numbers below the jack are in their usual order and vary with the deck, so dots stand for them."""
    top, opening = subject
    lowest = top.rank if top else THREE

    def light(rank: int) -> Light:
        if top is None and opening:
            return "mark" if rank == THREE else "off"
        return "mark" if top and rank == lowest else "on" if rank >= lowest else "off"

    def tile(rank: int) -> Tile:
        index = printed(rank)
        return Tile(str(index) if isinstance(index, int) else words(f"picture-{index}"), light(rank))

    numbers = [tile(lowest if lowest < _JACK else THREE)]
    if lowest != _JACK - 1:
        numbers.append(Tile("…", light(_JACK - 1)))
    return [*numbers, *map(tile, range(_JACK, len(RANKS))), Tile("2", light(TWO + 1), _coin())]


@cache
def _coin() -> Image.Image:
    pen = Pen(38, 38)
    SUITS[COINS](pen.at(19, 19, 0.34))
    return pen.sprite()
