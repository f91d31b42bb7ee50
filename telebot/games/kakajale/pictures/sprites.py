"""Kakajale's art, piece by piece, for the live table."""

from collections.abc import Mapping

from PIL import Image

from engine.kakajale.cards import CARDS
from telebot.games.kakajale.pictures import cards, podium
from telebot.pictures.art.characters import Character
from telebot.pictures.art.emblems import Emblem
from telebot.runtime.translations import Words

EMBLEMS: Mapping[str, Emblem] = {str(title): emblem for title, emblem in cards.TITLE_EMBLEMS.items()}
FIGURES: Mapping[str, Character] = {str(title): step.character for title, step in podium.STEPS.items()}


def face(card: str, words: Words) -> Image.Image:
    return cards.face(CARDS[card], words)
