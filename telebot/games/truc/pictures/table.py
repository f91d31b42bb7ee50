"""The board's picture of Le Truc: the card led, and the ranks that beat it."""

from engine.truc.moves import CARDS, RANKS, Card
from engine.truc.public import Public
from telebot.pictures.art.french import french_card
from telebot.pictures.banner import Light, Tile, banner, rank_strip
from telebot.pictures.canvas import Canvas
from telebot.runtime.translations import Words


def subject(public: Public) -> Card | None:
    return public.led


def draw(led: Card | None, words: Words) -> Canvas:
    cards = [] if led is None else [french_card(RANKS[led.rank], led.suit)]
    canvas = banner(cards, *_lines(led, words))
    tiles = [Tile(text, _light(rank, led)) for rank, text in enumerate(RANKS)]
    rank_strip(canvas, tiles, (words("picture-weakest"), words("picture-strongest")))
    return canvas


def warm_up() -> None:
    for card in CARDS.values():
        french_card(RANKS[card.rank], card.suit)


def _lines(led: Card | None, words: Words) -> tuple[str, str]:
    if led is None:
        return words("picture-no-card"), words("picture-no-card-how")
    if led.rank == len(RANKS) - 1:
        return words("picture-unbeatable"), words("picture-unbeatable-how")
    rank = RANKS[led.rank]
    # Fluent matches a variant such as [9] to a number only.
    return words("picture-beat", rank=int(rank) if rank.isdigit() else rank), words("picture-beat-how")


def _light(rank: int, led: Card | None) -> Light:
    if led is None or rank > led.rank:
        return "on"
    return "mark" if rank == led.rank else "off"
