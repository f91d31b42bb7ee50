"""Le Truc's art, piece by piece, for the live table."""

from collections.abc import Mapping

from PIL import Image

from engine.truc.moves import CARDS, RANKS
from telebot.pictures.art.characters import Character, champion, rained_on
from telebot.pictures.art.emblems import Emblem
from telebot.pictures.art.french import french_card
from telebot.runtime.translations import Words

EMBLEMS: Mapping[str, Emblem] = {}
FIGURES: Mapping[str, Character] = {"champion": champion, "rained-on": rained_on}


def face(card: str, words: Words) -> Image.Image:
    return french_card(RANKS[CARDS[card].rank], CARDS[card].suit)
