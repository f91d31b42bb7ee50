"""Kakajale's cards and titles, as sprites and emblems."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from PIL import Image

from engine.kakajale.cards import RANKS, SPECIAL, THREE_OF_COINS, Card, stand_ins
from engine.kakajale.moves import Move
from engine.kakajale.options import Title
from engine.kakajale.public import Public
from telebot.pictures.art import emblems
from telebot.pictures.art.card import scaled
from telebot.pictures.art.spanish import Court, court_card, number_card
from telebot.runtime.translations import LANGUAGES, Words, words_in

TITLE_EMBLEMS: dict[Title, emblems.Emblem] = {
    Title.PRESIDENT: emblems.crown,
    Title.VICE_PRESIDENT: emblems.medal,
    Title.HERRIA: emblems.beret,
    Title.KAKA: emblems.dropping,
    Title.KAKAJALE: emblems.served_dropping,
}
_COURTS: dict[str, Court] = {"J": "jack", "N": "knight", "K": "king"}


def printed(rank: int) -> int | Court:
    """The number or the figure on a card."""
    text = RANKS[rank]
    return _COURTS[text] if text in _COURTS else int(text.replace("A", "1"))


def face(card: Card, words: Words) -> Image.Image:
    index = printed(card.rank)
    if isinstance(index, int):
        return number_card(index, card.suit, special=card in SPECIAL)
    return court_card(index, card.suit, words(f"picture-{index}"))


def small_face(card: Card, words: Words, scale: float) -> Image.Image:
    """Only a court card bears a word, so all languages share the rest."""
    return _small_face(card, words_in(LANGUAGES[0]) if isinstance(printed(card.rank), int) else words, scale)


@cache
def _small_face(card: Card, words: Words, scale: float) -> Image.Image:
    return scaled(face(card, words), scale)


def in_opening(public: Public) -> bool:
    """Whether nothing has been played but the three of coins and the threes that came with it."""
    return not any(event.kind in ("play", "lead") for event in public.events[1:])


def on_table(top: Move, opening: bool) -> tuple[Card, ...]:
    if opening:
        return (THREE_OF_COINS, *stand_ins(top.rank, top.size - 1))
    return stand_ins(top.rank, top.size)


def in_hand(hand: Sequence[Card]) -> list[Card]:
    """Suits from the far end of the order, so that one pack never shows a card in both hand and table."""
    counts = Counter(card.rank for card in hand if card not in SPECIAL)
    plain = [card for rank, count in counts.items() for card in stand_ins(rank, count, -count)]
    return [*(card for card in hand if card in SPECIAL), *plain]


def title_name(title: Title, words: Words) -> str:
    return words(f"picture-title-{title}")
