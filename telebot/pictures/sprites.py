"""A game's art as separate WebP files, for a page to lay out."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Protocol

from PIL import Image

from telebot.pictures.art.card import CARD_HEIGHT, CARD_WIDTH, MARGIN, back
from telebot.pictures.art.characters import Character, character_sprite
from telebot.pictures.art.emblems import Emblem, sprite_of
from telebot.pictures.art.palette import PAPER
from telebot.runtime.translations import Words

COLUMNS = 8
_EMBLEM_SIZE = 96
_QUALITY = 70


class Sprites(Protocol):
    @property
    def EMBLEMS(self) -> Mapping[str, Emblem]:
        """For titles, by name."""

    @property
    def FIGURES(self) -> Mapping[str, Character]:
        """For the podium, by name."""

    def face(self, card: str, words: Words, /) -> Image.Image: ...


def deck(game: Sprites, cards: Iterable[str], words: Words) -> bytes:
    """The back and then the cards, in rows. One file, so that no card arrives late or tells who holds it."""
    faces = [back(), *(game.face(card, words) for card in cards)]
    rows = -(-len(faces) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * CARD_WIDTH, rows * CARD_HEIGHT), PAPER)
    for number, face in enumerate(faces):
        row, column = divmod(number, COLUMNS)
        card = face.crop((MARGIN, MARGIN, MARGIN + CARD_WIDTH, MARGIN + CARD_HEIGHT)).convert("RGBA")
        sheet.paste(card, (column * CARD_WIDTH, row * CARD_HEIGHT), card)
    return _webp(sheet)


def emblem(drawing: Emblem) -> bytes:
    return _webp(sprite_of(drawing, _EMBLEM_SIZE).convert("RGBA"))


def figure(character: Character, robot: bool) -> bytes:
    return _webp(character_sprite(character, robot).convert("RGBA"))


def _webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=_QUALITY)
    return file.getvalue()
