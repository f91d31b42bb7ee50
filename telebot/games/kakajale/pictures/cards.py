"""Kakajale's cards and titles, as sprites and emblems."""

from functools import cache

from PIL import Image

from engine.kakajale.cards import RANKS, THREE_OF_COINS, TWO_OF_COINS, Card
from engine.kakajale.options import Title
from telebot.pictures.art import emblems
from telebot.pictures.art.card import scaled
from telebot.pictures.art.spanish import Court, court_card, number_card
from telebot.runtime.translations import Words

TITLE_EMBLEMS: dict[Title, emblems.Emblem] = {
    Title.PRESIDENT: emblems.crown,
    Title.VICE_PRESIDENT: emblems.medal,
    Title.HERRIA: emblems.beret,
    Title.KAKA: emblems.dropping,
    Title.KAKAJALE: emblems.served_dropping,
}
_COURTS: dict[str, Court] = {"J": "jack", "N": "knight", "K": "king"}


def face(card: Card, words: Words) -> Image.Image:
    rank = RANKS[card.rank]
    if rank in _COURTS:
        return court_card(_COURTS[rank], card.suit, words(f"picture-{_COURTS[rank]}"))
    number = 1 if rank == "A" else int(rank)
    return number_card(number, card.suit, special=card in (THREE_OF_COINS, TWO_OF_COINS))


@cache
def small_face(card: Card, words: Words) -> Image.Image:
    """The size of a card on the table."""
    return scaled(face(card, words), 0.72)


def title_name(title: Title, words: Words) -> str:
    return words(f"picture-title-{title}")
