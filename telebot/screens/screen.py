"""A message as the player will see it, before Telegram comes into it."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from html import unescape
from typing import NamedTuple, TypeVar

from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback

POPUP_LIMIT = 200
CAPTION_LIMIT = 1024

_T = TypeVar("_T")
_COUNTDOWN = re.compile(r"</?tg-time[^>]*>")
_TAG = re.compile(r"<[^>]+>")


class Button(NamedTuple):
    text: str
    data: str = ""
    url: str = ""
    style: str = ""  # a colour: primary, success or danger
    web_app: str = ""  # the address of a Mini App
    optional: bool = False  # the screen can do without it, if Telegram refuses it


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = field(repr=False)  # HTML; the caption if there is a picture or a file
    buttons: Sequence[Sequence[Button]] = field(default=(), repr=False)
    picture: Callable[[], bytes] | None = field(default=None, compare=False, repr=False)
    picture_key: Hashable = None  # the same for the same picture, if it is one that comes up again
    file: tuple[str, bytes] | None = field(default=None, repr=False)  # name and content
    # What an end is to become once another game has begun, when its calls and buttons no longer hold.
    afterwards: "Screen | None" = field(default=None, compare=False, repr=False)


def button(text: str, callback: Callback, style: str = "") -> Button:
    return Button(text, callback.pack(), style=style)


def button_row(words: Words, *callbacks: Callback, style: str = "") -> list[Button]:
    """A row of those whose labels are `button-` and their prefix."""
    return [button(words(f"button-{callback.prefix}"), callback, style) for callback in callbacks]


def rows_of(items: Sequence[_T], most: int) -> list[Sequence[_T]]:
    """As few rows as will do, of even length."""
    if not items:
        return []
    rows = -(-len(items) // most)
    width = -(-len(items) // rows)
    return [items[start : start + width] for start in range(0, len(items), width)]


def paragraphs(*blocks: str | Iterable[str]) -> str:
    """Leaves out empty lines and blocks."""
    texts = (block if isinstance(block, str) else "\n".join(filter(None, block)) for block in blocks)
    return "\n\n".join(filter(None, texts))


def app_button(url: str, label: str) -> list[Button]:
    """Opens the live table, if there is one. Telegram takes it only in a private chat."""
    return [Button(label, web_app=url, optional=True)] if url else []


def bold(html: str) -> str:
    return f"<b>{html}</b>"


def quote(lines: Sequence[str], folded: bool = False) -> str:
    """A `folded` one shows its first lines until it is tapped."""
    opening = "<blockquote expandable>" if folded else "<blockquote>"
    return opening + "\n".join(lines) + "</blockquote>" if lines else ""


def countdown(until: float, fallback: str) -> str:
    """Each phone keeps it up to date by itself."""
    return f'<tg-time unix="{round(until)}" format="r">{fallback}</tg-time>'


def without_countdown(html: str) -> str:
    return _COUNTDOWN.sub("", html)


def length(text: str) -> int:
    """As Telegram counts: most emoji are two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def shown_length(html: str) -> int:
    return length(plain(html))


def plain(html: str) -> str:
    return unescape(_TAG.sub("", html))


def fits_caption(html: str) -> bool:
    return length(html) <= CAPTION_LIMIT or shown_length(html) <= CAPTION_LIMIT  # The first is quicker.


def clip(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip() + "…"


def duration(seconds: float, words: Words) -> str:
    if seconds >= 3600:
        return words("hours", count=round(seconds / 3600))
    if seconds >= 120:
        return words("minutes", count=round(seconds / 60))
    return words("seconds", count=max(1, round(seconds)))
