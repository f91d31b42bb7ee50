"""Sets text in the one font: made to fit a width, and with players' names reduced to what it can draw."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from telebot.runtime.translations import Words

_FONT = (files("telebot.pictures") / "font" / "RobotoSlab-Bold.otf").read_bytes()
_CAPITAL_HEIGHT = 0.711
_SMALLEST = 20  # text shrinks to fit, but is cut short rather than go below this or two thirds of its size
_NO_SUCH_CHARACTER = "\U0010ffff"


_ROBOT = "🤖"
_LONGEST = 32  # more than the widest plate holds


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures come out the same everywhere.
    return ImageFont.truetype(BytesIO(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(character: str) -> bool:
    """Whether it leaves a mark of its own, which spaces and invisible characters do not."""
    return _glyph(character) != _glyph(_NO_SUCH_CHARACTER)


@lru_cache(maxsize=2048)
def _glyph(character: str) -> bytes:
    sheet = Image.new("L", (16, 16))
    ImageDraw.Draw(sheet).text((0, 0), character, 255, font(12))
    return sheet.tobytes()


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, room: int = 800) -> Image.Image:
    """A mask no wider than `room`, with capitals centred on its height."""
    width, smallest = font(size).getlength(text), max(size * 2 // 3, min(size, _SMALLEST))
    while width > room and size > smallest:
        size = max(smallest, min(size - 1, int(size * room / width)))
        width = font(size).getlength(text)
    if width > room:
        text = _shortened(text, size, room)
        width = font(size).getlength(text)
    mask = Image.new("L", (max(1, round(width)), size * 3 // 2))
    baseline = round((mask.height + size * _CAPITAL_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((0, baseline), text, 255, font(size), "ls")
    return mask


def _shortened(text: str, size: int, room: int) -> str:
    used, kept = _advance("…", size), ""
    for character in text:
        used += _advance(character, size)
        if used > room:
            break
        kept += character
    return kept.rstrip() + "…"


@lru_cache(maxsize=4096)
def _advance(character: str, size: int) -> float:
    return font(size).getlength(character)


class Name(NamedTuple):
    text: str
    robot: bool = False
    earlier: Callable[[int], "Name"] | None = None  # gives who had its seat at an event

    def at(self, event: int) -> "Name":
        return self.earlier(event) if self.earlier else self


NameAt = Callable[[int, int], str]  # gives who had a seat at an event


def drawable_names(names: Sequence[str], words: Words, name_at: NameAt | None = None) -> list[Name]:
    def drawable(seat: int, name: str) -> Name:
        def earlier(event: int) -> Name:
            return drawable(seat, name_at(seat, event) if name_at else name)

        return Name(
            _drawable(name) or words("picture-seat", number=seat + 1),
            name.startswith(_ROBOT),
            name_at and earlier,
        )

    return [drawable(seat, name) for seat, name in enumerate(names)]


def _drawable(name: str) -> str:
    """Empty when no letter or digit survives."""
    # NFKC turns the "fancy" alphabets that people put in their names back into plain letters.
    kept = "".join(map(_stand_in, unicodedata.normalize("NFKC", name)))
    text = " ".join(kept.split())[:_LONGEST].rstrip()
    return text if any(character.isalnum() for character in text) else ""


def _stand_in(character: str) -> str:
    """The character, or else the same letter without its accents, or else nothing."""
    if character.isspace():
        return " "
    for candidate in (character, unicodedata.normalize("NFD", character)[0]):
        if unicodedata.category(candidate)[0] in "LNPS" and can_draw(candidate):
            return candidate
    return ""
