"""The one font: what it can draw, and text made to fit a width."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

_FONT = (files("telebot.pictures") / "font" / "RobotoSlab-Bold.otf").read_bytes()
_CAPITAL_HEIGHT = 0.711
_SMALLEST = 20  # text shrinks to fit, but is cut short rather than go below this or two thirds of its size
_NO_SUCH_CHARACTER = "\U0010ffff"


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
